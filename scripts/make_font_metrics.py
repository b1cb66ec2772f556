"""Writes the widths of the book's fonts to metrics.json, so that a build need not open a font file."""

from __future__ import annotations

import json
from pathlib import Path

from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

FOLDER = Path(__file__).resolve().parent.parent / "templates" / "handbook" / "fonts"


def metrics() -> str:
    """For each face: its units to the em, and the characters that have each width."""
    faces = {}
    for path in sorted(FOLDER.glob("*-latin-ext-*.woff2")):
        widths: dict[str, int] = {}
        for subset in (path, path.with_name(path.name.replace("-latin-ext-", "-latin-"))):
            font = TTFont(subset)
            widths |= {chr(code): font["hmtx"][glyph][0] for code, glyph in font.getBestCmap().items()}
        by_width: dict[int, str] = {}
        for character, width in sorted(widths.items()):
            by_width[width] = by_width.get(width, "") + character
        faces[path.stem.replace("-latin-ext-", "-")] = {"em": font["head"].unitsPerEm, "widths": by_width}
    lines = (f'"{name}":{json.dumps(face, separators=(",", ":"))}' for name, face in faces.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


if __name__ == "__main__":
    (FOLDER / "metrics.json").write_text(metrics(), encoding="utf-8", newline="\n")
