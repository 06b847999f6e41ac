"""One module for each format. Each gives what was written in a file, and nothing else.

An error raised here completes a sentence that begins with the file's name.
"""
