"""Reads what tests the rules: worked examples and invariants."""
