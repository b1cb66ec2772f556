"""Where each control is on the sheet, and what must hold for a player to get at it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import assert_never

from msgspec import Struct
from msgspec.structs import replace

from rulepress.model.system import CHARACTER_NAME
from rulepress.roll20 import names as roll20_names
from rulepress.sheet import view

TAB = "rp_tab"
FOLD = roll20_names.ROW_OPEN
ADD = "+Add"  # stands for a list's own buttons


class Spot(Struct, frozen=True):
    """One copy of a control."""

    tab: str = ""  # blank if it is in view on every tab
    flags: tuple[str, ...] = ()  # the `when` fields around it, of the character and of its row
    folded: bool = False  # in a row's details

    def under(self, flag: str) -> Spot:
        return replace(self, flags=(*self.flags, flag)) if flag else self


class Reach:
    """Controls go by their list's id and their own name: a field's id, `act_<button>`, FOLD or ADD."""

    def __init__(self, sheet: view.View) -> None:
        self._spots: dict[tuple[str, str], list[Spot]] = defaultdict(list)
        self._spots["", CHARACTER_NAME].append(Spot())
        self._survey(sheet.header, "", Spot())
        for page in sheet.pages:
            self._survey(page.sections, "", Spot(page.id if len(sheet.pages) > 1 else "").under(page.when))

    def has(self, list_id: str, name: str) -> bool:
        return (list_id, name) in self._spots

    def find(self, list_id: str, name: str, shown: Mapping[str, str]) -> Spot | None:
        """The copy that is least trouble to get to, given what the sheet and the row now show."""
        spots = self._spots.get((list_id, name), ())
        usable = (spot for spot in spots if all(shown.get(flag) != "0" for flag in spot.flags))
        return min(usable, key=lambda spot: (spot.folded, spot.tab not in ("", shown.get(TAB))), default=None)

    def _survey(self, parts: Iterable[view.Part | None], list_id: str, around: Spot) -> None:
        for part in filter(None, parts):
            spot = around.under(part.when)
            match part:
                case view.FieldPart(control=control):
                    if control.editable:
                        self._spots[list_id, control.name].append(spot)
                case view.ActionPart():
                    self._spots[list_id, f"act_{part.button}"].append(spot)
                    self._survey(part.inputs, list_id, spot)
                case view.GroupPart():
                    self._survey(part.parts, list_id, spot)
                case view.GridPart():
                    self._survey((cell for _, cells in part.rows for cell in cells), list_id, spot)
                case view.ListPart():
                    folds = bool(part.summary and part.details)
                    self._spots[part.id, ADD].append(spot)
                    if folds:
                        self._spots[part.id, FOLD].append(spot)
                    self._survey(part.summary, part.id, spot)
                    self._survey(part.details, part.id, replace(spot, folded=folds))
                case view.TextPart() | view.MapPart():
                    pass
                case _:
                    assert_never(part)
