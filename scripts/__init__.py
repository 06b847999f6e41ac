"""Setting up, and preparing what the site and the wheel carry."""
