"""The CSS. Of the content, only colours, fonts and tab ids reach it, as one wrong word voids it (C3)."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator

from jinja2 import Environment

from rulepress.colours import COLOUR
from rulepress.formula.nodes import Expr, Literal, walk
from rulepress.formula.types import Value
from rulepress.mirroring import mirrored
from rulepress.model.markdown import MOST_COLUMNS
from rulepress.model.steps import formulas_in
from rulepress.model.system import System, Table, Theme
from rulepress.sheet.arranging.display_fields import BAR_STEPS
from rulepress.sheet.shades import fill_and_ink, shades
from rulepress.sheet.theming.layers import Theming
from rulepress.sheet.theming.looks import LOOKS
from rulepress.sheet.view import MapMark, View

# In the templates `&` stands for one of these. The sheet's outweighs Roll20's own rules (H35).
_SHEET_ROOT = ".ui-dialog .charsheet div.rp-sheet"
_CARD_ROOT = ".sheet-rolltemplate-rulepress"
_PRINT_WEIGHT = ":not(#rp#rp)"  # one id more than an author's rule has
_SHEET_FILES = (
    "base.css",
    "fields.css",
    "blocks.css",
    "lists.css",
    "tracks.css",
    "widgets.css",
    "states.css",
)
_RTL_CARDS = """& .sheet-rp-card { direction: rtl; }
& .sheet-rp-value, & .sheet-rp-detail, & .sheet-rp-die, & .sheet-rp-changes { unicode-bidi: plaintext; }
"""

_SYMBOL = re.compile(r"[A-Za-z0-9!?+=~^#%$.:-]")
_FONT_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9 -]*")
_TAB_ID = re.compile(r"[A-Za-z0-9_]+")
_FILTERED = re.compile(r"eval|cookie|behaviou?r|expression|moz-binding|script|\b(window|parent|this)\b", re.I)


def render_css(templates: Environment, view: View) -> str:
    theme = view.system.theme
    look = LOOKS[theme.look]
    body_font = font_stack(theme.body_font, look.body_font)
    context = {
        "light": shades(theme, dark=False),
        "dark": shades(theme, dark=True),
        "tints": {colour: fill_and_ink(colour) for colour in palette(view.system)},
        "body_font": body_font,
        "heading_font": font_stack(theme.heading_font, look.heading_font or body_font),
        "bar_steps": BAR_STEPS,
        "view": view,
        "wedge": wedge,
        "most_columns": MOST_COLUMNS,
        "legends": view.legends,
        "fill_and_ink": fill_and_ink,
        "longest_narrowed": view.longest_narrowed,
        "tabs": [page.id for page in view.pages],
    }
    # The cards come first, so that nothing newer than chat's CSS parser stands before them (C2).
    files = [("card.css", _CARD_ROOT), *((name, _SHEET_ROOT) for name in _SHEET_FILES)]
    cards, *sheet = (templates.get_template(name).render(context).replace("&", root) for name, root in files)
    if view.system.language.is_rtl:
        cards = mirrored(cards) + _RTL_CARDS.replace("&", _CARD_ROOT)
        # A clock turns the same way in every language.
        sheet = [
            line if "rp-clock" in line else mirrored(line)
            for line in re.split(r"(?m)^(?=\.)", "".join(sheet))
        ]
        sheet.append(templates.get_template("rtl.css").render().replace("&", _SHEET_ROOT))
    theming = Theming(templates, context, view.system)
    paper = templates.get_template("print.css").render().replace("&", _SHEET_ROOT + _PRINT_WEIGHT)
    return "".join(
        (theming.imports(), cards, theming.cards(_CARD_ROOT), *sheet, paper, theming.sheet(_SHEET_ROOT))
    )


def wedge(segments: int) -> str:
    """The outline of a clock's first segment, which reaches past the dial's rim."""
    angles = (step / 4 * math.tau / segments for step in range(5))
    rim = (f"{50 + 80 * math.sin(angle):.0f}% {50 - 80 * math.cos(angle):.0f}%" for angle in angles)
    return f"polygon(50% 50%, {', '.join(rim)})"


def map_legend(table: Table, theme: Theme) -> tuple[MapMark, ...]:
    """The stylesheet draws a map, so a symbol is one character that is safe there, or none."""

    def cell(row: str, column: str, pattern: re.Pattern[str], otherwise: str) -> str:
        written = str(table.rows[row].get(column, ""))
        return written if pattern.fullmatch(written) else otherwise

    return tuple(
        MapMark(table.title(row), cell(row, "colour", COLOUR, theme.accent), cell(row, "symbol", _SYMBOL, ""))
        for row in table.rows
    )


def font_stack(name: str, fallback: str) -> str:
    """A font whose name Roll20's filter would reject gives way to the fallback."""
    usable = _FONT_NAME.fullmatch(name) and not _FILTERED.search(name)
    return f'"{name}", {fallback}' if usable else fallback


def tab_value(tab_id: str, number: int) -> str:
    """What the sheet stores for a tab: its id, unless the stylesheet could not safely hold that."""
    usable = _TAB_ID.fullmatch(tab_id) and not _FILTERED.search(tab_id)
    return tab_id if usable else f"tab-{number}"


def palette(system: System) -> list[str]:
    """Every colour that a formula could give."""
    found = {value for value in _written_values(system) if isinstance(value, str)}
    return sorted({value.lower() for value in found if COLOUR.fullmatch(value)})


def _written_values(system: System) -> Iterator[Value]:
    formulas: list[Expr | None] = [each.formula for each in system.functions.values()]
    for fields in (system.constants, system.attributes, *(rows.fields for rows in system.lists.values())):
        yield from (each.default for each in fields.values())
        formulas += [each.rule for each in fields.values()]
    for action in system.actions.values():
        formulas += [action.card.colour, *(look.colour for look in action.card.dice.values())]
        formulas += formulas_in(action.steps)
    for formula in filter(None, formulas):
        yield from (node.value for node in walk(formula) if isinstance(node, Literal))
    for table in system.tables.values():
        for column in table.columns.values():
            if (column.type.item or column.type).kind == "text":
                cells = (row[column.id] for row in table.rows.values())
                yield from (one for cell in cells for one in (cell if isinstance(cell, tuple) else (cell,)))
