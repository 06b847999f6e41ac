"""The tokens before a word, as the tables know them."""

from collections.abc import Sequence

from py_model.ngrams.vocabulary import UNKNOWN_ID, Vocabulary
from py_model.text.language import Language
from py_model.text.tokenizer import (
    LINE,
    SENTENCE_ENDS,
    STOP,
    SYMBOL,
    is_stop_after_letter,
    is_word,
    starts_sentence,
)
from py_model.typos.speller import Speller

REACH = 32  # tokens to look back through, since stop words may be left out
REPAIRED = 2  # only so many last tokens are worth a search


def history_of(
    tokens: Sequence[str],
    length: int,
    vocabulary: Vocabulary,
    language: Language,
    speller: Speller | None = None,
) -> list[int]:
    """The numbers of up to `length` last tokens of the line. A typo is read as what it missed."""
    history: list[int] = []
    for i in range(len(tokens) - 1, max(len(tokens) - REACH, 0) - 1, -1):
        if len(history) == length:
            break
        key = STOP if is_stop_after_letter(tokens, i) else language.fold(tokens[i])
        if vocabulary.separate_sentences and key in SENTENCE_ENDS:
            key = LINE
        if key == SYMBOL and starts_sentence(tokens, i):
            continue  # an emoji or a bullet says nothing about how a sentence begins
        word_id = vocabulary.id(key)
        if word_id == UNKNOWN_ID and key in vocabulary.stop_words:
            continue
        if (
            speller
            and word_id == UNKNOWN_ID
            and len(history) < REPAIRED
            and _may_be_typo(tokens, i)
        ):
            word_id = speller.nearest(key)
        history.append(word_id)
        if key == LINE:
            break
    return history[::-1]


def _may_be_typo(tokens: Sequence[str], i: int) -> bool:
    """An unknown word with a capital in mid-sentence is likelier to be a name."""
    return is_word(tokens[i]) and (not tokens[i][0].isupper() or starts_sentence(tokens, i))
