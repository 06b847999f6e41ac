"""The n-gram tables: the backoff loop, the vocabulary, and the file that holds them."""
