"""The user's own words: those learned, those written lately, and their file."""
