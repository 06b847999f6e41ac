"""A small neural language model beside the tables. It needs NumPy, and is imported only if used.

prompt.py    which text the model reads
passes.py    which tokens to run, given those that the runner has cached
lexicon.py   the first token of each word
blend.py     from token probabilities to word probabilities, mixed with the tables'
model.py     `NeuralModel`, which puts these together
native/      fetches, converts and runs a model outside the page
"""
