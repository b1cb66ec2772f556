"""Runs an author's chapters as sandboxed Jinja, and reads the resulting Markdown into blocks."""
