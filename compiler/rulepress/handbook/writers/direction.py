"""Finds the text that must keep its left-to-right order in a book that runs from right to left."""

from __future__ import annotations

import re
import unicodedata

# A signed number, a sum or dice. Left alone, −2 would be shown as 2−, and 2d6 + 1 as 1 + 2d6.
FIGURES = re.compile(r"((?<!\w)[+−-]?(?:\d*d)?\d+(?:[.,]\d+)?%?(?: ?[+−×÷/-] ?(?:\d*d)?\d+(?:[.,]\d+)?%?)*)")


def is_left_to_right(text: str) -> bool:
    return bool(text.strip()) and not any(unicodedata.bidirectional(each) in ("R", "AL") for each in text)


def left_to_right(markup: str) -> str:
    return f"<span class='rp-ltr'>{markup}</span>"
