"""Makes each move on the sheet and in the engine, then compares them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple, assert_never

from msgspec.structs import replace

from rulepress.engine.character import Character
from rulepress.engine.record import Record, Row
from rulepress.handbook.build import build_handbook
from rulepress.model.dependencies import field_key
from rulepress.model.language import Language
from rulepress.model.system import CHARACTER_NAME, KIND, Field, System
from rulepress.play.build import PLAY_FILE, build_play
from rulepress.sheet.arrange import arrange
from rulepress.sheet.build import build_sheet
from rulepress.sheet.mod import MOD_FILE
from rulepress.tabletop.browser import launch_chromium
from rulepress.tabletop.driver import Options, Tabletop, TabletopError, open_tabletop
from rulepress.verify import moves
from rulepress.verify.controls import NOTICE
from rulepress.verify.findings import Comparison, Coverage, Mismatch, Unplayable
from rulepress.verify.moves import Case, Move
from rulepress.verify.play_page.driver import open_play_page
from rulepress.verify.presses import Presses, Roller
from rulepress.verify.screen import ScreenCheck, check_calls
from rulepress.verify.sheet_driver import NEW_ROW, SheetDriver, submitted_text
from rulepress.verify.transfer import TransferCheck
from rulepress.verify.visibility import VisibilityCheck

NAME = "Hero"  # Roll20 gives every character a name
_OTHER_NAME = "Rival"
_NOTICE = "An upgrade would say here what it changed."


class _Side(NamedTuple):
    """A character, on the tabletop and in the engine."""

    id: str
    character: Character
    screen: ScreenCheck
    transfer: TransferCheck


class Comparator:
    """`play` raises Mismatch where the two differ, or Unplayable before it has changed anything."""

    def __init__(self, tabletop: Tabletop, system: System, files: Mapping[str, str]) -> None:
        sheet = arrange(system)
        self.system = sheet.system
        self.tabletop, self.driver = tabletop, SheetDriver(tabletop, sheet)
        self.visibility = VisibilityCheck(tabletop, sheet)
        self.coverage = Coverage()
        self._files, self._needs_loading = files, True
        self.has_mod = False

    def start(self, title: str = "", options: Options | None = None) -> None:
        """Begins again with a new character."""
        self.case = Case(title or "The sheet differs from the engine", (), options or {})
        self.other: _Side | None = None
        self.presses = Presses(self)
        self._become(self._new_side(NAME))

        def open_sheet(_: Comparison) -> None:
            self.tabletop.configure(**self.case.options)
            if self._needs_loading:
                self._needs_loading = False
                self.tabletop.load(self._files)
            if self.has_mod:
                self.has_mod = False
                self.tabletop.set_mod(False)
            self.tabletop.clear()
            self._become(self._side._replace(id=self.tabletop.new_character(name=NAME)))

        self._act_and_compare(open_sheet)

    def _new_side(self, name: str) -> _Side:
        character = Character(self.system)
        character.set(CHARACTER_NAME, name)
        return _Side("", character, ScreenCheck(character), TransferCheck(self.tabletop, character))

    def _become(self, side: _Side) -> None:
        self._side = side
        self.id, self.character, self._screen, self.transfer = side

    def _switch(self, check: Comparison) -> None:
        """Opening works everything out, so it must find nothing that a button or the Mod left stale."""
        side, self.other = self.other, self._side
        if side is None:
            side = self._new_side(_OTHER_NAME)._replace(id=self.tabletop.new_character(name=_OTHER_NAME))
        else:
            before = self.tabletop.stored(side.id)
            self.tabletop.reopen(side.id)
            for name, now in self.tabletop.stored().items():
                check.same(f"{name}, before its sheet was opened", str(now), str(before.get(name, now)))
        self._become(side)

    def note_move(self, move: Move) -> None:
        """Replaces the move at hand with what was really played."""
        self.case = replace(self.case, moves=(*self.case.moves[:-1], move))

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

    def row(self, list_id: str, row: int) -> Row:
        rows = self.character.rows(list_id)
        if not 0 <= row < len(rows):
            raise Unplayable(f"there is no {moves.row_words(self.system, list_id, row)}")
        return rows[row]

    def _record(self, list_id: str, row: int) -> Record:
        return self.row(list_id, row) if list_id else self.character.state.top

    def _make(self, move: Move, roller: Roller | None, check: Comparison) -> None:
        match move:
            case moves.Edit():
                self._edit(move)
            case moves.CreateRow():
                self._add(move)
            case moves.DeleteRow(list_id, row):
                removed = self.row(list_id, row)
                self.driver.delete(list_id, row)
                self.character.remove_row(removed)
            case moves.DragRow():
                self._drag(move)
            case moves.Press():
                self.presses.on_sheet(move, roller, check)
            case moves.PressInChat():
                self.presses.in_chat(move, roller, check)
            case moves.PressInNewRow(action_id):
                self.presses.in_new_row(self.system.actions[action_id], check)
            case moves.Switch():
                self._switch(check)
            case moves.StartMod():
                if self.has_mod or MOD_FILE not in self._files:
                    raise Unplayable("there is no Mod to start")
                self.has_mod = True
                self.tabletop.set_mod(True)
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
        self._require_own(record, field.id)
        if move.searched:
            box, title = (
                self.driver.controls.searches[move.list_id, field.id].box,
                self.system.tables[field.type.of].title(move.text),
            )
            self.driver.search(box, title, move.list_id, move.row)
        else:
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

    def _require_own(self, record: Record, name: str) -> None:
        state = self.character.state
        if (record.list_id or name in record.fields) and not state.has_field(record, name):
            raise Unplayable(f"a {state.kind} has no `{record.list_id or name}`")

    def _add(self, move: moves.CreateRow) -> None:
        self._require_own(self.character.blank_row(move.list_id), move.name)
        if not move.name:
            if move.outside:
                self._become(self._side._replace(id=self.driver.add_from_outside(move.list_id)))
                self.presses.waiting.clear()  # they name the old id
            else:
                self.driver.add_by_fold(move.list_id)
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
        self.row(move.list_id, move.row)
        self.row(move.list_id, move.to)
        self.driver.drag(move.list_id, move.row, move.to)
        state = self.character.state
        rows = state.rows[move.list_id]
        rows.insert(move.to, rows.pop(move.row))
        state.cache.forget(move.list_id)
        state.settle()


@contextmanager
def comparator_for(
    system: System, files: Mapping[str, str] | None, tabletop: Tabletop | None, play: bool = False
) -> Iterator[Comparator]:
    """Builds the sheet unless `files` is given, and starts Chromium unless `tabletop` is.

    With `play`, it is play.html that is built and opened.
    """
    if files is None and system.language.words:  # the engine's notices are English
        system = replace(system, language=Language(system.language.tag))
    built = build_sheet(system) if files is None else files
    if play and files is None:
        built = {PLAY_FILE: build_play(system, {**built, **build_handbook(system)})}
    if tabletop:
        comparator = Comparator(tabletop, system, built)
        try:
            yield comparator
        finally:
            if comparator.has_mod:
                tabletop.set_mod(False)
        return
    with (
        launch_chromium() as browser,
        open_play_page(browser, built) if play else open_tabletop(browser, {"sheet.html": ""}) as own,
    ):
        yield Comparator(own, system, built)


def _is_one_edit(move: Move) -> bool:
    """Whether the worker is limited to one read and one write for this move."""
    if isinstance(move, moves.CreateRow):
        return not move.outside  # that opens the sheet again
    if isinstance(move, moves.Edit) and move.name == KIND:
        return False  # only the first read tells which kind's fields to read
    if isinstance(move, moves.Edit) and move.searched:
        return False  # storing the pick is a write of its own
    return isinstance(move, moves.Edit | moves.DeleteRow | moves.DragRow)
