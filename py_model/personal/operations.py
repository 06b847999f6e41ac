"""All that can be done to the user's words. `Predictor` inherits it; the page calls it by name."""

from functools import cached_property
from itertools import chain

from py_model.ngrams.vocabulary import Vocabulary
from py_model.personal.lessons import Lesson, Reader
from py_model.personal.live import LiveTyping
from py_model.personal.user_words import UserWords
from py_model.text.tokenizer import Tokenizer, is_word


class WordOperations:
    words: UserWords
    vocabulary: Vocabulary
    tokenizer: Tokenizer

    def learn(self, text: str) -> None:
        """Learn the words, word sequences and sentences of finished text."""
        for lesson in self._reader.lessons(text, self.words.is_blocked):
            self.words.take(lesson)

    def revise(self, old: str, new: str) -> None:
        """Learn from typing that turned `old` into `new`, and unlearn what it removed."""
        self.words.take(self._grounded(self._reader.difference(old, new, self.words.is_blocked)))

    def add(self, word: str) -> None:
        """Offer `word`, written just so, even if it is rare, odd or rude."""
        self.words.add(word)

    def forget(self, word: str) -> None:
        """Drop all that was learned about `word`. It can be learned again."""
        self.words.forget(word)

    def block(self, word: str) -> None:
        """Never offer or learn `word`, with any capitals."""
        self.words.block(word)

    def unblock(self, word: str) -> None:
        """Undo `block`. The word is back as it was."""
        self.words.unblock(word)

    def define(self, shortcut: str, phrase: str) -> None:
        """Offer `phrase` first whenever `shortcut` has been typed."""
        self.words.define(shortcut, phrase)

    def undefine(self, shortcut: str) -> None:
        """Undo `define`."""
        self.words.undefine(shortcut)

    def known_words(self, query: str = "", limit: int = 100) -> list[tuple[str, int]]:
        """The user's words that contain `query`, with counts: those new to the model first."""
        words, query = self.words, self.words.language.fold(query.strip())
        counts = words.learned.followers(())
        keys = {k for k in counts.keys() | words.added if query in k and not words.is_blocked(k)}
        new = self.vocabulary.lacking(keys)
        order = sorted(
            keys, key=lambda k: (k not in words.added, k not in new, -counts.get(k, 0), k)
        )
        return [(self._spelling(key), counts.get(key, 0)) for key in order[:limit]]

    def conceal(self, text: str) -> str:
        """`text` with a stand-in, which is read as an address, for each secret."""
        return self._reader.conceal(text)

    @cached_property
    def live_typing(self) -> LiveTyping:
        """Screens a field's reports before they are given to `revise`."""
        return LiveTyping(self._reader)

    @cached_property
    def _reader(self) -> Reader:
        return Reader(self.tokenizer, self.vocabulary)

    def _grounded(self, lesson: Lesson) -> Lesson:
        """`lesson` without the gains that hold a word which is not itself learned.

        The text around an edit may hold a word that was forgotten, or that was a secret until its
        cue was deleted. It must not come back as the context of the next one.
        """
        sequences, sentences = lesson.sequences, lesson.sentences
        counts, words_of = self.words.learned.followers(()), self.words.sentences.words_of
        gains = [sequence for sequence, by in sequences.items() if by > 0]
        written = {sentence: words_of(sentence) for sentence, by in sentences.items() if by > 0}
        used = set(" ".join(chain(*gains, *written.values())).split())
        unlearned = {k for k in used if is_word(k) and counts.get(k, 0) + sequences["", k] <= 0}
        if unlearned:
            for context, key in gains:
                if not unlearned.isdisjoint([*context.split(), key]):
                    del sequences[context, key]
            for sentence, keys in written.items():
                if not unlearned.isdisjoint(keys):
                    del sentences[sentence]
        return lesson

    def _spelling(self, key: str) -> str:
        word_id = self.vocabulary.id(key)
        own = self.words.form(key, self.vocabulary.capital_share(word_id))
        return own or self.vocabulary.form(word_id, key)
