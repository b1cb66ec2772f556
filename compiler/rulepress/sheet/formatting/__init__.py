"""Emphasis, lists and tables in the text that content writes. What a player types is never read so."""
