"""Build a model from text: `python build_tables.py TEXT... -o FILE`, as `foreword build` does."""

import sys

from py_model.cli import main

if __name__ == "__main__":
    sys.exit(main(["build", *sys.argv[1:]]))
