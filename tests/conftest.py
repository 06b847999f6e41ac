import itertools

import pytest
from hypothesis import settings

from py_model import Predictor

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def english():
    """The shipped model, with none of the user's words."""
    return Predictor.load()


@pytest.fixture(scope="session")
def build_file(tmp_path_factory):
    """Builds a model of one text, or of a dict of named texts, and gives its path.

    The text counts as public, so that a few lines are enough.
    """
    from py_model.build import Options, build_model
    from py_model.build.read import ReadOptions, find_sources

    numbers = itertools.count()

    def build_file(texts, **options):
        folder = tmp_path_factory.mktemp(f"model{next(numbers)}")
        (folder / "text").mkdir()
        for name, text in ({"text": texts} if isinstance(texts, str) else texts).items():
            (folder / "text" / f"{name}.txt").write_text(text, encoding="utf-8")
        sources = find_sources([str(folder / "text")], ReadOptions(wrapped=False)).sources
        options = {"language": "en", "public_text": True} | options
        build_model(sources, folder / "model.msgpack", Options(**options))
        return folder / "model.msgpack"

    return build_file


@pytest.fixture(scope="session")
def tables_of(build_file):
    """Builds a model and opens its tables alone: no repair, no recent words."""
    return lambda texts, **options: Predictor.load(
        build_file(texts, **options), repair=False, recent=False
    )
