"""Makes each move on the sheet and in the engine, then compares them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import assert_never

from msgspec.structs import replace

from rulepress.engine.character import Character
from rulepress.engine.dice_cup import DiceCup
from rulepress.engine.outcome import Outcome, Refused
from rulepress.engine.record import Record, Row
from rulepress.formula.nodes import OWN_ROW
from rulepress.model.dependencies import field_key
from rulepress.model.system import CHARACTER_NAME, Action, Field, System
from rulepress.sheet.arrange import arrange
from rulepress.sheet.build import build_sheet
from rulepress.tabletop.browser import launch_chromium
from rulepress.tabletop.driver import Options, Tabletop, TabletopError, open_tabletop
from rulepress.tabletop.records import Message
from rulepress.verify import chat, moves, prompts
from rulepress.verify.controls import NOTICE
from rulepress.verify.findings import Comparison, Coverage, Mismatch, Unplayable
from rulepress.verify.moves import Case, Move
from rulepress.verify.screen import ScreenCheck, check_calls
from rulepress.verify.sheet_driver import NEW_ROW, SheetDriver, button_of, submitted_text
from rulepress.verify.transfer import TransferCheck
from rulepress.verify.visibility import VisibilityCheck

NAME = "Hero"  # Roll20 gives every character a name
_SPARE_DICE = 100
_NOTICE = "An upgrade would say here what it changed."

Roller = Callable[[int], int]
"""Gives the face of a die with so many sides."""


class _RecordingCup(DiceCup):
    """Keeps the faces, even of a roll that ends in a refusal."""

    def __init__(self, roller: Roller) -> None:
        super().__init__()
        self._roller = roller
        self.rolled: list[int] = []

    def roll(self, sides: int) -> int:
        self.rolled.append(self._roller(sides))
        return self.rolled[-1]


class Comparator:
    """`play` raises Mismatch where the two differ, or Unplayable before it has changed anything."""

    def __init__(self, tabletop: Tabletop, system: System, files: Mapping[str, str]) -> None:
        sheet = arrange(system)
        self.system = sheet.system
        self.tabletop, self.driver = tabletop, SheetDriver(tabletop, sheet)
        self.visibility = VisibilityCheck(tabletop, sheet)
        self.coverage = Coverage()
        self._files, self._needs_loading = files, True

    def start(self, title: str = "", options: Options | None = None) -> None:
        """Begins again with a new character."""
        self.case = Case(title or "The sheet differs from the engine", (), options or {})
        self.character = Character(self.system)
        self.character.set(CHARACTER_NAME, NAME)
        self.result: Outcome | Refused | None = None  # of the last press
        self._screen = ScreenCheck(self.character)
        self.transfer = TransferCheck(self.tabletop, self.character)

        def open_sheet(_: Comparison) -> None:
            self.tabletop.configure(**self.case.options)
            if self._needs_loading:
                self._needs_loading = False
                self.tabletop.load(self._files)
            self.tabletop.clear()
            self.tabletop.new_character(name=NAME)

        self._act_and_compare(open_sheet)

    def play(self, move: Move, roller: Roller | None = None) -> None:
        """`roller` supplies a press's dice in place of the move's own."""
        if self.case.moves and isinstance(self.case.moves[-1], moves.PressInNewRow):
            raise Unplayable("the engine cannot follow a press in an untouched row; start again")
        if self._changes_nothing(move):
            return
        earlier = self.case
        self.case = replace(earlier, moves=(*earlier.moves, move))
        try:
            self._act_and_compare(lambda check: self._make(move, roller, check), move)
        except ValueError:
            self.case = earlier
            raise
        self.coverage.moves += 1

    def _act_and_compare(self, act: Callable[[Comparison], None], move: Move | None = None) -> None:
        check = Comparison(self.coverage)
        try:
            act(check)
            screen, calls, faults = self.tabletop.review()
            self.driver.screen = screen
            if not isinstance(move, moves.PressInNewRow):
                self._screen.compare(screen, check)
            check_calls(calls, check, edit=move is not None and _is_one_edit(move))
            problems = "; ".join(map(str, faults))
            check.require(not problems, "Problems on the tabletop", "none", problems)
            if not check.differences:
                self.visibility.look(screen, check)
        except TabletopError as error:
            self._needs_loading = True
            check.require(False, "Using the sheet", "that the move can be made", error)
        if check.differences:
            raise Mismatch(self.system, self.case, check.differences)

    def _changes_nothing(self, move: Move) -> bool:
        """Entering what a field already shows is no edit in Roll20."""
        if not isinstance(move, moves.Edit):
            return False
        self._record(move.list_id, move.row)
        text = move.text if move.outside else submitted_text(self._field(move), move.text)
        return self.driver.shown(move.list_id, move.row).get(move.name) == text

    def _field(self, move: moves.Edit | moves.CreateRow) -> Field:
        return moves.fields_on_sheet(self.system, move.list_id)[move.name]

    def _row(self, list_id: str, row: int) -> Row:
        rows = self.character.rows(list_id)
        if not 0 <= row < len(rows):
            raise Unplayable(f"there is no {moves.row_words(self.system, list_id, row)}")
        return rows[row]

    def _record(self, list_id: str, row: int) -> Record:
        return self._row(list_id, row) if list_id else self.character.state.top

    def _make(self, move: Move, roller: Roller | None, check: Comparison) -> None:
        match move:
            case moves.Edit():
                self._edit(move)
            case moves.CreateRow():
                self._add(move)
            case moves.DeleteRow(list_id, row):
                removed = self._row(list_id, row)
                self.driver.delete(list_id, row)
                self.character.remove_row(removed)
            case moves.DragRow():
                self._drag(move)
            case moves.Press():
                self._press(move, roller, check)
            case moves.PressInNewRow(action_id):
                action = self.system.actions[action_id]
                self.driver.press(action, NEW_ROW, [1] * _SPARE_DICE, [...] * len(action.inputs))
                chat.check_cards_are_complete(self.character, action, self._read_chat(check), check)
            case moves.Reopen():
                self.tabletop.reopen()
            case moves.LookAround():
                self.visibility.look_around(self.driver.screen, check)
            case moves.Notify():
                self._screen.notice = _NOTICE
                self.driver.set_bar(NOTICE, _NOTICE)
            case moves.Dismiss():
                if not self._screen.notice:
                    raise Unplayable("there is no notice")
                self._screen.notice = ""
                self.tabletop.press("rp-dismiss")
            case moves.Export():
                self.transfer.export(check)
            case moves.Save():
                self.transfer.save(check)
            case moves.OfferReplaced():
                self.transfer.offer_replaced(check)
            case moves.Import():
                self.transfer.paste_and_import(move, check)
            case _:
                assert_never(move)

    def _edit(self, move: moves.Edit) -> None:
        field, record = self._field(move), self._record(move.list_id, move.row)
        enter = self.driver.set_from_outside if move.outside else self.driver.type
        enter(field, move.text, move.list_id, move.row)
        text = move.text if move.outside else submitted_text(field, move.text)
        if not field.derived:  # the sheet must put such a one right
            self._note_edit(record, field, text)

    def _note_edit(self, record: Record, field: Field, text: str) -> None:
        self.coverage.typed[field_key(record.list_id, field.id)] += 1
        if field.id in record.fields:
            record.edit(field.id, text, keeps_unreadable=True)
        else:
            self._screen.note_form(record, field, text)
        self.character.state.settle()

    def _add(self, move: moves.CreateRow) -> None:
        if not move.name:
            (self.driver.add_from_outside if move.outside else self.driver.add_by_fold)(move.list_id)
            self.character.add_row(move.list_id)
            return
        field = self._field(move)
        text = submitted_text(field, move.text)
        if text == self.driver.shown(move.list_id, NEW_ROW)[field.id]:
            raise Unplayable(f"a new row already shows that in `{field.id}`, so it would not be stored")
        self.driver.type(field, move.text, move.list_id, NEW_ROW)
        state = self.character.state
        self._note_edit(state.append(self.character.blank_row(move.list_id)), field, text)

    def _drag(self, move: moves.DragRow) -> None:
        self._row(move.list_id, move.row)
        self._row(move.list_id, move.to)
        self.driver.drag(move.list_id, move.row, move.to)
        state = self.character.state
        rows = state.rows[move.list_id]
        rows.insert(move.to, rows.pop(move.row))
        state.cache.forget(move.list_id)
        state.settle()

    def _press(self, move: moves.Press, roller: Roller | None, check: Comparison) -> None:
        action, character = self.system.actions[move.action], self.character
        self._record(action.list, move.row)
        asked = prompts.asked_inputs(character, action)
        if not self.driver.locate(button_of(action), action.list, move.row):
            raise Unplayable(f"the button for `{action.id}` is hidden, or not on the sheet")
        if move.cancel:
            if not asked:
                raise Unplayable(f"`{action.id}` asks nothing that could be cancelled")
            self.driver.press(action, move.row, (), [None])
            check.same("Cards in chat", [], [message.text for message in self.tabletop.chat(clear=True)])
            self.tabletop.prompts(clear=True)
            return
        answers = {each.id: move.answers[each.id] for each in asked if each.id in move.answers}
        replies = prompts.replies(character, asked, answers)
        choices = {each.id: len(prompts.options_of(character, each)) for each in asked}
        cup = _RecordingCup(roller or _replaying(move.dice))
        try:
            self.result = character.do(action.id, {**self._given(action, move.row), **answers}, dice=cup)
            self.coverage.performed[action.id] += 1
        except Refused as refusal:
            self.result = refusal
            self.coverage.refused[action.id] += 1
        played = replace(move, answers=answers, dice=tuple(cup.rolled))
        self.case = replace(self.case, moves=(*self.case.moves[:-1], played))
        self.driver.press(action, move.row, cup.rolled, replies)
        chat.compare_chat(character, action, self.result, cup.rolled, self._read_chat(check), check)
        prompts.compare_prompts(character, choices, action, self.tabletop.prompts(clear=True), check)
        turns = self.tabletop.tracker()
        chat.compare_tracker(action, self.result, turns, check)
        if turns:
            # Only `clear` empties the tracker, and it drops the problems too.
            check.same("Problems on the tabletop", [], list(map(str, self.tabletop.problems())))
            check_calls(self.tabletop.calls(), check, edit=False)
            self.tabletop.clear()

    def _read_chat(self, check: Comparison) -> list[Message]:
        messages = self.tabletop.chat(hidden=True)
        self.visibility.look_at_cards(messages, check)
        self.tabletop.chat(clear=True)
        return messages

    def _given(self, action: Action, row: int) -> dict[str, object]:
        """The inputs that are not asked for: the button's row, and what the form holds."""
        given: dict[str, object] = {OWN_ROW: self._row(action.list, row)} if action.list else {}
        shown = self.driver.shown(action.list, row)
        for each in action.inputs.values():
            if action.form and each.kind != "row":
                given[each.id] = shown[action.form_field(each).id]
        return given


@contextmanager
def comparator_for(
    system: System, files: Mapping[str, str] | None, tabletop: Tabletop | None
) -> Iterator[Comparator]:
    """Builds the sheet unless `files` is given, and starts Chromium unless `tabletop` is."""
    built = build_sheet(system) if files is None else files
    if tabletop:
        yield Comparator(tabletop, system, built)
        return
    with launch_chromium() as browser, open_tabletop(browser, {"sheet.html": ""}) as own:
        yield Comparator(own, system, built)


def _is_one_edit(move: Move) -> bool:
    """Whether the worker is limited to one read and one write for this move."""
    if isinstance(move, moves.CreateRow):
        return not move.outside  # that opens the sheet again
    return isinstance(move, moves.Edit | moves.DeleteRow | moves.DragRow)


def _replaying(faces: tuple[int, ...]) -> Roller:
    """A shortened case may roll other dice than the long one did, so faces are made to fit."""
    left = iter(faces)
    return lambda sides: min(next(left, 1), sides)
