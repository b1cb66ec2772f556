"""Arranges a grid."""

from __future__ import annotations

from msgspec.structs import replace

from rulepress.model import layout
from rulepress.sheet import view
from rulepress.sheet.arranging.cell_widths import grid_template
from rulepress.sheet.arranging.scope import ArrangePart, Scope


def arrange_grid(item: layout.GridItem, scope: Scope, arrange_part: ArrangePart) -> view.GridPart:
    has_labels = not all(any(map(_takes_label, cells)) for _, cells in item.rows)
    rows = tuple(
        (
            label * has_labels,
            tuple(
                arrange_part(replace(cell, label=label) if _takes_label(cell) else cell, scope, "cells")
                if cell
                else None
                for cell in cells
            ),
        )
        for label, cells in item.rows
    )
    template, grids = (
        grid_template([cells for _, cells in rows], len(item.columns), has_labels),
        scope.sheet.grids,
    )
    grids += [template] * (template not in grids)
    return view.GridPart(
        label=item.label or "",
        columns=item.columns,
        rows=rows,
        has_labels=has_labels,
        key=grids.index(template) + 1,
        across=item.across,
    )


def _takes_label(cell: layout.Item | None) -> bool:
    return isinstance(cell, layout.ActionItem) and cell.is_name and cell.label is None and not cell.words
