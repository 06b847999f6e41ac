import gc
import itertools

import pytest

from py_model import UserWords, WordsError
from py_model.personal import learned, lessons
from tests.babble import words_of


def type_out(predictor, *drafts):
    for old, new in itertools.pairwise(["", *drafts]):
        predictor.revise(old, new)


def key_by_key(text):
    return [text[:n] for n in range(1, len(text) + 1)]


def test_a_sequence_is_learned(english):
    type_out(english, *key_by_key("Good night Zorvik\n" * 3))
    assert "Zorvik" in words_of(english.suggest("night "))
    assert english.suggest("Good night ")[0][::3] == ("Zorvik", ("<line>", "good", "night"))


def test_typing_teaches_what_the_finished_text_does_however_it_was_edited(english):
    type_out(
        english,
        *key_by_key("We met Bob at noon. "),
        "We met Bo at noon. ",
        "We met Zorvik at noon. ",
    )
    typed, english.words = english.words.to_data(), UserWords("en")
    english.learn("We met Zorvik at noon.")
    assert typed == english.words.to_data()


def test_an_unfinished_word_is_not_learned(english):
    type_out(english, *key_by_key("Hello Zorv"))
    assert english.known_words() == [("hello", 1)]


def test_a_typo_is_not_offered(english):
    type_out(english, "I left becuase ")
    for text in "I left bec", "I left becuase it rained and bec", "I left ":
        assert "becuase" not in words_of(english.suggest(text, 10))


def test_a_corrected_word_is_unlearned(english):
    type_out(english, "Dear Zorvyx ", "Dear Zorvyx", "Dear Zorv", "Dear Zorvik ")
    assert words_of(english.suggest("Dear Zorv", 1)) == ["Zorvik"]
    assert "zorvyx" not in str(english.words.to_data())


def test_a_capital_that_opened_a_sentence_is_not_the_words_own(english):
    english.learn("in the garden\n" * 10 + "Garden party")
    assert english.suggest("in the gar")[0].word == "garden"


def test_a_known_word_takes_the_capital_that_the_user_gives_it(english):
    english.learn("I called Hope today\n" * 3)
    assert "Hope" in words_of(english.suggest("I called "))


@pytest.mark.parametrize(
    "secret",
    ["Plum7!harbor", "4111 1111 1111 1111", "quill@example.org", "ILoveMyCat!!", "wkfj-xnqp-Rtzb"],
)
def test_a_secret_leaves_no_trace(english, secret):
    type_out(english, *key_by_key(f"use {secret} now\n" * 5))
    with_secret, english.words = english.words.to_data(), UserWords("en")
    english.learn("use now\n" * 5)
    assert with_secret == english.words.to_data()


def test_a_forgotten_word_can_be_learned_again(english):
    english.learn("ask Zorvik today")
    english.forget("ZORVIK")
    assert "zorvik" not in str(english.words.to_data()).lower()
    assert "Zorvik" not in words_of(english.suggest("ask Zorv"))
    english.learn("ask Zorvik today")
    assert "Zorvik" in words_of(english.suggest("ask Zorv"))


def test_a_blocked_word_is_never_offered_or_learned_and_the_list_stays_full(english):
    english.block("Much")
    english.learn("thank you very MUCH")
    for text in "thank you very ", "thank you very MU", "so much, very mcuh":
        found = words_of(english.suggest(text))
        assert "much" not in map(str.lower, found)
    assert len(english.suggest("thank you very ", 10)) == 10
    assert english.known_words("much") == []
    english.unblock("much")
    assert english.suggest("thank you very ")[0].word == "much"


def test_an_added_word_is_offered_early_and_as_it_was_written(english):
    english.add("mRNAzole")
    assert "mRNAzole" in words_of(english.suggest("take the mr"))
    with pytest.raises(WordsError, match="one word"):
        english.add("two words")


def test_a_slip_in_one_of_the_users_own_words_is_forgiven(english):
    english.learn("I spoke to Zorvikander about it")
    assert english.suggest("ask Zorvk")[0].word == "Zorvikander"


def test_a_shortcut_offers_its_phrase_first(english):
    english.define("omw", "on my way!")
    assert english.suggest("I am OMW")[0][:2] == ("on my way!", "OMW")
    english.undefine("omw")
    assert "on my way!" not in words_of(english.suggest("I am omw"))


def test_the_store_is_bounded_and_keeps_what_is_used(english, monkeypatch):
    monkeypatch.setattr(learned, "MAX_ENTRIES", 1000)
    english.learn("Good night Zorvik\n" * 3)
    english.learn(" ".join(map("".join, itertools.product("bcdfghjk", repeat=4))))
    assert sum(map(len, english.words.to_data()["counts"].values())) <= 1000
    assert english.suggest("Good night ")[0].word == "Zorvik"


def test_of_a_long_text_the_repeated_sequences_are_kept_and_all_of_its_end(english, monkeypatch):
    monkeypatch.setattr(lessons, "IN_FULL", 5)
    english.learn("we saw a fox\nwe saw a hen\nred sky tonight")
    counts = english.words.learned.counts
    assert counts[""]["fox"] == counts["red sky"]["tonight"] == 1
    assert counts["<line> we saw"] == {"a": 2}
    assert "saw a" not in counts


def test_blocking_a_name_blocks_its_possessive(english):
    english.block("Zorvik")
    english.learn("Zorvik's car")
    assert "Zorvik's" not in words_of(english.suggest("in Zorv"))


def test_typing_leaves_nothing_for_the_cycle_collector(english):
    text = "Good night Zorvik, and thank yuo for the zorvikian gadren. "
    english.learn(text)
    gc.collect()
    gc.disable()
    try:
        for end in range(1, len(text)):
            english.suggest(text[:end])
            english.revise(text[: end - 1], text[:end])
        assert gc.collect() == 0
    finally:
        gc.enable()


@pytest.mark.parametrize("secret", ["Fluffykins", "sunshine", "zqXvbnRt%"])
def test_what_follows_a_cue_is_not_offered_from_the_words_or_from_the_text(english, secret):
    said = f"My password is {secret}\n" * 3
    type_out(english, *key_by_key(said))
    assert secret.lower()[:4] not in str(english.words.to_data())
    assert secret not in words_of(english.suggest(said + "My password is ", 10))


def test_no_context_reaches_across_what_was_withheld(english):
    english.revise("", "ask \ufffc\ufffc Zor\ufffc about it now\n")
    counts = english.words.to_data()["counts"]
    assert counts[""].keys() == {"ask", "about", "it", "now"}
    assert counts.keys() == {"", "<line>", "about", "it", "about it"}
    assert not english.words.sentences.counts


@pytest.mark.parametrize("times", [1, 10])
@pytest.mark.parametrize(
    ("wrong", "right"),
    [("definatly", "definitely"), ("probly", "probably"), ("nessesary", "necessary")],
)
def test_a_word_spelled_by_sound_is_not_offered_until_it_is_added(english, wrong, right, times):
    text = f"It is {wrong} so. {wrong.title()} yes.\n" * times
    english.learn(text)
    for letters in range(len(wrong)):
        assert wrong not in words_of(english.suggest(f"{text}It is {wrong[:letters]}", 10))
    assert right in words_of(english.suggest(f"It is {wrong}"))
    english.add(wrong)
    assert wrong in words_of(english.suggest(f"It is {wrong[:4]}"))


def test_a_habitual_slip_never_outranks_the_word_that_it_misses(english):
    english.learn("I went to the hospitak today\n" * 10)
    assert "hospitak" in words_of(english.suggest("I went to the hosp"))
    for letters in range(6):
        found = words_of(english.suggest("I went to the " + "hospitak"[:letters], 10))
        assert "hospitak" not in found or "hospital" in found[: found.index("hospitak")]


def test_a_word_that_is_forgotten_while_in_the_draft_is_gone_from_contexts_too(english):
    draft = "Please ask Zorvik "
    english.revise("", draft)
    english.forget("Zorvik")
    english.revise(draft, draft + "about it today.\n")
    assert "zorvik" not in str(english.words.to_data()).lower()
    assert "Zorvik" not in words_of(english.suggest(draft + "and ask Zor"))


def test_an_unblocked_word_is_back_as_it_was(english):
    english.learn("We saw Vexmoor today.\n" * 3)
    before = english.suggest("We saw "), english.known_words()
    english.block("vexmoor")
    english.learn("Vexmoor's")
    assert "Vexmoor" not in words_of(english.suggest("We saw "))
    assert not list(english.words.sentences.starting("we saw"))
    english.unblock("Vexmoor")
    assert (english.suggest("We saw "), english.known_words()) == before


@pytest.mark.parametrize("word", ["Anne-Marie", "e-mail", "R2D2", "C++"])
def test_an_added_word_with_signs_is_completed_after_any_of_its_letters(english, word):
    english.add(word)
    for end in range(2, len(word)):
        before = f"ask ({word[:end]}"
        found = next(each for each in english.suggest(before, 10) if each.word == word)
        assert found.replaces == word[:end]


@pytest.mark.parametrize("shortcut", ["@@", "email1", ";addr"])
def test_a_shortcut_may_hold_digits_and_signs(english, shortcut):
    english.define(shortcut, "ann@example.org")
    assert english.suggest(f"write to {shortcut}")[0][:2] == ("ann@example.org", shortcut)


@pytest.mark.parametrize("change", ["forget", "block", "undefine", "add"])
def test_an_excerpt_undoes_a_change(english, change):
    english.learn("We saw Zorvik today. It is Zorvik's car.")
    english.define("zorvik", "Zorvik Lee")
    before, excerpt = english.words.to_data(), english.words.excerpt("Zorvik")
    getattr(english, change)("Zorvik")
    english.words.restore("Zorvik", excerpt)
    assert english.words.to_data() | {"forgotten": []} == before
