"""The fifth stage: the n-grams that earn their bytes."""
