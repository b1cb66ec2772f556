"""Jinja templates and CSS for the sheet and the handbook."""
