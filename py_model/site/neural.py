"""The optional part of a site that is the neural model, with all that runs it."""

import json
from collections.abc import Iterable
from importlib import resources

from py_model import Predictor
from py_model.errors import NeuralError
from py_model.neural.native.files import DESCRIPTION, ModelChoice, site_files
from py_model.neural.tuning import TUNINGS
from py_model.site.credits import Credit
from py_model.site.listing import Site
from py_model.site.python import NEURAL_PACKAGES, RUNTIME, add_package, packages, visible


def add_neural(site: Site, choice: ModelChoice, predictors: Iterable[Predictor]) -> Credit:
    """Add it for the first of the site's models whose language it helps."""
    predictor = next((each for each in predictors if each.language.primary in TUNINGS), None)
    if predictor is None:
        raise NeuralError(
            f"The neural model helps only in these languages: {', '.join(TUNINGS)}. "
            "This site has none of them, so leave out --neural."
        )
    files = site_files(choice, predictor)
    description = json.loads(files.pop(DESCRIPTION).read_bytes())
    files |= {path.name: path for path in visible(RUNTIME, "neural/*")}

    group = [add_package(site, each) for each in packages() if each.name in NEURAL_PACKAGES]
    for name, path in files.items():
        # A script is imported by its address. All else is packed, whether or not a host compresses.
        group += site.add(f"neural/{name}", path.read_bytes(), pack=path.suffix != ".js")
    site.groups["neural"] = group
    site.neural = description
    site.groups["neural notices"] = site.add("neural/licences.txt", runtime_notices())
    return credit_for(description)


def runtime_notices() -> bytes:
    """ONNX Runtime's package for the web leaves out the notices that its Python package has."""
    package = resources.files("onnxruntime")
    texts = [(package / name).read_bytes() for name in ("LICENSE", "ThirdPartyNotices.txt")]
    return b"\n\n".join([b"ONNX Runtime", *texts])


def credit_for(description: dict[str, str]) -> Credit:
    origin = f"From {description['url']}, revision {description['revision']}."
    lines = [origin] if description["url"] else []
    lines.append("Foreword converted it to ONNX, and rounded its weights to eight bits.")
    lines.append("It runs on ONNX Runtime, whose licences are in neural/licences.txt.")
    return Credit(description["name"], description["licence"], lines)
