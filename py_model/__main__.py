"""`python -m py_model`: the same as `foreword`."""

import sys

from py_model.cli import main

sys.exit(main())
