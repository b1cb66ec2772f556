"""The text that makes Roll20 throw a stylesheet away (C3, C4, C6)."""

from __future__ import annotations

import re

# What Roll20 removes before it searches.
UNSEARCHED = re.compile(
    r"/\* start mobile \*/.*?/\* end mobile \*/|/\*[^*]*\*/|@import\s+url\(\s*([\"']).*?\1\s*\)\s*;?",
    re.DOTALL,
)
REJECTED = re.compile(
    r"eval|cookie|behaviou?r|expression|moz-binding|javascript|vbscript|@charset|\b(?:window|parent|this)\b"
    r"|data:[a-z0-9]|<|\\\w|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\xff]|&#|@import",
    re.IGNORECASE | re.ASCII,
)
SUSPECTED = re.compile(r"(?<!java)(?<!vb)script|position\s*:\s*fixed|\.webp|\*\*|url\([^)]*;", re.IGNORECASE)
# Saving fails on these (H9).
UNSAVED = re.compile("[\U00010000-\U0010ffff]")


def why_rejected(found: str) -> str:
    return f"{found!a} makes Roll20 throw the whole stylesheet away"


def why_suspected(found: str) -> str:
    return f"`{found}` has been blamed for Roll20 throwing a stylesheet away"


def risky_part(text: str) -> str:
    """The first part that is rejected or suspected, if there is one."""
    found = REJECTED.search(text) or SUSPECTED.search(text)
    return found[0] if found else ""
