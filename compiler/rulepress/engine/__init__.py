"""The reference engine: a character's state, its actions, and how each number came about."""
