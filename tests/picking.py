def picked(predictor, text, word, **options):
    """`text`, whose caret is ‸, after picking `word` from the first ten suggestions."""
    before, after = text.split("‸")
    offered = {suggestion.word: suggestion for suggestion in predictor.suggest(before, 10)}
    assert word in offered, list(offered)
    edit = predictor.pick(offered[word], before, after, **options)
    assert before.endswith(edit.delete_before)
    assert after.startswith(edit.delete_after)
    before, after = before.removesuffix(edit.delete_before), after.removeprefix(edit.delete_after)
    return f"{before}{edit.insert}‸{after}"
