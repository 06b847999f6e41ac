"""Which words to underline, and the repairs for one.

A word that the model lacks is underlined if it is a near miss, and in English even if it is not,
unless it may be a name or is the user's own. A word that the model has is underlined if another,
with the slips that would turn it into this one, is far likelier between its neighbours. The tables
can tell so for a rare word, such as "wat" for "what". For a common one, such as "no" for "know",
they only raise the doubt, and the neural model decides.
"""

from functools import lru_cache
from typing import NamedTuple

from py_model.ngrams.costs import STEPS_PER_NAT, probability
from py_model.ngrams.vocabulary import UNKNOWN_ID
from py_model.predictor import Predictor
from py_model.proofreading.passage import Passage, Token
from py_model.suggest.writing import ALWAYS
from py_model.text.capitals import Style
from py_model.text.tokenizer import NUMBER, is_word, starts_sentence
from py_model.typos.repair import Reading
from py_model.typos.shortlist import UNLIKELIEST
from py_model.typos.spaces import splits

FEWEST_WORDS = 20_000  # a model with fewer lacks too many words that are right
FEW_UNKNOWN = 0.01  # the share of running text that a model may lack, for all of it to be suspect
SHORTEST = 2  # letters
ACRONYM = 5  # the most letters that are taken for one, if all are capitals
HABIT = 3  # times that the user has written a new word, for it to be theirs
RIVALS = 6  # that a known word is weighed against
WEIGHED = 24  # repairs, of which
SHOWN = 5

# The rest are in nats.
RARE = 12.5  # the rarity from which a word of the vocabulary may itself be a misspelling
RIVAL_SLIP = 6.0  # the dearest slips that make a rival
# By how much a rival must be likelier, slips included:
TABLES_SURE = 3.0  # for a rare word to be underlined,
TABLES_DOUBT = -3.0  # for the neural model to be asked about any word,
NEURAL_SURE = 1.0  # and by that model, for it to be underlined
MISSING_CAPITAL = 3.0  # for a name that was written without its capital
MARGIN = 9.0  # a repair this much less likely than the best is not shown


class Mistake(NamedTuple):
    start: int
    end: int
    is_word: bool  # whether it is spelled right, and only wrong in this place


class Rival(NamedTuple):
    """One word or two that a token may have been meant as."""

    word_ids: tuple[int, ...]
    slip: float


class Proofreader:
    def __init__(self, predictor: Predictor) -> None:
        self.predictor = predictor
        self.is_waiting = False  # whether the neural model has yet to answer about the last text
        # Other languages inflect and compound so freely that a rare form is usually right.
        lacks_little = probability(predictor.tables.root.costs[UNKNOWN_ID]) < FEW_UNKNOWN
        self._is_strict = lacks_little and predictor.speller.slips.are_learned
        self._rivals = lru_cache(maxsize=4096)(self._find_rivals)

    def mistakes(self, text: str, before: str = "", *, neural: bool = True) -> list[Mistake]:
        """The likely mistakes in `text`, a line or a part of one that comes after `before`."""
        self.is_waiting = False
        if len(self.predictor.vocabulary.keys) < FEWEST_WORDS:
            return []
        passage = Passage(self.predictor, text, before)
        found = (self._mistake(passage, i, neural) for i in range(len(passage.tokens)))
        return [mistake for mistake in found if mistake]

    def repairs(self, text: str, start: int, before: str = "") -> list[str]:
        """What to write in place of the word at `start` in `text`, likeliest first."""
        predictor = self.predictor
        passage = Passage(predictor, text, before)
        for i, token in enumerate(passage.tokens):
            if token.start <= start < token.end:
                typed = text[token.start : token.end]
                style = Style(
                    before + text[: token.start],
                    passage.preceding(i),
                    predictor.language,
                    predictor.vocabulary.is_acronym,
                )
                write = style.writer(typed, False)
                forms = self._ranked_forms(passage, i, predictor.language.fold(typed))
                return [*dict.fromkeys(write(form, 0.0) for form in forms)][:SHOWN]
        return []

    def _mistake(self, passage: Passage, i: int, neural: bool) -> Mistake | None:
        predictor, token = self.predictor, passage.tokens[i]
        if token.text == NUMBER:
            return self._mistyped_digit(passage.text, token)
        key = predictor.language.fold(token.text)
        if not is_word(key) or len(key) < SHORTEST or self._is_own(key):
            return None
        if token.text.isupper() and len(key) <= ACRONYM:
            return None
        preceding = passage.preceding(i)
        is_name = not token.text.islower() and not starts_sentence(preceding, len(preceding))
        word_id = predictor.vocabulary.id(key)
        if word_id == UNKNOWN_ID:
            is_wrong = self._is_misspelled(key, token.text, is_name)
        else:
            is_wrong = not is_name and self._is_outdone(passage, i, word_id, neural)
        is_common = word_id != UNKNOWN_ID and self._rarity(word_id) < RARE
        return Mistake(token.start, token.end, is_common) if is_wrong else None

    def _mistyped_digit(self, text: str, token: Token) -> Mistake | None:
        """A digit among letters, as in "qu3stion". At either end of a word it may be meant."""
        predictor, written = self.predictor, text[token.start : token.end]
        caret = predictor.tokenizer.at_mistyped_digit(written)
        if not (caret and caret.typed == written and (written[0] + written[-1]).isalpha()):
            return None
        key = predictor.language.fold(written)
        is_wrong = predictor.speller.for_digit(key) and not self._is_own(key)
        return Mistake(token.start, token.end, False) if is_wrong else None

    def _is_own(self, key: str) -> bool:
        words, possessive = self.predictor.words, self.predictor.language.rules.possessive
        is_added = key in words.added or key.removesuffix(possessive) in words.added
        return is_added or key in words.shortcuts

    def _is_misspelled(self, key: str, written: str, is_name: bool) -> bool:
        """Whether a word that the vocabulary lacks is wrong."""
        predictor = self.predictor
        vocabulary, key = (
            predictor.vocabulary,
            key.removesuffix(predictor.language.rules.possessive),
        )
        if predictor.is_known(key) or key in vocabulary.offensive or key in vocabulary.stop_words:
            return False
        is_habit = predictor.words.learned.followers(()).get(key, 0) >= HABIT
        if written.islower() and self._is_strict and not is_habit:
            return True
        miss = predictor.speller.miss(key)
        if miss and is_name:
            return miss.sounds_alike and self._rarity(miss.word_id) < RARE
        return bool(miss and (miss.sounds_alike or not is_habit))

    def _is_outdone(self, passage: Passage, i: int, word_id: int, neural: bool) -> bool:
        """Whether a word of the vocabulary is far less likely here than one of its rivals."""
        is_rare = self._is_strict and self._rarity(word_id) >= RARE
        if not (is_rare or (neural and self.predictor.neural)):
            return False
        gains = self._gains(passage, i, word_id)
        if is_rare and gains and max(gains.values()) >= TABLES_SURE:
            return True
        return neural and self._neural_choice(passage, i, gains) is not None

    def _gains(self, passage: Passage, i: int, word_id: int) -> dict[Rival, float]:
        """By how much the tables find each of a word's rivals likelier than it."""
        rivals = self._rivals(word_id)
        if not rivals:
            return {}
        own, *costs = passage.costs(i, [(word_id,), *(rival.word_ids for rival in rivals)])
        return {rival: own - cost - rival.slip for rival, cost in zip(rivals, costs, strict=True)}

    def _neural_choice(self, passage: Passage, i: int, gains: dict[Rival, float]) -> Rival | None:
        """The tables' best rival, if the neural model finds it far likelier than the word."""
        predictor, token = self.predictor, passage.tokens[i]
        rival = max(gains, key=gains.__getitem__, default=None)
        if not predictor.neural or rival is None or gains[rival] < TABLES_DOUBT:
            return None
        before = predictor.conceal(passage.before + passage.text[: token.start])
        space = " " if before[-1:] == " " and before.strip() else ""
        rest = predictor.conceal(passage.text[token.end : [token, *passage.following(i)][-1].end])
        form = self._form(rival.word_ids)
        form = predictor.language.capitalise(form) if token.text[0].isupper() else form
        written = predictor.neural.surprise(before, space + token.text + rest)
        meant = predictor.neural.surprise(before, space + form + rest)
        if written is None or meant is None:
            self.is_waiting = True
            return None
        return rival if written - meant - rival.slip >= NEURAL_SURE else None

    def _find_rivals(self, word_id: int) -> list[Rival]:
        """The words that sound like a word. For a rare one, also those that look like it."""
        speller, key = self.predictor.speller, self.predictor.vocabulary.keys[word_id]
        limit = RIVAL_SLIP + RARE
        near = speller.sounding_like(key, limit)
        if self._rarity(word_id) >= RARE:
            near += speller.one_slip_from(key, limit)
        return self._choices([each for each in near if each.slip <= RIVAL_SLIP])[:RIVALS]

    def _ranked_forms(self, passage: Passage, i: int, key: str) -> list[str]:
        """How each repair of the `i`th token is usually written, likeliest first."""
        predictor = self.predictor
        speller, vocabulary, words = predictor.speller, predictor.vocabulary, predictor.words
        if passage.tokens[i].text == NUMBER:
            choices = [Rival((word_id,), 0.0) for word_id in speller.for_digit(key)]
        else:
            choices = self._choices(speller.words_near(key, UNLIKELIEST))[:WEIGHED]
            for first_id, rest, slip in splits(key, vocabulary, predictor.language):
                if (second_id := vocabulary.id(rest)) != UNKNOWN_ID:
                    choices.append(Rival((first_id, second_id), slip))
        unknown, *costs = passage.costs(i, [(UNKNOWN_ID,), *(each.word_ids for each in choices)])
        name = MISSING_CAPITAL if passage.tokens[i].text.islower() else 0.0
        ranked = [
            (cost + slip + name * vocabulary.capital_share(word_ids[0]), self._form(word_ids))
            for (word_ids, slip), cost in zip(choices, costs, strict=True)
            if not any(words.is_blocked(vocabulary.keys[each]) for each in word_ids)
        ]
        for own, slip in speller.own_repairs(key, sorted(words.added)):
            ranked.append((unknown + slip, words.added[own]))
        ranked.sort()
        forms = [form for cost, form in ranked if cost <= ranked[0][0] + MARGIN]
        if (word_id := vocabulary.id(key)) != UNKNOWN_ID:
            chosen = self._neural_choice(passage, i, self._gains(passage, i, word_id))
            forms[:0] = [self._form(chosen.word_ids)] if chosen else []
        return forms

    def _choices(self, readings: list[Reading]) -> list[Rival]:
        """Each word once, likeliest first."""
        slips: dict[str, float] = {}
        for _, slip, word in sorted(readings):
            slips.setdefault(word, slip)
        return [Rival((self.predictor.vocabulary.id(word),), slip) for word, slip in slips.items()]

    def _form(self, word_ids: tuple[int, ...]) -> str:
        """A word that is written both ways, as "museum" is, gets a capital only if one is typed."""
        vocabulary, forms = self.predictor.vocabulary, []
        for word_id in word_ids:
            key = vocabulary.keys[word_id]
            form = vocabulary.form(word_id, key)
            is_either = form.istitle() and vocabulary.capital_share(word_id) <= ALWAYS
            forms.append(key if is_either else form)
        return " ".join(forms).replace("' ", "'")

    def _rarity(self, word_id: int) -> float:
        return self.predictor.vocabulary.rarities[word_id] / STEPS_PER_NAT
