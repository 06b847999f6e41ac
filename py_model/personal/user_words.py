"""The user's own words: learned, added, blocked, and shortcuts. The caller stores them."""

from collections.abc import Sized
from itertools import islice
from typing import NamedTuple
from zlib import crc32

from py_model.errors import WordsError
from py_model.ngrams.modelfile import ROW
from py_model.ngrams.vocabulary import is_word_list
from py_model.personal import words_file
from py_model.personal.learned import Counts, Learned
from py_model.personal.lessons import Lesson
from py_model.personal.sentences import Sentences
from py_model.personal.words_file import LONGEST_PHRASE, MAX_FORGOTTEN, MAX_LISTED, Data
from py_model.text.language import Language, normalise
from py_model.text.tokenizer import LONGEST_WORD, Tokenizer

OPENERS = "\"'‘“„«‹([{¿¡"


class Expansion(NamedTuple):
    insert: str
    replaces: str


class Conflicts(NamedTuple):
    """Where two sets of words disagreed in a merge."""

    shortcuts: list[str]  # kept their own phrase
    not_blocked: list[str]  # had been unblocked or added here, and so were not blocked
    blocked: list[str]  # were learned here, and are now blocked


class UserWords:
    """One user's words in one language. Words are kept folded."""

    def __init__(self, language: str) -> None:
        self.language = Language(language)
        self._tokenizer = Tokenizer(self.language)
        self.learned = Learned({}, {})
        self.added: dict[str, str] = {}  # each with the form that it was given in
        self.blocked: set[str] = set()  # what was learned of these is kept, for `unblock`
        self.unblocked: set[str] = set()  # so that an older export does not block them again
        self.shortcuts: dict[str, str] = {}
        self.sentences = Sentences({}, self._tokenizer, self.blocked)
        self.forgotten: list[int] = []  # fingerprints, too short to tell the words from
        self.revision = 0  # rises with every change

    @classmethod
    def from_data(cls, data: object, *, copy: bool = True) -> "UserWords":
        """The words that `to_data` gave, or a WordsError that says what is wrong with them.

        Without `copy`, they take over `data`'s counts, which are megabytes when the store is full.
        """
        checked = words_file.check(data)
        words = cls(checked["language"])
        counts, forms = checked["counts"], checked["forms"]
        words.learned = Learned(_copy(counts), _copy(forms)) if copy else Learned(counts, forms)
        words.added = {words.language.fold(form): form for form in checked["added"]}
        words.blocked.update(checked["blocked"])
        words.unblocked.update(checked["unblocked"])
        words.shortcuts.update(checked["shortcuts"])
        words.sentences.merge(checked["sentences"])
        words.forgotten += checked["forgotten"]
        return words

    def to_data(self, *, copy: bool = True) -> Data:
        """Everything, for `json` or `msgpack`. Without `copy`, write it before the words change."""
        counts, forms = self.learned.counts, self.learned.forms
        return Data(
            format=words_file.FORMAT,
            version=words_file.VERSION,
            language=self.language.code,
            counts=_copy(counts) if copy else counts,
            forms=_copy(forms) if copy else forms,
            added=sorted(self.added.values()),
            blocked=sorted(self.blocked),
            unblocked=sorted(self.unblocked),
            shortcuts=dict(self.shortcuts),
            sentences=dict(self.sentences.counts),
            forgotten=list(self.forgotten),
        )

    def merge(self, other: "UserWords") -> Conflicts:
        """Take in another set of words. Where the two disagree, the choice made here stands."""
        if other.language.primary != self.language.primary:
            raise WordsError(
                'These words are in "{theirs}", not "{ours}".',
                code="words-language",
                theirs=other.language.code,
                ours=self.language.code,
            )
        added, shortcuts = other.added | self.added, other.shortcuts | self.shortcuts
        wanted = (self.unblocked | self.added.keys()) - self.blocked
        to_block = other.blocked - self.blocked - wanted
        for listed in added, shortcuts, self.blocked | to_block:
            _require_room(listed, 0)
        conflicts = Conflicts(
            sorted(key for key, phrase in other.shortcuts.items() if shortcuts[key] != phrase),
            sorted(other.blocked & wanted),
            sorted(to_block & self.learned.followers(()).keys()),
        )
        self.added, self.shortcuts = added, shortcuts
        self.blocked.update(to_block)
        room = MAX_LISTED - len(self.unblocked)
        self.unblocked.update(sorted(other.unblocked - self.unblocked - self.blocked)[:room])
        self.forgotten = [*dict.fromkeys(other.forgotten + self.forgotten)][-MAX_FORGOTTEN:]
        self.learned.merge(other.learned)
        self.sentences.merge(other.sentences.counts)
        self.revision += 1
        return conflicts

    def form(self, key: str, usual_share: float) -> str | None:
        """How the user writes a word with this usual share of capitals, if they have shown."""
        return self.added.get(key) or self.learned.form(key, usual_share)

    def is_blocked(self, key: str) -> bool:
        """Whether the word, or the name that it is the possessive of, is blocked."""
        return key in self.blocked or self._owner(key) in self.blocked

    def is_forgotten(self, key: str) -> bool:
        """Whether the word was lately forgotten, and has not been learned or added since."""
        return (
            bool(self.forgotten)
            and key not in self.learned.followers(())
            and key not in self.added
            and _fingerprint(self._owner(key)) in self.forgotten
        )

    def expansions(self, text: str) -> list[Expansion]:
        """What the end of `text` calls up: a shortcut's phrase, then added words such as "R2D2"
        that have been typed beyond their first plain word."""
        if not (self.shortcuts or self.added) or not text[-1:].strip():
            return []
        chunk = text[-2 * LONGEST_WORD :].rsplit(maxsplit=1)[-1]
        caret = self._tokenizer.at_caret(chunk)
        word, bare = caret.typed if caret else "", chunk.lstrip(OPENERS)
        fold = self.language.fold
        tail = next((each for each in (chunk, bare, word) if fold(each) in self.shortcuts), None)
        found = [Expansion(self.shortcuts[fold(tail)], tail)] if tail else []
        if bare != word and (prefix := fold(bare)):
            longer = (
                Expansion(form, bare)
                for key, form in self.added.items()
                if key.startswith(prefix) and form != bare and key not in self.blocked
            )
            found += islice(longer, ROW)
        return found

    def take(self, lesson: Lesson) -> None:
        self.learned.change(lesson.sequences, lesson.forms)
        self.sentences.change(lesson.sentences)
        self.revision += 1

    def add(self, word: str) -> None:
        key = self._key(word)
        _require_room(self.added, key not in self.added)
        self.added[key] = normalise(word.strip())
        self.unblock(word)

    def forget(self, word: str) -> None:
        key = self._key(word)
        self.added.pop(key, None)
        self.learned.forget(self._with_possessive(key))
        self.sentences.forget(key)
        self.forgotten = [*self.forgotten, _fingerprint(self._owner(key))][-MAX_FORGOTTEN:]
        self.revision += 1

    def block(self, word: str) -> None:
        key = self._key(word)
        _require_room(self.blocked, key not in self.blocked)
        self.blocked.add(key)
        self.unblocked.discard(key)
        self.revision += 1

    def unblock(self, word: str) -> None:
        key = self.language.fold(word.strip())
        if key in self.blocked and len(self.unblocked) < MAX_LISTED:
            self.unblocked.add(key)
        self.blocked.discard(key)
        self.revision += 1

    def define(self, shortcut: str, phrase: str) -> None:
        key = self.language.fold(shortcut.strip())
        if not _is_entry(key):
            raise WordsError(
                "A shortcut is up to {longest} characters with no spaces, such as omw or @@.",
                code="not-a-shortcut",
                longest=LONGEST_WORD,
            )
        if not words_file.is_phrase(phrase := phrase.strip()):
            raise WordsError(
                "A phrase is plain text of 1 to {longest:,} characters.",
                code="not-a-phrase",
                longest=LONGEST_PHRASE,
            )
        _require_room(self.shortcuts, key not in self.shortcuts)
        self.shortcuts[key] = phrase
        self.revision += 1

    def undefine(self, shortcut: str) -> None:
        self.shortcuts.pop(self.language.fold(shortcut.strip()), None)
        self.revision += 1

    def excerpt(self, word: str, *, learned: bool = True) -> "UserWords":
        """All that is held about one word or shortcut, by which `restore` undoes any change."""
        key, part = self.language.fold(word.strip()), UserWords(self.language.code)
        if learned:
            part.learned = self.learned.holding(self._with_possessive(key))
            part.sentences.merge(self.sentences.holding(key))
        part._copy_entries(key, self)
        return part

    def restore(self, word: str, excerpt: "UserWords") -> None:
        self._copy_entries(self.language.fold(word.strip()), excerpt)
        if excerpt.learned.counts:
            self.learned.merge(excerpt.learned)
            self.sentences.merge(excerpt.sentences.counts)
        self.revision += 1

    def _copy_entries(self, key: str, source: "UserWords") -> None:
        """Make this word's place in each list the same as in `source`."""
        for mine, theirs in (self.added, source.added), (self.shortcuts, source.shortcuts):
            mine.pop(key, None)
            mine.update({key: theirs[key]} if key in theirs else {})
        for ours, others in (self.blocked, source.blocked), (self.unblocked, source.unblocked):
            ours.discard(key)
            ours.update({key} & others)

    def _key(self, word: str) -> str:
        key = self.language.fold(word.strip())
        if not (_is_entry(key) and any(map(str.isalpha, key))):
            raise WordsError(
                "Give one word, of up to {longest} characters with no spaces. "
                "For anything else, make a shortcut.",
                code="not-a-word",
                longest=LONGEST_WORD,
            )
        return key

    def _owner(self, key: str) -> str:
        return key.removesuffix(self.language.rules.possessive)

    def _with_possessive(self, key: str) -> set[str]:
        return {key, key + self.language.rules.possessive}


def _is_entry(key: str) -> bool:
    return len(key) <= LONGEST_WORD and is_word_list([key])


def _fingerprint(key: str) -> int:
    return crc32(key.encode(errors="replace")) & 0xFFFF


def _copy(table: Counts) -> Counts:
    return {outer: counts.copy() for outer, counts in table.items()}


def _require_room(listed: Sized, more: int) -> None:
    if len(listed) + more > MAX_LISTED:
        raise WordsError(
            "A list of words or shortcuts holds at most {most:,}. Remove some.",
            code="list-full",
            most=MAX_LISTED,
        )
