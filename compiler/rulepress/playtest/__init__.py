"""Plays random games on the engine, to break a system's invariants. See docs/playtest.md."""
