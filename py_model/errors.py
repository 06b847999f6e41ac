"""Foreword's own errors. Each message is written for the user: the file, the cause and the fix."""


class ForewordError(Exception):
    """Something that the user can put right.

    An error that the page can show also has a `code`, by which it is translated, and `details`,
    which fill the gaps in the message and in its translations:

        ModelError("{name} is damaged.", code="model-damaged", name="mine.msgpack")
    """

    def __init__(self, message: str, *, code: str = "", **details: str | int) -> None:
        super().__init__(message.format(**details) if details else message)
        self.code = code
        self.details = details


class ModelError(ForewordError):
    """A model file is cut off, damaged, foreign, too large or too new."""


class WordsError(ForewordError):
    """A word, a shortcut or a file of the user's words cannot be accepted."""


class BuildError(ForewordError):
    """Text cannot be read, or cannot be made into a model."""


class NeuralError(ForewordError):
    """The neural model cannot be fetched, converted or used with these tables."""
