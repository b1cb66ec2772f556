"""The picture that sheet.json must name (P1). Building has no browser to take one with."""

from __future__ import annotations

import struct
import zlib

from rulepress.loader.limits import LARGEST_FILE
from rulepress.loader.source.files import shown_path, why_not_read
from rulepress.model.system import System, Theme
from rulepress.problems import ContentError, Place, Problem, Source

PREVIEW = "preview.png"
_WIDTH = 96
# The theme's colours as stripes, from the top: how many lines each one has.
_STRIPES = (20, 4, 48)


def preview_picture(system: System) -> bytes:
    """The author's own screenshot if the system's folder has one, or else a swatch of the theme."""
    own = system.folders[0] / PREVIEW
    if not own.is_file():
        return _swatch(system.theme)
    if fault := why_not_read(own, system.folders[0], LARGEST_FILE):
        raise ContentError([Problem(Place(Source(shown_path(own), "")), f"this file {fault[0]}", fault[1])])
    return own.read_bytes()


def _swatch(theme: Theme) -> bytes:
    lines = b"".join((b"\0" + bytes([index]) * _WIDTH) * height for index, height in enumerate(_STRIPES))
    chunks = {
        b"IHDR": struct.pack(">2I5B", _WIDTH, sum(_STRIPES), 8, 3, 0, 0, 0),
        b"PLTE": bytes.fromhex((theme.primary + theme.accent + theme.paper).replace("#", "")),
        b"IDAT": zlib.compress(lines, 0),  # uncompressed, so that every zlib gives the same bytes
        b"IEND": b"",
    }
    framed = (
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        for kind, data in chunks.items()
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)
