"""Users' files as plain text, one paragraph or message a line.

`find` turns paths into sources. A `source` is opened, `kinds` tells what it is from its name and
its opening, and `decoding` turns its bytes into text. Then the module in `formats` for that kind
gives its passages, each with its writer if the file names one.
"""

from py_model.build.read.find import Found, Skipped, find_in_bytes, find_sources
from py_model.build.read.kinds import Kind
from py_model.build.read.source import ReadOptions, Source

__all__ = ["Found", "Kind", "ReadOptions", "Skipped", "Source", "find_in_bytes", "find_sources"]
