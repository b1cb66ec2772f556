"""Each look's type and paper. Its shapes are in templates/sheet/looks/."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

_SANS = '"Helvetica Neue", Helvetica, Arial, sans-serif'


class Look(Struct, frozen=True, kw_only=True):
    body_font: str = _SANS
    heading_font: str = ""  # blank: as the body
    pen: str = "#1d1d22"  # text in light mode
    chalk: str = "#ecebe8"  # text in dark mode
    night: str = "#17181c"  # the page in dark mode
    panel_lift: float = 0.75  # how much whiter than the paper a section is
    well_lift: float = 1  # and a field
    wash: Literal["primary", "accent", "grey"] = "primary"  # what tints a tile
    wash_shares: tuple[float, float] = (0.09, 0.16)  # in light and in dark mode
    is_gilt: bool = False  # dark mode's headings are in the accent


LOOKS = {
    "rounded": Look(),
    "parchment": Look(
        body_font='"Palatino Linotype", Palatino, "Book Antiqua", Georgia, serif',
        pen="#261a10",
        chalk="#f0e6d2",
        night="#1a1511",
        panel_lift=0.5,
        well_lift=0.8,
        wash="accent",
        wash_shares=(0.15, 0.1),
        is_gilt=True,
    ),
    "ink": Look(
        heading_font='Georgia, "Times New Roman", serif',
        pen="#0c0c0c",
        night="#141414",
        panel_lift=0,
        wash="grey",
        wash_shares=(0.17, 0.12),
    ),
    "console": Look(
        heading_font='Consolas, Menlo, "Liberation Mono", monospace',
        pen="#101c24",
        chalk="#dcecf2",
        night="#080d12",
        panel_lift=0.55,
        wash="accent",
        wash_shares=(0.11, 0.08),
    ),
    "journal": Look(
        heading_font='"Patrick Hand", "Segoe Print", "Bradley Hand", cursive',
        pen="#27231b",
        chalk="#ece7d8",
        night="#191a15",
        panel_lift=0.65,
        well_lift=0.85,
        wash="accent",
        wash_shares=(0.13, 0.1),
    ),
    "comic": Look(
        heading_font=f'"Contrail One", {_SANS}',
        pen="#14141c",
        night="#12131f",
        panel_lift=1,
    ),
}
