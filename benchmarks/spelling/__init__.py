"""Spelling: the repair of misspellings, its speed, and proofreading."""
