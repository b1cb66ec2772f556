"""Reads and checks content, and reports every fault in one run."""
