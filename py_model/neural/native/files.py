"""Fetches a neural model, converts it once, and keeps the result in a cache."""

import hashlib
import json
import os
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any, NamedTuple

from py_model.errors import NeuralError
from py_model.neural.lexicon import Lexicon
from py_model.neural.model import NeuralModel
from py_model.neural.passes import CAPACITY
from py_model.neural.prompt import Encode
from py_model.neural.tuning import TUNINGS
from py_model.ngrams.variants import OpenedModel
from py_model.text.language import Language

try:
    import huggingface_hub
    from tokenizers import Tokenizer

    from py_model.neural.native.convert import GRAPH, PUBLISHED, TOKENIZER, WEIGHTS, convert
    from py_model.neural.native.runner import Runner
except ModuleNotFoundError as error:
    raise NeuralError(
        f"The neural model needs {error.name}. "
        'Install it with: pip install "path/to/foreword[neural]"'
    ) from None

if TYPE_CHECKING:
    from py_model.predictor import Predictor

ModelChoice = bool | str | os.PathLike[str]  # True for the default, a name on the hub, or a folder

DEFAULT = "HuggingFaceTB/SmolLM2-135M"
DEFAULT_REVISION = "93efa2f097d58c2a74874c7e644dbc9b0cee75a2"
DEFAULT_LICENCE = "Apache-2.0"
CONVERSION = 2  # rises when a change to graph.py or lexicon.py makes the cache stale
DESCRIPTION = "neural.json"


class Published(NamedTuple):
    """A model as its makers published it."""

    name: str
    folder: Path
    revision: str = ""  # on the hub


def open_model(choice: ModelChoice, opened: OpenedModel) -> NeuralModel:
    """The neural model, ready to be mixed with the `opened` tables."""
    language = Language(opened.about["language"])
    if language.primary not in TUNINGS:
        raise NeuralError(
            f'The neural model is not offered for "{language.code}", only for '
            f"{', '.join(TUNINGS)}. Use the tables alone."
        )
    encode, runner = open_natively(choice)
    lexicon = Lexicon(opened.vocabulary, language, encode)
    tuning = TUNINGS[language.primary]
    return NeuralModel(opened.vocabulary, opened.tables, lexicon, tuning, encode, runner)


def open_natively(choice: ModelChoice) -> tuple[Encode, Runner]:
    """The model's tokenizer, and what runs it."""
    folder = _converted(_fetch(choice), tiled=False)
    return _encoder(folder), Runner(folder / GRAPH)


def site_files(choice: ModelChoice, predictor: "Predictor") -> dict[str, Path]:
    """What a page needs to run the model beside `predictor`'s tables, by file name."""
    folder = _converted(_fetch(choice), tiled=True)
    vocabulary = predictor.vocabulary
    lexicon = folder / f"lexicon-{_digest(vocabulary.forms())}.bin"
    if not lexicon.exists():
        with TemporaryDirectory(dir=folder) as temporary:
            draft = Path(temporary, lexicon.name)
            draft.write_bytes(Lexicon(vocabulary, predictor.language, _encoder(folder)).to_bytes())
            draft.replace(lexicon)
    names = GRAPH, WEIGHTS, TOKENIZER, DESCRIPTION
    return {name: folder / name for name in names} | {"lexicon.bin": lexicon}


def cache_folder() -> Path:
    """Where conversions are kept: beside the hub's own cache."""
    return huggingface_hub.cached_assets_path("foreword")


def _fetch(choice: ModelChoice) -> Published:
    name = DEFAULT if isinstance(choice, bool) else os.fspath(choice)
    if Path(name).is_dir():
        return Published(Path(name).resolve().name, Path(name))
    revision = DEFAULT_REVISION if name == DEFAULT else None
    try:
        files = [huggingface_hub.hf_hub_download(name, f, revision=revision) for f in PUBLISHED]
    except Exception as error:  # the client has a class for each way that a network can fail
        raise NeuralError(
            f"{name} is not a folder, and could not be fetched from the Hugging Face hub "
            f"({type(error).__name__}). Check the name and the connection."
        ) from error
    folder = Path(files[0]).parent
    return Published(name, folder, revision=folder.name)


def _converted(model: Published, tiled: bool) -> Path:
    """The folder in the cache that holds the converted model. It appears whole or not at all."""
    stats = [path.stat() for path in map(model.folder.joinpath, PUBLISHED) if path.is_file()]
    source = model.revision or [model.folder.resolve(), [(s.st_size, s.st_mtime_ns) for s in stats]]
    cache = cache_folder()
    folder = cache / _digest([model.name, source, CONVERSION, CAPACITY, tiled, [*TUNINGS]])
    if not folder.exists():
        with TemporaryDirectory(dir=cache) as temporary:
            (draft := Path(temporary, "model")).mkdir()
            width = convert(model.folder, draft, model.name, tiled)
            (draft / DESCRIPTION).write_text(json.dumps(_description(model, width)))
            with suppress(OSError):  # another process may have finished first
                draft.rename(folder)
    return folder


def _description(model: Published, width: int) -> dict[str, object]:
    return {
        "name": model.name,
        "revision": model.revision,
        "licence": DEFAULT_LICENCE if model.name == DEFAULT else "",
        "url": f"https://huggingface.co/{model.name}" if model.revision else "",
        "width": width,
        "capacity": CAPACITY,
        "languages": [*TUNINGS],
    }


def _encoder(folder: Path) -> Encode:
    read: Any = Tokenizer.from_file(str(folder / TOKENIZER))
    # `transformers` holds many users to a version before 1, which has no step of compiling.
    tokenizer = read.compile() if hasattr(read, "compile") else read
    return lambda text: tokenizer.encode(text, add_special_tokens=False).ids


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]
