"""Read aloud, and speaking what is suggested and written, on a stand-in for the device's voices."""

import pytest
from playwright.sync_api import expect

VOICES = """() => {
    window.spoken = [];
    window.voices = [
        { name: "Cloud", voiceURI: "cloud", lang: "en-US", localService: false, default: true },
        { name: "Local French", voiceURI: "fr", lang: "fr-FR", localService: true },
        { name: "Local", voiceURI: "local", lang: "en-GB", localService: true },
    ];
    window.SpeechSynthesisUtterance = function (text) { this.text = text; };
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = (utterance) => spoken.push(utterance);
}"""
PASS_FOR = """(value) => {
    if (value) Object.defineProperty(navigator, "userAgent", { value, configurable: true });
    else delete navigator.userAgent;
}"""


@pytest.fixture
def listener(writer):
    writer.page.evaluate(VOICES)
    yield writer
    writer.page.evaluate(PASS_FOR, "")


def spoken(writer):
    return writer.page.evaluate("spoken.map(({ text }) => text)")


def reach(writer, place):
    writer.page.evaluate(
        "charIndex => spoken.at(-1).onboundary({ name: 'word', charIndex })", place
    )


def test_read_aloud_uses_only_a_voice_on_the_device(listener):
    listener.choose(rate=1.5)
    listener.put("One. Two\n\nthree")
    listener.button("Read aloud").click()
    listener.page.evaluate("spoken[0].onend()")
    listener.button("Stop").click()
    listener.page.evaluate("spoken[1].onend()")
    assert spoken(listener) == ["One.", "Two"]
    assert listener.page.evaluate("[spoken[1].voice.name, spoken[1].rate]") == ["Local", 1.5]

    listener.page.evaluate("voices.pop()")
    listener.button("Read aloud").click()
    expect(listener.page.locator("#toast")).to_contain_text("no voice of its own")
    assert len(spoken(listener)) == 2


def test_the_spoken_word_is_marked_and_a_pause_keeps_its_place(listener):
    mark = listener.page.locator(".spoken mark")
    listener.put("The tide came in slowly.‸" + "\nmore" * 60)
    listener.field.evaluate("field => (field.scrollTop = field.scrollHeight)")
    listener.button("Read aloud").click()
    reach(listener, 9)
    expect(mark).to_have_text("came")
    expect(mark).to_be_in_viewport(ratio=1)
    listener.button("Pause").click()
    listener.button("Go on").click()
    assert spoken(listener) == ["The tide came in slowly.", "came in slowly."]
    reach(listener, 5)
    expect(mark).to_have_text("in")

    listener.type(" So")
    assert listener.text.startswith("The tide came in slowly. So‸")
    expect(mark).to_have_count(0)
    expect(listener.button("Read aloud")).to_be_visible()


def test_on_android_nothing_is_said_until_the_user_has_been_warned(listener):
    listener.page.evaluate(PASS_FOR, "Mozilla/5.0 (Linux; Android 10; K) Chrome/140.0.0.0 Mobile")
    listener.choose(echoWords=True)
    listener.type("My diagnosis ")
    listener.button("Read aloud").click()
    expect(listener.page.locator("#notices")).to_contain_text("may send what it reads")
    assert spoken(listener) == []
    listener.page.locator("#notices").get_by_role("button", name="Use this voice").click()
    assert spoken(listener) == ["My diagnosis"]


def test_finished_words_and_sentences_are_echoed_once(listener):
    listener.type("Quiet ")
    listener.choose(echoWords=True, echoSentences=True)
    listener.type("now! It isn't far, see you tom")
    listener.pick("tomorrow")
    listener.type(". ")
    listener.press("Backspace", "Backspace", "Backspace")
    assert spoken(listener) == [
        *["Quiet now!", "It", "isn't", "far", "see", "you", "tomorrow"],
        "It isn't far, see you tomorrow.",
    ]


def test_a_suggestion_is_said_when_it_is_highlighted_or_pointed_at(listener):
    listener.choose(speakSuggestions=True)
    listener.type("I would ")
    words = listener.suggestions()
    listener.press("ArrowDown", "ArrowDown")
    listener.suggestion(words[3]).hover()
    listener.wait_until("spoken.length === 3")
    assert spoken(listener) == [words[0], words[1], words[3]]
