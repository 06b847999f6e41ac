import pytest

from tests.neural.tiny import tiny_model


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    """The tiny model's folder. Its conversions go to a cache of their own."""
    with pytest.MonkeyPatch.context() as patch:
        cache = tmp_path_factory.mktemp("cache")
        patch.setattr("py_model.neural.native.files.cache_folder", lambda: cache)
        yield tiny_model(tmp_path_factory.mktemp("tiny"))
