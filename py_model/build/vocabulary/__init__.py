"""The second stage: which words the model knows. `settle` calls the others."""
