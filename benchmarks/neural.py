"""The neural model natively: how near its conversion is to the original, and its memory.

python -m benchmarks.neural agreement TEXT    needs `torch` and `transformers`
python -m benchmarks.neural memory TEXT       types TEXT as one long conversation
"""

import argparse
import resource
import time
from importlib import import_module
from pathlib import Path

import numpy as np

from benchmarks import markdown
from py_model import WINDOW, Predictor
from py_model.neural.native.files import DEFAULT, DEFAULT_REVISION, open_natively
from py_model.neural.passes import LONGEST_PASS, Tokens, plan

TOKENS = 500
WORDS_AN_HOUR = 1800  # at 30 a minute, which is fast for someone who needs prediction
REPORTS = 6


def agreement(text: str) -> list[list[str]]:
    """The converted model beside the reference implementation, in 32-bit floating point."""
    encode, run = open_natively(True)
    tokens = tuple(encode(text))[:TOKENS]
    trunk: Tokens = ()
    rows = []
    for start in range(0, len(tokens), LONGEST_PASS):
        ends = range(min(start + LONGEST_PASS, len(tokens)), start, -1)
        step, _, trunk = plan(trunk, [tokens[:end] for end in ends])
        rows.append(run(step)[::-1])
    ours = np.concatenate(rows)

    torch, models = import_module("torch"), import_module("transformers").AutoModelForCausalLM
    model = models.from_pretrained(DEFAULT, revision=DEFAULT_REVISION, dtype=torch.float32)
    theirs = model(torch.tensor([tokens])).logits[0].softmax(-1).detach().numpy()

    table = [["Model", "Perplexity", "Same first choice, %", "Divergence, nats"]]
    for name, found in ("transformers, 32 bits", theirs), ("Foreword, 8 bits", ours):
        perplexity = np.exp(-np.log(found[np.arange(len(tokens) - 1), tokens[1:]]).mean())
        same = 100 * (found.argmax(1) == theirs.argmax(1)).mean()
        divergence = (theirs * np.log(theirs / found)).sum(1).mean()
        table.append([name, f"{perplexity:.1f}", f"{same:.1f}", f"{divergence:.3f}"])
    return table


def memory(text: str) -> list[list[str]]:
    """The peak memory as an hour's words are suggested, given phrases and learned."""
    predictor, written = Predictor.load(neural=True), ""
    table = [["Minutes", "Peak MB", "ms a word"]]
    words, step = text.replace("\n", "\n ").split(" "), WORDS_AN_HOUR // REPORTS
    for report in range(REPORTS):
        began = time.process_time()
        for word in words[report * step : (report + 1) * step]:
            for typed in written, written + word[:1]:
                predictor.suggest(typed)
                predictor.phrase(typed)
            longer = written + word + " " * (not word.endswith("\n"))
            predictor.revise(written, longer)
            written = longer[-2 * WINDOW :]
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        each = 1000 * (time.process_time() - began) / step
        table.append([f"{(report + 1) * 60 // REPORTS}", f"{peak:.0f}", f"{each:.0f}"])
    return table


if __name__ == "__main__":
    measures = {"agreement": agreement, "memory": memory}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("text", type=Path)
    args = parser.parse_args()
    print(markdown.table(measures[args.measure](args.text.read_text(encoding="utf-8"))))
