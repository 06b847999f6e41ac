"""The languages in which the neural model was measured to help, and how it is used in each."""

from typing import NamedTuple


class Tuning(NamedTuple):
    # The model learned from articles and textbooks. These lines, which it reads before the user's
    # text, tell it to expect everyday writing.
    opening: str
    share: float  # of each probability that comes from the model, once it has a text to go on


TUNINGS = {
    "en": Tuning(
        opening="""<|endoftext|>Things people wrote today, one on each line:
Can you get me a glass of water?
Thanks for the update. I will call you when I get back to the office.
Just got home and I can't wait for the weekend lol
I need to lie down.
The mayor said on Tuesday that the city would pay for the work.
How was your day?
I have been thinking about this a lot lately, and I'm still not sure what to do.
Please let me know if that works for you.
thanks for sharing, hope you have a great night!
I want to go outside.
"It was a tough game," he said. "We just have to keep going."
Sounds good. Do you have a copy of the report?
What time is it?
""",
        share=0.9,
    ),
}
