"""The picture that sheet.json must name (P1). Building has no browser to take one with."""

from __future__ import annotations

import os
import struct
import zlib

from rulepress.loader.source.files import read_bytes
from rulepress.model.system import System, Theme
from rulepress.problems import ContentError, Report

PREVIEW = "preview.png"
_WIDTH = 96
# The theme's colours as stripes, from the top: how many lines each one has.
_STRIPES = (20, 4, 48)


def preview_picture(system: System) -> bytes:
    """The author's own screenshot if the system's folder has one, or else a swatch of the theme."""
    own = system.folders[0] / PREVIEW
    if not os.path.isfile(own):  # noqa: PTH113 (Path.is_file raises on a link into a closed folder)
        return _swatch(system.theme)
    report = Report()
    if (picture := read_bytes(own, report, within=system.folders[0])) is None:
        raise ContentError(report.problems)
    return picture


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
