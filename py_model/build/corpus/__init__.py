"""The first stage: the user's text as numbered tokens on disk. `reading` calls the others."""
