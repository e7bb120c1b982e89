"""The `facets` command: everything that runs on a PC."""
