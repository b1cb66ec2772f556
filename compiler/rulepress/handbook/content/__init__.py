"""Blocks made from the rules: formulas in words, tables, worked examples and the reference."""
