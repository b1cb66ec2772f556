"""Sizes the columns of tables and grids. Rows are laid out one by one, so they must agree in advance."""

from __future__ import annotations

from collections.abc import Sequence

from rulepress.model import layout
from rulepress.model.system import RowList
from rulepress.sheet import view

# In px.
_LETTER, _HEADING_LETTER = 7.5, 7.2
_NUMBER, _MARK, _CLOCK, _HANDLE = 40, 17, 46, 25
_WORDS, _NAME, _WIDEST = 64, 104, 180


def column_of(part: view.Part, item: layout.Item, rows: RowList) -> view.Column:
    heading = ""
    if isinstance(part, view.FieldPart):
        heading = (rows.fields[part.id].short or part.label) if item.label is None else item.label
    elif isinstance(part, view.ActionPart) and part.is_name and rows.title_field:
        heading = rows.fields[rows.title_field].label
    elif isinstance(part, view.TextPart | view.GroupPart):
        heading = item.label or ""
    width, growth = _size(part)
    if (
        isinstance(part, view.FieldPart)
        and part.control.kind == "words"
        and rows.fields[part.id].type.is_number
    ):
        width, growth = _NUMBER * (2 if part.maximum else 1), 0
    if part.span > 1:
        width, growth = width * part.span, min(3, part.span)
    longest = max(map(_letters, heading.split()), default=0)
    return view.Column(
        heading, 4 * round(max(width, min(longest * _HEADING_LETTER + 4, _WIDEST)) / 4), growth, part.mode
    )


def _letters(text: str) -> float:
    """Its length in letters of the usual width."""
    return len(text) + sum(map(text.lower().count, "mw")) / 2


def _size(part: view.Part) -> tuple[float, int]:
    """The width that it needs, and its share of what is left over."""
    if isinstance(part, view.ActionPart) and not part.inputs:
        if part.is_name:
            return _NAME + 2 * _HANDLE * part.aims, 3
        return _letters(part.label) * _LETTER + 24 + _HANDLE * sum(
            map(bool, (part.call, part.aims, part.aim_call))
        ), bool(part.words)
    if isinstance(part, view.GroupPart):
        sizes = [_size(each) for each in part.parts]
        return min(sum(width + 6 for width, _ in sizes), 2 * _WIDEST), 1
    if not isinstance(part, view.FieldPart):
        return _WORDS, 1
    control = part.control
    if part.track:
        return _CLOCK if part.track.shape == "clock" else min(part.track.length, 10) * _MARK + 4, 0
    if part.look == "title":
        return _NAME, 3
    if control.kind in ("number", "figure"):
        return _NUMBER * (2 if part.maximum else 1), 0
    if control.kind == "segments":
        return sum(len(title) * _LETTER + 16 for _, title in control.options), 0
    if control.kind == "select":
        longest = max((len(title) for _, title in control.options), default=0)
        return min(longest * _LETTER + 22, 132) + _NUMBER * bool(part.search), int(longest > 12)
    return (20, 0) if control.kind in ("check", "nothing") else (_WORDS, 1)


def grid_template(rows: Sequence[Sequence[view.Part | None]], count: int, has_labels: bool) -> str:
    """CSS for a grid's columns. Beside names, which take the room, the rest are as narrow as can be."""
    columns: list[list[view.Part]] = [[] for _ in range(count)]
    for cells in rows:
        place = 0
        for cell in cells:
            if cell and cell.span == 1 and place < count:
                columns[place].append(cell)
            place += cell.span if cell else 1
    return " ".join(["fit-content(45%)"] * has_labels + [_grid_column(each, has_labels) for each in columns])


def _grid_column(cells: list[view.Part], has_labels: bool) -> str:
    if cells and all(isinstance(each, view.FieldPart) and each.track for each in cells):
        return "auto"
    if has_labels or not cells or any(_size(each)[1] for each in cells):
        return "minmax(0, 1fr)" if has_labels else "minmax(min-content, 1fr)"
    return "auto"
