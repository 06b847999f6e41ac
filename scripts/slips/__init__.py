"""Learns the English error model, py_model/typos/learned/en/, from misspelled words.

examples.py     pairs of a word and a misspelling, from codespell's dictionary
pronounced.py   the sounds of words, from the CMU Pronouncing Dictionary
respelling.py   how each sound is written, and more pairs that are spelled by ear
explain.py      the slips that turn one into the other
fit.py          the cost of each slip, from how often it was made and could have been
irregular.py    slips of grammar, such as "teached"
learning.py     these steps in order
"""
