"""Seeded calls of the bridge, with whatever a user's keys, files or storage could put into them.

python -m tests.bridge.fuzz SEED COUNT    # runs them under a cap on memory
"""

import json
import random
import sys
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

from py_model import SHIPPED_MODEL
from py_model.bridge import Bridge

FIXTURES = Path(__file__).parents[1]
MODEL = (FIXTURES / "ngrams/fixtures/model-1.msgpack").read_bytes()
WORDS = (FIXTURES / "personal/fixtures/words-1.json").read_text("utf-8")
MOST_MEMORY = 2**30
PIECES = [
    *("the", "I", "Ann", "thnak", "don’t", "l'", "well-", "e.g.", "THANKS", "İı", "ß", "ǅ", "ﬁ"),
    *("password is", "4111 1111 1111 1111", "a@b.c", "https://", "#", "b4", "1,5", "{name}", "%s"),
    *(" ", " ", " ", " ", "\n", "\r\n", "\t", "\u00a0", "\u2028", ".", "?", "¿", '"', "«", "-"),
    *("\0", "\x1b", "\u0301", "\u200d", "\u202e", "\ufeff", "\ufffd", "\U0010ffff", "\\", "'", "("),
    *("👍🏽", "👩‍👧", "𝔣", "שלום", "किताब", "漢字", "<s>", "</s>", "<|endoftext|>", "__proto__"),
]
ODD_VALUES = [None, True, -1, 0, 10**30, 1.5, "", " ", "a b", [], [[]], {}, {"": {}}]


class Chance(random.Random):
    def text(self):
        text = "".join(self.choices(PIECES, k=self.choice([0, 1, 1, 2, 3, 5, 8, 30])))
        return text * self.choice([1] * 30 + [500])

    def word(self):
        return self.choice([self.choice(PIECES), self.text()[:200]])

    def place(self):
        place = {"before": self.text(), "after": self.text(), "typed": self.randrange(8)}
        switches = {name: self.random() < 0.5 for name in ("space", "capitals")}
        return place | switches | {"count": self.choice([1, 5, 10])}

    def edit(self):
        start, end = self.text(), self.text()
        return [start + self.word() + end, start + self.text() + end]

    def spoiled(self, value):
        """JSON with one of its parts replaced."""
        if not (isinstance(value, dict | list) and value) or self.random() < 0.15:
            return self.choice([*ODD_VALUES, self.word()])
        copy = value.copy()
        key = self.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
        copy[key] = self.spoiled(copy[key])
        return copy

    def stored_words(self):
        return json.dumps(self.spoiled(json.loads(WORDS)))

    def model(self):
        data = bytearray(MODEL[: self.choice([len(MODEL), self.randrange(1, len(MODEL))])])
        data[self.randrange(len(data))] = self.randrange(256)
        return bytes(data)


def calls(seed, count):
    """Each is the name of a function, its arguments, and its bytes if it takes any."""
    c = Chance(seed)
    changes = ["add", "forget", "block", "unblock", "undefine"]
    kinds = [
        *[lambda: ("field.offer", [c.place()], None)] * 4,
        lambda: ("field.phrase", [c.place()], None),
        lambda: ("explore.explain", [c.text(), 10], None),
        lambda: ("talk.before_secrets", [c.text()], None),
        lambda: ("words.typed", c.edit(), None),
        lambda: ("words.change", ["revise", *c.edit()], None),
        lambda: ("words.change", ["learn", c.text()], None),
        lambda: ("words.change", [c.choice(changes), c.word()], None),
        lambda: ("words.change", ["define", c.word(), c.text()], None),
        lambda: ("words.excerpts", [c.choice(changes), [c.word()]], None),
        lambda: ("words.enter", [[c.word()], [[c.word(), c.text()]]], None),
        lambda: ("words.split", [c.text()], None),
        lambda: ("words.search", [c.word(), 20], None),
        lambda: ("words.overlay", [c.stored_words()], None),
        lambda: ("words.combine", [[c.stored_words(), WORDS]], None),
        lambda: ("models.check", [c.word()], c.model()),
        lambda: ("files.read", [c.word() + ".txt"], c.text().encode()),
    ]
    return [c.choice(kinds)() for _ in range(count)]


def run(seed, count):
    """Each call is answered, or refused with a code. What is then stored can be loaded again."""
    bridge = Bridge()

    def call(name, args, data=None):
        array = None if data is None else SimpleNamespace(to_bytes=lambda: data)
        try:
            reply = json.loads(bridge.call(name, json.dumps(args), array))
            json.dumps(reply, allow_nan=False, ensure_ascii=False).encode()
            assert "result" in reply or reply["error"]["code"], reply
        except Exception as error:
            error.add_note(f"in {name}{ascii(args)[:500]}")
            raise
        return reply

    call("models.use", ["English", None], SHIPPED_MODEL.read_bytes())
    refused = sum("error" in call(*each) for each in calls(seed, count))
    assert "result" in call("words.load", [call("words.dump", [])["result"]])
    print(f"{count - refused} answered, {refused} refused")


if __name__ == "__main__":
    with suppress(ImportError, ValueError):  # Only Linux enforces it.
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    run(*map(int, sys.argv[1:]))
