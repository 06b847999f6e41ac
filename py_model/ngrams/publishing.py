"""What to do about a model in format 1 before it is published.

That format's builder recorded the names of the user's files, and kept words and pairs seen once.
The names can be taken out. The words cannot, because a model does not say which they are.
"""

import zlib

from py_model.ngrams import modelfile
from py_model.ngrams.about import unlabelled

RELEASED_ENGLISH = 0x8D211AAA  # the CRC-32 of the one such model that is known to be of public text


def may_reveal_text(data: bytes, name: str) -> bool:
    """Whether the model may hold what occurs only once in someone's own text, without their say."""
    return modelfile.read_versioned(data, name)[1] == 1 and zlib.crc32(data) != RELEASED_ENGLISH


def without_file_names(data: bytes, name: str) -> bytes:
    """The same model, with no name of a file or folder that it was built from."""
    contents, version = modelfile.read_versioned(data, name)
    if version > 1 or zlib.crc32(data) == RELEASED_ENGLISH:
        return data
    about = contents["about"]
    for number, source in enumerate(about["sources"]):
        source["name"] = unlabelled(number)
    if "sample" in about["options"]:
        about["options"]["sample"] = "yes"  # it held patterns for the names
    return modelfile.write(contents, version)
