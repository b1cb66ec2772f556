"""Exports and imports on the sheet, and checks each text by reading it with the engine."""

from __future__ import annotations

from pathlib import Path
from tempfile import TemporaryDirectory

from rulepress.engine.character import Character
from rulepress.engine.character_file import load_character, save_character
from rulepress.engine.record import Record
from rulepress.model.system import CHARACTER_NAME, Field, System
from rulepress.problems import ContentError
from rulepress.roll20.stored_text import stored_text
from rulepress.tabletop.driver import Tabletop
from rulepress.verify import moves
from rulepress.verify.controls import REPLACED, REPORT, TRANSFER
from rulepress.verify.findings import Comparison, Unplayable

Facts = dict[str, object]
"""All that a character's text must carry, each fact under the words for it."""


class TransferCheck:
    def __init__(self, tabletop: Tabletop, character: Character) -> None:
        self._tabletop, self._character, self._system = tabletop, character, character.system
        self.copied = ""  # what the player would paste
        self._replaced: Facts = {}

    @property
    def has_replaced(self) -> bool:
        return bool(self._replaced)

    def export(self, check: Comparison) -> None:
        shown = self._press("rp-export", "Exported", check)
        self._copy(shown[TRANSFER], "the export", _facts(self._character), check)

    def save(self, check: Comparison) -> None:
        with TemporaryDirectory() as folder:
            path = Path(folder, "character.json")
            save_character(self._character, path)
            self._copy(path.read_text("utf-8"), "the engine's file", _facts(self._character), check)

    def offer_replaced(self, check: Comparison) -> None:
        if not self._replaced:
            raise Unplayable("no import has replaced a character")
        shown = self._press("rp-replaced", "The box holds", check)
        self._copy(shown[TRANSFER], "the previous character", self._replaced, check)

    def paste_and_import(self, move: moves.Import, check: Comparison) -> None:
        """The caller then compares the screen with the engine's character, which this replaces."""
        if not self.copied:
            raise Unplayable("nothing has been exported or saved")
        text = self.copied[: len(self.copied) // 2] if move.cut_short else self.copied
        text = text.replace("\n", "")  # Chromium types each line by itself, which is slow
        self._tabletop.type(TRANSFER, text)
        report = "Nothing was imported" if move.cut_short else "Imported"
        shown = self._press("rp-import", report, check, times=1 + move.twice)
        if move.cut_short:
            check.require(shown[TRANSFER] == text, "The box after a refusal", "as pasted", "changed")
            return
        check.require(not shown[TRANSFER], "The box after Import", "empty", "not empty")
        character, before = self._character, _facts(self._character)
        name = character[CHARACTER_NAME]
        character.state = _read(self._system, text).state  # with nothing to undo
        character.set(CHARACTER_NAME, character[CHARACTER_NAME] or name)
        if _facts(character) != before:
            self._replaced = before
        if self._replaced:
            self._compare(shown[REPLACED], "the previous character", self._replaced, check)

    def _press(self, button: str, report: str, check: Comparison, times: int = 1) -> dict[str, str]:
        self._tabletop.press(button, times=times)
        shown = dict.fromkeys((TRANSFER, REPORT, REPLACED), "") | self._tabletop.screen().attributes
        found = shown[REPORT]
        check.require(
            found.startswith(report), "The report of Export and Import", f"'{report}…'", repr(found)
        )
        return shown

    def _copy(self, text: str, source: str, expected: Facts, check: Comparison) -> None:
        self._compare(text, source, expected, check)
        self.copied = text

    def _compare(self, text: str, source: str, expected: Facts, check: Comparison) -> None:
        try:
            found = _facts(_read(self._system, text))
        except ContentError as error:
            faults = "; ".join(problem.message for problem in error.problems) if text else "nothing"
            check.require(False, f"The text of {source}", "a character that the engine reads", faults)
            return
        for what in expected | found:
            check.same(f"In {source}: {what}", expected.get(what), found.get(what))


def _read(system: System, text: str) -> Character:
    with TemporaryDirectory() as folder:
        path = Path(folder, "character.json")
        path.write_text(text, encoding="utf-8")
        return load_character(system, path)


def _facts(character: Character) -> Facts:
    system, state = character.system, character.state
    facts: Facts = {}
    places: list[tuple[Record, str]] = [(state.top, "")]
    for list_id, rows in state.rows.items():
        label = system.lists[list_id].label
        facts[f"Rows in {label}"] = len(rows)
        facts[f"Entries offered to {label}"] = list(state.filled.get(list_id, {}).items())
        places += [
            (row, f" in {moves.row_words(system, list_id, number)}") for number, row in enumerate(rows)
        ]
    for record, place in places:
        for field in record.fields.values():
            if not field.derived:
                facts[f"{field.label} ({field.id}){place}"] = _entry(system, record, field)
    return facts


def _entry(system: System, record: Record, field: Field) -> str:
    entered = record.entered.get(field.id)
    text = (entered and entered.typed) or stored_text(system, field, record[field.id])
    # A fleeting edit to the formula's own value changes nothing, now or later.
    follows = not entered or (
        not field.keep_edits and not entered.typed and entered.value == entered.basis[0]
    )
    return f"{text} (following its formula)" if field.follow and follows else text
