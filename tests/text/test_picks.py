"""A pick changes only the word in hand, and what is typed next joins it as the writer meant."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from py_model import Predictor, Suggestion
from tests.typist import LINES, SPOTS, write


class Text:
    """A field as a program would keep one, with `Predictor.pick` and `Edit.join` alone."""

    def __init__(self, predictor):
        self.predictor = predictor

    def put(self, text):
        self.head, self.tail = text.split("‸")
        self.edit, self.since, self.typed = None, "", 0

    def sides(self):
        before, after = self.edit.join(self.since) if self.edit else (self.since, "")
        return self.head + before, after + self.tail

    def __str__(self):
        return "‸".join(self.sides())

    def key(self, characters):
        self.since += characters
        self.typed += len(characters)

    def suggestions(self):
        return [found.word for found in self.predictor.suggest(self.place()[0])]

    def place(self):
        """Both sides, with a gap's space on its own before the caret."""
        if not self.edit:
            return self.sides()
        before, _ = self.edit._replace(space="own").join(self.since)
        return self.head + before, " " * (self.edit.space == "shared") + self.tail

    def choose(self, word, typed=...):
        before, after = self.place()
        caret = self.predictor.tokenizer.at_caret(before)
        found = Suggestion(word, caret.typed, 1.0, ())
        edit = self.predictor.pick(
            found, before, after, typed=self.typed if typed is ... else typed
        )
        assert before.endswith(edit.delete_before) and after.startswith(edit.delete_after)
        self.head = before.removesuffix(edit.delete_before) + edit.insert.removesuffix(" ")
        self.tail = after.removeprefix(edit.delete_after)
        self.edit, self.since = edit, ""


@pytest.fixture(scope="module")
def texts(build_file):
    own = {code: build_file("\n".join(LINES[code]), language=code) for code in ("fr", "de")}
    return {code: Text(Predictor.load(own.get(code))) for code in LINES}


def after(text, start, typed, word, then=""):
    text.put(start)
    text.key(typed)
    text.choose(word)
    text.key(then)
    return str(text)


@pytest.mark.parametrize("types_spaces", [True, False])
@pytest.mark.parametrize("spot", SPOTS)
@pytest.mark.parametrize("code", LINES)
@settings(max_examples=12)
@given(data=st.data())
def test_a_typist_who_picks_ends_with_exactly_the_line(texts, code, spot, types_spaces, data):
    line = " ".join(data.draw(st.lists(st.sampled_from(LINES[code]), min_size=1, max_size=3)))
    wanted, picks = write(texts[code], line, SPOTS[spot], types_spaces)
    assert "".join(texts[code].sides()) == wanted
    assert picks >= 3


@pytest.mark.parametrize(
    ("start", "typed", "word", "result"),
    [
        ("I am ‸at home.", "n", "not", "I am not ‸at home."),
        ("I will come ‸on Monday", "so", "soon", "I will come soon ‸on Monday"),
        ("My ‸freind", "bes", "best", "My best ‸freind"),
        ("It is ‸thing", "some", "something", "It is something ‸thing"),
        ("a ‸eautiful day", "b", "beautiful", "a beautiful ‸day"),
        ("a beau‸tful day", "", "beautiful", "a beautiful ‸day"),
        ("a beau‸ful day", "t", "beautiful", "a beautiful ‸day"),
        ("my fre‸ind is", "", "friend", "my friend ‸is"),
        ("tell some‸thing now", "", "someone", "tell someone ‸now"),
        ("I am n‸at home", "", "not", "I am not ‸at home"),
        ("My bes‸freind", "", "best", "My best ‸freind"),
        ("the teach‸'s desk", "", "teacher", "the teacher‸'s desk"),
        ("the tea‸cher's desk", "", "teachers", "the teachers‸'s desk"),
        ("the ‸'s desk", "teach", "teacher's", "the teacher's ‸desk"),
        ("she do‸n't mind", "", "doesn't", "she doesn't ‸mind"),
        ("a wel‸-known one", "", "well", "a well‸-known one"),
        ('"hel‸"', "", "hello", '"hello‸"'),
        ("‘hel‸’", "", "hello", "‘hello‸’"),
        ("«чел‸»", "", "человек", "«человек‸»"),
        ("**impor‸**", "", "important", "**important‸**"),
        ("He said ‸‘hello’", "so", "softly", "He said softly ‸‘hello’"),
        ('say ‸"no"', "ju", "just", 'say just ‸"no"'),
    ],
)
def test_a_pick_changes_only_the_word_in_hand(texts, start, typed, word, result):
    assert after(texts["en"], start, typed, word) == result


@pytest.mark.parametrize(
    ("start", "word", "result"),
    [
        ("I am n‸at home.", "not", "I am not ‸at home."),
        ("I will come so‸on Monday", "soon", "I will come soon ‸on Monday"),
        ("a beauti‸ful day", "beautiful", "a beautiful ‸day"),
    ],
)
def test_when_nobody_watched_the_typing_a_word_that_may_be_another_stays(
    texts, start, word, result
):
    texts["en"].put(start)
    texts["en"].choose(word, typed=None)
    assert str(texts["en"]) == result


@pytest.mark.parametrize(("word", "result"), [("l'", "de l'‸homme"), ("cet", "de cet ‸homme")])
def test_the_word_after_an_elision_stays(texts, word, result):
    assert after(texts["fr"], "de l‸'homme", "", word) == result


@pytest.mark.parametrize(
    ("code", "start", "word", "then", "result"),
    [
        ("en", "so ‸", "much", " for", "so much for‸"),
        ("en", "so ‸", "much", "\n", "so much\n‸"),
        ("en", "so ‸", "much", "?!", "so much?! ‸"),
        ("en", "so ‸", "much", " ,", "so much ,‸"),
        ("en", "‸", "Note", ":Please", "Note: Please‸"),
        ("en", "‸", "Thanks", ":D ", "Thanks :D ‸"),
        ("en", "a ‸", "well", "-", "a well-‸"),
        ("en", "a ‸", "father", "/son", "a father/son‸"),
        ("en", "the ‸", "dog", "’s", "the dog’s‸"),
        ("en", "he ‸", "said", "'so", "he said 'so‸"),
        ("en", "he ‸", "said", '"so', 'he said "so‸'),
        ("en", "'‸", "hello", "'", "'hello' ‸"),
        ("en", '"‸', "hello", '."', '"hello." ‸'),
        ("en", '"‸"', "hello", "you", '"hello you‸"'),
        ("en", "I have a ‸ day", "lovely", " sunny", "I have a lovely sunny‸ day"),
        ("en", "I have a ‸ day", "lovely", ",", "I have a lovely, ‸day"),
        ("fr", "‸", "Pouvez", "-", "Pouvez-‸"),
        ("fr", "‸", "Pourquoi", "?", "Pourquoi ?‸"),
        ("fr", "« ‸", "Oui", "»", "« Oui »‸"),
        ("fr", "«‸", "Oui", "»", "« Oui »‸"),
        ("de", "„Vielen ‸", "Dank", "“", "„Vielen Dank“ ‸"),
        ("de", "»‸", "Morgen", "«", "»Morgen« ‸"),
        ("de", "Er ‸", "sagt", "»Ja", "Er sagt »Ja‸"),
    ],
)
def test_what_is_typed_next_joins_a_pick(texts, code, start, word, then, result):
    assert after(texts[code], start, "", word, then) == result


def test_closers_still_say_what_goes_before_the_space(english):
    edit = english.pick(english.suggest('"see you tomor')[0], '"see you tomor')
    assert edit.insert == "tomorrow " and edit.keystrokes_saved == 3
    assert {*'.,?"'} <= {*edit.closers}
