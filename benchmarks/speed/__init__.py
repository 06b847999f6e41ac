"""How long each feature takes, through the page, the Python API and the command line."""
