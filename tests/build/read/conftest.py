import pytest

from py_model.build.read import ReadOptions, find_sources


@pytest.fixture
def write(tmp_path):
    """Write text or bytes to a file below `tmp_path`, and return its path."""

    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.fixture
def read():
    """The lines that the builder would be given for a path."""

    def read(path, **options):
        sources = find_sources([str(path)], ReadOptions(**options)).sources
        text = "".join(block for source in sources for block in source.blocks())
        return [line for line in text.split("\n") if line]

    return read
