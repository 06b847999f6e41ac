"""The last stage: the bytes of the model file."""
