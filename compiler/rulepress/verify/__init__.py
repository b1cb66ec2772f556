"""Plays a built sheet beside the engine and compares them. See docs/verify.md."""
