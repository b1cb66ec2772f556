"""Keeps the book in step with the rules: nothing left out, and nothing stale."""
