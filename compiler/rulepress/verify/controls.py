"""Where each control is on the sheet, and when it is visible."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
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
MODE = roll20_names.MODE
ADD, MODIFY = "+Add", "Modify"  # stand for a list's own buttons


class Location(Struct, frozen=True):
    """Where one copy of a control is."""

    tab: str = ""  # blank if it is in view on every tab
    flags: tuple[str, ...] = ()  # the `when` fields around it, of the character and of its row
    folded: bool = False  # in a row's details
    modes: frozenset[str] = frozenset("01")  # the values of MODE with which it is in view

    def under(self, flag: str) -> Location:
        if flag == MODE:
            return self.in_mode("edit")
        return replace(self, flags=(*self.flags, flag)) if flag else self

    def in_mode(self, mode: str) -> Location:
        return replace(self, modes=self.modes & {mode_value(mode)}) if mode else self


def mode_value(mode: str) -> str:
    return "1" if mode == "edit" else "0"


class ControlIndex:
    """Finds a control by its list's id and its name: a field's id, `act_<button>`, FOLD, ADD or MODIFY."""

    def __init__(self, sheet: view.View) -> None:
        self._locations: dict[tuple[str, str], list[Location]] = defaultdict(list)
        self.searches: dict[tuple[str, str], view.Search] = {}
        self._locations["", CHARACTER_NAME].append(Location())
        self._index(sheet.banner + sheet.header, "", Location())
        for page in sheet.pages:
            location = Location(page.id if len(sheet.pages) > 1 else "")
            self._index(page.sections, "", reduce(Location.under, page.flags, location))

    def has(self, list_id: str, name: str) -> bool:
        return (list_id, name) in self._locations

    def locations(self, list_id: str, name: str) -> Sequence[Location]:
        return self._locations.get((list_id, name), ())

    def find(self, list_id: str, name: str, shown: Mapping[str, str]) -> Location | None:
        """The visible copy that takes the fewest clicks to reach, given what the sheet and row show."""
        copies = self.locations(list_id, name)
        usable = (
            each for each in copies if each.modes and all(shown.get(flag) != "0" for flag in each.flags)
        )

        def clicks(each: Location) -> tuple[bool, ...]:
            return each.folded, shown.get(MODE, "1") not in each.modes, each.tab not in ("", shown.get(TAB))

        return min(usable, key=clicks, default=None)

    def _index(self, parts: Iterable[view.Part | None], list_id: str, around: Location) -> None:
        for part in filter(None, parts):
            location = around.under(part.when).in_mode(part.mode)
            match part:
                case view.FieldPart(control=control):
                    if control.editable:
                        self._locations[list_id, control.name].append(location)
                    if part.search:
                        self.searches[list_id, control.name] = part.search
                        self._locations[list_id, part.search.box].append(location)
                case view.ActionPart():
                    self._locations[list_id, f"act_{part.button}"].append(location)
                    self._index(part.inputs, list_id, location)
                case view.GroupPart():
                    self._index(part.parts, list_id, location)
                case view.GridPart():
                    self._index((cell for _, cells in part.rows for cell in cells), list_id, location)
                case view.ListPart():
                    self._index_list(part, location)
                case view.TextPart() | view.MapPart():
                    pass
                case _:
                    assert_never(part)

    def _index_list(self, part: view.ListPart, location: Location) -> None:
        folds, row = bool(part.summary and part.details), location.under(part.only)
        if not part.fixed:
            self._locations[part.id, MODIFY].append(location)
            self._locations[("", f"act_{part.adder}") if part.adder else (part.id, ADD)].append(location)
        if part.shower:
            self._locations[part.id, f"act_{part.shower}"].append(row)
        if folds:
            self._locations[part.id, FOLD].append(row.under(part.has_details).in_mode(part.details_mode))
        self._index(part.summary, part.id, row)
        self._index(part.details, part.id, replace(row, folded=folds))
