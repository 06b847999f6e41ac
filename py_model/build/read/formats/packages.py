"""Documents that are zip files of XML, opened within a limit on their unpacked size."""

import io
import zipfile

from py_model.build.read.limits import require_room
from py_model.errors import BuildError

OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # which is also how Word wraps a document that has a password
LOCKED = "is locked, or is in an old format. Save a copy with no password or protection"


def locked() -> BuildError:
    return BuildError(LOCKED, code="file-locked")


class Package:
    """The parts of one document. Only those that are read count towards the limit."""

    def __init__(self, data: bytes) -> None:
        if data.startswith(OLD_OFFICE):
            raise locked()
        try:
            self._archive = zipfile.ZipFile(io.BytesIO(data))
        except (NotImplementedError, ValueError) as error:
            raise zipfile.BadZipFile(error) from error
        self.names = self._archive.namelist()
        self._unpacked = 0

    def read(self, name: str) -> bytes:
        try:
            part = self._archive.getinfo(name)
            self._unpacked += part.file_size
            require_room(self._unpacked)
            # Only these two are unpacked a little at a time, and documents use no other.
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise ValueError("an unusual compression")
            with self._archive.open(part) as stream:
                data = stream.read(part.file_size)
        except (KeyError, NotImplementedError, ValueError) as error:
            raise zipfile.BadZipFile(*error.args[:1]) from error
        except RuntimeError as error:
            raise locked() from error
        return data
