"""How much content one system may hold, with those that it extends. docs/limits.md states each limit."""

from __future__ import annotations

from rulepress.problems import Limit

LARGEST_FILE = 8 * 1024 * 1024
LARGEST_UNPACKED = 32 * 1024 * 1024  # all the parts of a workbook
DEEPEST = 60  # levels of YAML
MOST_ALIASED_NODES = 200_000  # in one file
MOST_CELLS = 1_100_000  # in a CSV file, empty ones too; a spreadsheet has 1,048,576 rows
LONGEST_STYLESHEET = 200_000  # characters
MOST_STYLESHEETS = 100
MOST_EXTENDED = 50
MOST_COPIES = 200  # of one function, each for other fixed arguments
MOST_STEPS = 2000  # in one action, with its routines written out
# Functions, row fields, routines and examples are followed by recursion, so a chain of them has a limit.
LONGEST_CHAIN = 40

TEXT = Limit(16_000_000, "characters, counting what aliases stand for")
VALUES = Limit(250_000, "keys, values and cells")
TABLE_CELLS = Limit(5_000_000, "cells in tables, counting those left at their default")
LAYOUT_ITEMS = Limit(50_000, "items on the sheet, counting those that `each` makes")
SHEET_SIZE = Limit(64_000_000, "characters on the sheet, where each choice lists all of its options")
FORMULA_PARTS = Limit(200_000, "parts of formulas, counting a routine each time that it is run")
MEMBERS = Limit(10_000, "members of families")
