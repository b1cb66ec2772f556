"""One character, played on the built sheet and in the engine at once. See docs/verify.md."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from fractions import Fraction
from typing import Unpack

from msgspec.structs import replace

from rulepress.engine.character import Character
from rulepress.engine.dice_cup import DiceCup
from rulepress.engine.outcome import CardLine, Outcome, Refused
from rulepress.engine.record import Row, read_entry, text_of
from rulepress.formula.nodes import OWN_ROW
from rulepress.formula.types import Value
from rulepress.model.action_calls import check_input_names, find_action
from rulepress.model.system import Field, System
from rulepress.model.values import BadValue
from rulepress.roll20.stored_text import stored_text
from rulepress.sheet.formatting.marks import unmarked
from rulepress.tabletop.driver import Options, Tabletop
from rulepress.verify import moves
from rulepress.verify.comparator import Comparator, comparator_for
from rulepress.verify.controls import ADD, FOLD
from rulepress.verify.sheet_driver import NEW_ROW, button_of, submitted_text


class SideBySide:
    """Each method acts on both, compares them, and raises Mismatch if they differ.

    Names and values are as the engine's Character takes them. A field that has no control in view is set as
    a token bar or a Mod would set it; a button that is not in view raises Unplayable.
    """

    def __init__(self, comparator: Comparator) -> None:
        self._comparator = comparator

    @property
    def character(self) -> Character:
        """The engine's side, for reading."""
        return self._comparator.character

    @property
    def tabletop(self) -> Tabletop:
        """The sheet's side, for reading and for screenshots."""
        return self._comparator.tabletop

    def __getitem__(self, name: str) -> Value:
        return self.character[name]

    def new_character(self, **options: Unpack[Options]) -> None:
        self._comparator.start(options=options)

    def type(self, name: str, value: object, row: Row | None = None) -> None:
        """Enters a value in an attribute, or in a field of `row`."""
        self._enter((row or self.character.state.top).editable(name), value, row)

    def add_row(self, list_id: str, values: Mapping[str, object] | None = None) -> Row:
        blank, driver = self.character.blank_row(list_id), self._comparator.driver
        edits = [(blank.editable(name), value) for name, value in (values or {}).items()]
        before = self.character.rows(list_id)
        move = moves.CreateRow(list_id, outside=not driver.locate(FOLD, list_id, NEW_ROW))
        for field, value in edits:
            text = self._text(field, value)
            changes = submitted_text(field, text) != driver.shown(list_id, NEW_ROW)[field.id]
            if changes and driver.locate(field.id, list_id, NEW_ROW) and driver.locate(ADD, list_id, NEW_ROW):
                move = moves.CreateRow(list_id, field.id, text)
                break
        self._comparator.play(move)
        row = next(each for each in self.character.rows(list_id) if each not in before)
        for field, value in edits:
            if field.id != move.name:
                self._enter(field, value, row)
        return row

    def delete_row(self, row: Row) -> None:
        self._comparator.play(moves.DeleteRow(row.list_id, self._index_of(row)))

    def drag_row(self, row: Row, to: int) -> None:
        """`to` counts from 0."""
        self._comparator.play(moves.DragRow(row.list_id, self._index_of(row), to))

    def press(
        self,
        action: str,
        inputs: Mapping[str, object] | None = None,
        *,
        dice: DiceCup | Iterable[int] = (),
        aimed: bool = False,
    ) -> Outcome:
        """Fills in the form or answers the prompts. Raises Refused if both sides refuse alike.

        `aimed` picks the other character as the target.
        """
        found, inputs = find_action(self.character.system.actions, action), inputs or {}
        check_input_names(found, inputs)
        row = self._find(found.list, inputs[OWN_ROW]) if found.list else None
        on_sheet = moves.fields_on_sheet(self.character.system, found.list)
        answers = {}
        for field in found.inputs.values():
            given = inputs.get(field.id)
            if field.kind != "row" and found.form:
                box = on_sheet[found.form_field(field).id]
                self._enter(box, field.default if given is None else given, row)
            elif given is not None and field.kind == "row":
                answers[field.id] = f"#{self._index_of(self._find(field.type.of, given)) + 1}"
            elif given is not None:
                answers[field.id] = self._text(field, given)
        cup = dice if isinstance(dice, DiceCup) else DiceCup(dice, seed=0)
        driver, index = self._comparator.driver, self._index_of(row)
        usable = (
            each
            for each in driver.buttons_of(found)
            if dict(each).items() <= answers.items()
            and driver.locate(button_of(found, each), found.list, index)
        )
        self._comparator.play(
            moves.Press(found.id, index, answers, given=max(usable, key=len, default=()), aimed=aimed),
            cup.face,
        )
        return self._result()

    def press_in_chat(
        self, action: str, inputs: Mapping[str, object] | None = None, *, dice: DiceCup | Iterable[int] = ()
    ) -> Outcome:
        """Presses the oldest unused button of an action that was sent or offered."""
        found, cup = (
            find_action(self.character.system.actions, action),
            dice if isinstance(dice, DiceCup) else DiceCup(dice, seed=0),
        )
        answers = {
            name: self._text(found.inputs[name], given)
            for name, given in (inputs or {}).items()
            if name in found.inputs
        }
        self._comparator.play(moves.PressInChat(found.id, answers), cup.face)
        return self._result()

    def switch(self) -> None:
        """Opens the other character, which is new the first time."""
        self._comparator.play(moves.Switch())

    def start_mod(self) -> None:
        self._comparator.play(moves.StartMod())

    def _result(self) -> Outcome:
        result = self._comparator.presses.result
        if isinstance(result, Refused):
            raise result
        assert result is not None
        return _without_marks(result)

    def reopen(self) -> None:
        self._comparator.play(moves.Reopen())

    def export(self) -> str:
        """Presses Export, and copies and returns the text."""
        self._comparator.play(moves.Export())
        return self._comparator.transfer.copied

    def save(self) -> str:
        """Copies and returns the JSON that the engine saves."""
        self._comparator.play(moves.Save())
        return self._comparator.transfer.copied

    def previous_character(self) -> str:
        """Presses Previous character, and copies and returns the text."""
        self._comparator.play(moves.OfferReplaced())
        return self._comparator.transfer.copied

    def import_copied(self, *, twice: bool = False) -> None:
        """Pastes what was last copied and presses Import. The character then has new rows."""
        self._comparator.play(moves.Import(twice=twice))

    def look_around(self) -> None:
        """Checks that all of every tab and row can be seen and used."""
        self._comparator.play(moves.LookAround())

    def _enter(self, field: Field, value: object, row: Row | None) -> None:
        driver, text = self._comparator.driver, self._text(field, value)
        list_id, index = row.list_id if row else "", self._index_of(row)
        if field.follow and field.type.is_number and text == driver.shown(list_id, index).get(field.id):
            text += "0" if "." in text else ".0"  # or Roll20 would see no edit, and it would go on following
        outside = not driver.locate(field.id, list_id, index)
        self._comparator.play(moves.Edit(field.id, text, list_id, index, outside))

    def _text(self, field: Field, value: object) -> str:
        if field.kind in ("boolean", "choice"):
            read = read_entry(field, value, self.character.system)
            return stored_text(self.character.system, field, field.default if read is None else read)
        return text_of(value) if isinstance(value, Fraction | tuple) else "" if value is None else str(value)

    def _find(self, list_id: str, given: object) -> Row:
        return given if isinstance(given, Row) else self.character.find_row(list_id, str(given))

    def _index_of(self, row: Row | None) -> int:
        if row is None:
            return 0
        if not self.character.state.holds(row):
            raise BadValue(f"that row is not in this character's {row.list_id}")
        return self.character.rows(row.list_id).index(row)


def _without_marks(outcome: Outcome) -> Outcome:
    """The sheet's copy of the rules marks formatted text, which is no business of the caller's."""
    card = outcome.card
    lines = tuple(CardLine(*map(unmarked, line)) for line in card.lines)
    card = replace(card, lines=lines, text=unmarked(card.text), notes=tuple(map(unmarked, card.notes)))
    return replace(outcome, card=card, secrets=tuple(map(unmarked, outcome.secrets)))


@contextmanager
def side_by_side(
    system: System,
    *,
    files: Mapping[str, str] | None = None,
    tabletop: Tabletop | None = None,
    **options: Unpack[Options],
) -> Iterator[SideBySide]:
    """Opens a new character. `files` replaces a fresh build, and `tabletop` a new Chromium."""
    with comparator_for(system, files, tabletop) as comparator:
        comparator.start(options=options)
        yield SideBySide(comparator)
