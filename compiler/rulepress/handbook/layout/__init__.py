"""Measures blocks and places them in columns and pages, with the contents and the index."""
