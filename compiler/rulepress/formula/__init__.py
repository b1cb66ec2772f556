"""The formula language: its tree, parser and types, and its renderings as value, JavaScript and prose."""
