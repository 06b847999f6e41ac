"""KenLM's programs, compiled from its PyPI source. It needs cmake, a C++ compiler and Boost."""

import os
import shutil
import sys
from functools import cache
from pathlib import Path

from benchmarks.cache import cached
from benchmarks.processes import Cost, run
from py_model.text.language import Language
from py_model.text.tokenizer import Tokenizer

VERSION = "0.3.0"
PROGRAMS = ("lmplz", "build_binary")
RELEASE = "-DCMAKE_BUILD_TYPE=Release"


def build(tokens: Path, model: Path) -> Cost:
    """Estimate a pruned 5-gram model and compile it: the time of both, and the higher peak."""
    folder, arpa = programs(), model.with_suffix(".arpa")
    options = ["-o", 5, "--prune", 0, 1, 1, 1, 1, "-S", "4G", "-T", model.parent]
    steps = [
        run(folder / "lmplz", *options, "--text", tokens, "--arpa", arpa),
        run(folder / "build_binary", arpa, model),
    ]
    arpa.unlink()
    return Cost(sum(step.seconds for step in steps), max(step.peak_bytes for step in steps))


def tokenised(text: Path, output: Path) -> Path:
    """The folder `text` as the tokens that Foreword counts, which KenLM is spared finding."""
    tokenizer = Tokenizer(Language("en"))
    tokens = cache(lambda chunk: " ".join(tokenizer.chunk(chunk)).lower())
    with output.open("w", encoding="utf-8") as written:
        for file in sorted(text.iterdir()):
            with file.open(encoding="utf-8") as lines:
                written.writelines(" ".join(map(tokens, line.split())) + "\n" for line in lines)
    return output


def programs() -> Path:
    """The folder that holds `lmplz` and `build_binary`."""
    return cached(f"kenlm-{VERSION}", compile_into)


def compile_into(folder: Path) -> None:
    scratch, build = folder.parent, folder.parent / "build"
    download = [sys.executable, "-m", "pip", "download", "--no-deps", "--no-binary=kenlm"]
    run(*download, "--dest", scratch, f"kenlm=={VERSION}")
    shutil.unpack_archive(scratch / f"kenlm-{VERSION}.tar.gz", scratch / "source", filter="data")
    run("cmake", "-S", scratch / "source" / f"kenlm-{VERSION}", "-B", build, RELEASE)
    run("cmake", "--build", build, "--parallel", os.cpu_count(), "--target", *PROGRAMS)
    folder.mkdir()
    for program in PROGRAMS:
        shutil.copy(build / "bin" / program, folder)
