"""The third stage: how often each n-gram occurs."""
