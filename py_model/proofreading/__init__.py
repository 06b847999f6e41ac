"""Finds the words of a finished text that are probably wrong, and what they were meant as."""

from py_model.proofreading.proofreader import Mistake, Proofreader

__all__ = ["Mistake", "Proofreader"]
