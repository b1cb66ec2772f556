"""Keeps a system or a finished sheet built and served while its files are edited."""
