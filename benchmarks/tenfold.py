"""Ten copies of a text, varied so that their n-grams differ.

Common words trade places with others about as common, differently in each copy. That changes
nearly every n-gram and keeps the word frequencies. The rarest words take one of three endings, as
a real vocabulary grows with about the square root of its text.
"""

from collections import Counter
from pathlib import Path

COPIES = 10
COMMON = 20_000  # words; a multiple of COPIES
RARE = 2  # occurrences
ENDINGS = ("", "a", "o")


def write(text: Path, folder: Path) -> Path:
    folder.mkdir()
    counts: Counter[str] = Counter()
    for file in sorted(text.iterdir()):
        counts.update(file.read_text(encoding="utf-8").split())
    substitutions = [substitution(counts, copy) for copy in range(COPIES)]
    for file in text.iterdir():
        chunks = file.read_text(encoding="utf-8").replace("\n", " \n ").split(" ")
        for copy, swaps in enumerate(substitutions):
            varied = " ".join(map(swaps.get, chunks, chunks)).replace(" \n ", "\n")
            (folder / f"{copy}-{file.name}").write_text(varied, encoding="utf-8")
    return folder


def substitution(counts: Counter[str], copy: int) -> dict[str, str]:
    ending = ENDINGS[copy % len(ENDINGS)]
    swaps = {word: word + ending for word, n in counts.items() if n <= RARE and word.isalpha()}
    common = [word for word, _ in counts.most_common() if word.isalpha()][:COMMON]
    for start in range(0, len(common), COPIES):
        band = common[start : start + COPIES]
        swaps.update(zip(band, band[copy:] + band[:copy], strict=True))
    return swaps
