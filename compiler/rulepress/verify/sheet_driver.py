"""Uses the sheet's controls as a player does: opens the tab, unfolds the row, then types or clicks."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping

from rulepress.model.dependencies import field_key
from rulepress.model.layout import buttons_with_arguments
from rulepress.model.system import CHARACTER_NAME, Action, Field
from rulepress.roll20 import names as roll20_names
from rulepress.sheet.markup import defaults
from rulepress.sheet.view import View
from rulepress.tabletop.driver import Answer, Tabletop
from rulepress.tabletop.records import Screen
from rulepress.verify.controls import ADD, FOLD, MODE, MODIFY, TAB, ControlIndex, Location
from rulepress.verify.findings import Unplayable
from rulepress.verify.moves import Arguments
from rulepress.verify.screen import rows_on

NEW_ROW = -1  # the index of a row that has been added but not touched


def submitted_text(field: Field, text: str) -> str:
    """What a control submits to Roll20."""
    return text if field.multiline else text.replace("\n", " ")


def button_of(action: Action, given: Arguments = ()) -> str:
    return f"act_{roll20_names.button(action.id, given)}"


def _new_row(sheet: View, list_id: str, stored: Mapping[str, str]) -> dict[str, str]:
    """What an untouched row shows. A box that follows a formula holds a blank, and so is clear."""
    boxes = (each.id for each in sheet.system.fields(list_id).values() if each.kind == "boolean")
    return {**stored, **{name: stored[name] or "0" for name in boxes}}


class SheetDriver:
    def __init__(self, tabletop: Tabletop, sheet: View) -> None:
        self.tabletop = tabletop
        self.controls = ControlIndex(sheet)
        self.screen = Screen({}, {})
        self._new_rows = {list_id: _new_row(sheet, list_id, row) for list_id, row in defaults(sheet).items()}
        self._imported, self._pages = 0, sheet.pages
        self._arguments: dict[str, list[Arguments]] = defaultdict(list)
        for item in buttons_with_arguments(sheet.system.layout):
            self._arguments[item.id].append(item.given)

    def shown(self, list_id: str = "", row: int = 0) -> Mapping[str, str]:
        """What the top level or a row showed when the screen was last read."""
        if not list_id:
            return self.screen.attributes
        return self._new_rows[list_id] if row == NEW_ROW else rows_on(self.screen, list_id)[row].fields

    def locate(self, name: str, list_id: str = "", row: int = 0) -> Location | None:
        """Where a control can be reached now. Unfolding a new row would touch it, so that is ruled out."""
        shown = {**self.screen.attributes, **self.shown(list_id, row)} if list_id else self.screen.attributes
        location = self.controls.find(list_id, name, shown)
        is_unreachable = (
            row == NEW_ROW and location and (location.folded or not self._adds_beside(location, list_id))
        )
        return None if is_unreachable else location

    def _adds_beside(self, location: Location, list_id: str) -> bool:
        """An untouched row is lost if the sheet changes around it."""
        add = self.controls.find(list_id, ADD, {**self.screen.attributes, TAB: location.tab})
        return add is not None and add.tab in ("", location.tab) and add.modes >= location.modes

    def buttons_of(self, action: Action) -> list[Arguments]:
        """What each of the action's buttons passes."""
        return [
            each
            for each in [(), *self._arguments[action.id]]
            if self.controls.has(action.list, button_of(action, each))
        ]

    def go_to(self, name: str, list_id: str = "", row: int = 0) -> str | None:
        """Brings a control into view, adding the row if it is NEW_ROW. Returns the row's id."""
        location = self.locate(name, list_id, row)
        if location is None:
            raise Unplayable(f"`{field_key(list_id, name)}` is hidden, or not on the sheet")
        self._turn_to(location)
        if not list_id:
            return None
        if row == NEW_ROW:
            return self.tabletop.add_row(roll20_names.section(list_id))
        row_id = rows_on(self.screen, list_id)[row].id
        if location.folded and self.shown(list_id, row).get(FOLD) != "1":
            self.tabletop.type(FOLD, True, row_id)
            self.tabletop.calls(clear=True)
        return row_id

    def _turn_to(self, location: Location) -> None:
        shown = self.screen.attributes
        if shown.get(MODE, "1") not in location.modes:
            shown = {**shown, MODE: min(location.modes)}
            self.tabletop.type(MODE, shown[MODE])
        has_tab_bar = sum(all(shown.get(flag) != "0" for flag in page.flags) for page in self._pages) > 1
        if has_tab_bar and location.tab not in ("", shown.get(TAB)):
            self.tabletop.type(TAB, location.tab)
        if shown is not self.screen.attributes or location.tab not in ("", shown.get(TAB)):
            self.tabletop.calls(clear=True)

    def search(self, box: str, text: str, list_id: str, row: int) -> None:
        self.tabletop.type(box, text, self.go_to(box, list_id, row))

    def type(self, field: Field, text: str, list_id: str, row: int) -> None:
        row_id = self.go_to(field.id, list_id, row)
        self.tabletop.type(field.id, submitted_text(field, text), row_id)

    def set_from_outside(self, field: Field, text: str, list_id: str, row: int) -> None:
        name = field.id
        if list_id:
            name = f"{roll20_names.section(list_id)}_{rows_on(self.screen, list_id)[row].id}_{name}"
        # A bar would read a leading sign as an adjustment.
        signed = field.type.is_number and re.fullmatch(r"[+-][\d.]+", text)
        self.set_bar(name, f"{text}e0" if signed else text)

    def set_bar(self, name: str, text: str) -> None:
        self.tabletop.link_bar(1, name)
        self.tabletop.set_bar(1, text)

    def add_by_fold(self, list_id: str) -> None:
        row_id = self.go_to(FOLD, list_id, NEW_ROW)
        self.screen = self.tabletop.screen()
        row = next(each for each in rows_on(self.screen, list_id) if each.id == row_id)
        self.tabletop.type(FOLD, row.fields[FOLD] != "1", row_id)

    def add_from_outside(self, list_id: str) -> str:
        """Stores a blank row while the sheet is closed, in a copy of the character whose id it gives."""
        self._imported += 1
        name = f"{roll20_names.section(list_id)}_-zRow{self._imported:015}_{FOLD}"
        return self.tabletop.new_character(
            {**self.tabletop.stored(), name: "1"}, self.shown()[CHARACTER_NAME]
        )

    def delete(self, list_id: str, row: int) -> None:
        row_id = self.go_to(MODIFY, list_id, row)
        self.tabletop.delete_row(roll20_names.section(list_id), str(row_id))

    def drag(self, list_id: str, row: int, to: int) -> None:
        self.go_to(MODIFY, list_id, row)
        order = [each.id for each in rows_on(self.screen, list_id)]
        order.insert(to, order.pop(row))
        self.tabletop.reorder(roll20_names.section(list_id), order)

    def press(
        self,
        action: Action,
        given: Arguments,
        row: int,
        dice: Iterable[int],
        answers: Iterable[Answer],
        targets: list[str] | None = None,
    ) -> None:
        """With `targets`, it is the crosshair that is pressed."""
        row_id = self.go_to(button_of(action, given), action.list, row)
        name = roll20_names.button(action.id, given)
        self.tabletop.press(
            roll20_names.aimed(name) if targets else name, row_id, dice, answers, targets=targets or []
        )
