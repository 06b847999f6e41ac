"""Measurements behind docs/figures.md. Run each from the root as `python -m benchmarks.NAME`."""
