"""Writes the widths of the book's fonts to metrics.json, so that a build need not open a font file."""

from __future__ import annotations

import json
import re
from pathlib import Path

from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

FOLDER = Path(__file__).resolve().parent.parent / "templates" / "handbook" / "fonts"
SUBSET = re.compile(r"-(latin-ext|latin|cyrillic|greek|arabic)-(?=\d)")


def metrics() -> str:
    """For each face: its units to the em, and the characters that have each width."""
    subsets: dict[str, list[Path]] = {}
    for path in sorted(FOLDER.rglob("*.woff2"), key=lambda each: ("-ext-" not in each.name, each.name)):
        subsets.setdefault(SUBSET.sub("-", path.stem), []).append(path)
    faces = {}
    for name, paths in subsets.items():
        widths: dict[str, int] = {}
        for subset in paths:
            font = TTFont(subset)
            widths |= {chr(code): font["hmtx"][glyph][0] for code, glyph in font.getBestCmap().items()}
        by_width: dict[int, str] = {}
        for character, width in sorted(widths.items()):
            by_width[width] = by_width.get(width, "") + character
        faces[name] = {"em": font["head"].unitsPerEm, "widths": by_width}
    lines = (f'"{name}":{json.dumps(face, separators=(",", ":"))}' for name, face in faces.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


if __name__ == "__main__":
    (FOLDER / "metrics.json").write_text(metrics(), encoding="utf-8", newline="\n")
