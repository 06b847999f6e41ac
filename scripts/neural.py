"""Fetches and converts the default neural model. Says why and exits with 1 if it cannot."""

import sys

from py_model import ForewordError, Predictor

if __name__ == "__main__":
    try:
        from py_model.neural.native.files import site_files

        site_files(True, Predictor.load())
    except ForewordError as error:
        sys.exit(str(error))
