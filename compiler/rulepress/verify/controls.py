"""Where each control is on the sheet, and when it is visible."""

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
FOLD = roll20_names.ROW_OPEN  # the arrow that shows a row's details
NOTICE = "rp_notice"
TRANSFER = "rp_transfer"  # the box of Export and Import
REPORT = "rp_report"  # what those two have to say
REPLACED = "rp_replaced"  # the character that the last import replaced
ADD = "+Add"  # stands for a list's own buttons


class Location(Struct, frozen=True):
    """Where one copy of a control is."""

    tab: str = ""  # blank if it is in view on every tab
    flags: tuple[str, ...] = ()  # the `when` fields around it, of the character and of its row
    folded: bool = False  # in a row's details

    def under(self, flag: str) -> Location:
        return replace(self, flags=(*self.flags, flag)) if flag else self


class ControlIndex:
    """Finds a control by its list's id and its name: a field's id, `act_<button>`, FOLD or ADD."""

    def __init__(self, sheet: view.View) -> None:
        self._locations: dict[tuple[str, str], list[Location]] = defaultdict(list)
        self._locations["", CHARACTER_NAME].append(Location())
        self._index(sheet.banner + sheet.header, "", Location())
        for page in sheet.pages:
            self._index(page.sections, "", Location(page.id if len(sheet.pages) > 1 else "").under(page.when))

    def has(self, list_id: str, name: str) -> bool:
        return (list_id, name) in self._locations

    def find(self, list_id: str, name: str, shown: Mapping[str, str]) -> Location | None:
        """The visible copy that takes the fewest clicks to reach, given what the sheet and row show."""
        copies = self._locations.get((list_id, name), ())
        usable = (each for each in copies if all(shown.get(flag) != "0" for flag in each.flags))
        return min(usable, key=lambda each: (each.folded, each.tab not in ("", shown.get(TAB))), default=None)

    def _index(self, parts: Iterable[view.Part | None], list_id: str, around: Location) -> None:
        for part in filter(None, parts):
            location = around.under(part.when)
            match part:
                case view.FieldPart(control=control):
                    if control.editable:
                        self._locations[list_id, control.name].append(location)
                case view.ActionPart():
                    self._locations[list_id, f"act_{part.button}"].append(location)
                    self._index(part.inputs, list_id, location)
                case view.GroupPart():
                    self._index(part.parts, list_id, location)
                case view.GridPart():
                    self._index((cell for _, cells in part.rows for cell in cells), list_id, location)
                case view.ListPart():
                    folds = bool(part.summary and part.details)
                    self._locations[part.id, ADD].append(location)
                    if folds:
                        self._locations[part.id, FOLD].append(location)
                    self._index(part.summary, part.id, location)
                    self._index(part.details, part.id, replace(location, folded=folds))
                case view.TextPart() | view.MapPart():
                    pass
                case _:
                    assert_never(part)
