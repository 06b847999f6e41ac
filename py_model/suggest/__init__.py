"""From the text before the caret to a list of suggestions, in four steps over a `Candidate`.

    propose   each source puts forward some words              sources.py
    score     each source revises their probabilities          sources.py, neural.py, ranking.py
    filter    blocked words, obscenities and typos drop out    filtering.py
    write     the rest get their capitals and apostrophes      writing.py

`suggester.py` runs the steps. A new source of suggestions is a `Source` that it lists.
`places.py` keeps a suggester for each place in hand, and `phrases.py` chains their words.
"""
