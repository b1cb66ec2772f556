"""What a player can do to a sheet, as data that can be replayed, and its description in words."""

from __future__ import annotations

import json
from collections.abc import Mapping

from msgspec import Struct, field

from rulepress.model.system import Field, System
from rulepress.tabletop.driver import Options

Arguments = tuple[tuple[str, str], ...]  # what a button passes: inputs with their stored texts


class Edit(Struct, frozen=True):
    """`text` is in stored form: a choice's id, or 1 or 0 for a box. Rows count from 0, in display order."""

    name: str
    text: str
    list_id: str = ""
    row: int = 0
    outside: bool = False  # set as a token bar or a Mod would, not through a control
    searched: bool = False  # a choice whose name is typed into its search box


class CreateRow(Struct, frozen=True):
    """A row exists once something in it is edited (H29). With no `name`, its arrow is clicked."""

    list_id: str
    name: str = ""
    text: str = ""
    outside: bool = False


class DeleteRow(Struct, frozen=True):
    list_id: str
    row: int


class DragRow(Struct, frozen=True):
    list_id: str
    row: int
    to: int


class Press(Struct, frozen=True):
    """`answers` are for the prompts, by input id, in stored form; a row is given as `#1`, `#2`..."""

    action: str
    row: int = 0
    answers: Mapping[str, str] = field(default_factory=dict)
    dice: tuple[int, ...] = ()
    cancel: bool = False  # dismisses the first prompt
    given: Arguments = ()
    aimed: bool = False  # at the other character, with the crosshair


class PressInChat(Struct, frozen=True):
    """Presses the oldest unused button of an action that was sent or offered."""

    action: str
    answers: Mapping[str, str] = field(default_factory=dict)
    dice: tuple[int, ...] = ()
    twice: bool = False


class Switch(Struct, frozen=True):
    """Opens the other character's sheet. The first time, that is a new one."""


class StartMod(Struct, frozen=True):
    pass


class PressInNewRow(Struct, frozen=True):
    """Presses a button in a row that nobody has touched. The engine has no such row, so this ends a case."""

    action: str


class Reopen(Struct, frozen=True):
    pass


class LookAround(Struct, frozen=True):
    """Opens the tabs and unfolds the rows."""


class Notify(Struct, frozen=True):
    """Puts words in the notice, which otherwise only an upgrade does."""


class Dismiss(Struct, frozen=True):
    pass


class Export(Struct, frozen=True):
    """Copies the text, for the next Import."""


class Save(Struct, frozen=True):
    """Copies the engine's file of the character, for the next Import."""


class OfferReplaced(Struct, frozen=True):
    """Copies the character that the last import replaced, for the next Import."""


class Import(Struct, frozen=True):
    twice: bool = False  # two clicks, without waiting
    cut_short: bool = False  # only half of the text is pasted


Transfer = Export | Save | OfferReplaced | Import
# These name no field, row or action.
SheetMove = Reopen | LookAround | Notify | Dismiss | Switch | StartMod | Transfer
Move = Edit | CreateRow | DeleteRow | DragRow | Press | PressInChat | PressInNewRow | SheetMove

_FIXED_WORDS: dict[type[SheetMove], str] = {
    Reopen: "Close the sheet and open it again",
    LookAround: "Open each tab and unfold each row",
    Notify: "Set the notice (rp_notice) from a token bar",
    Dismiss: "Press Dismiss",
    Switch: "Open the other character, making it if there is none",
    StartMod: "Start the Mod",
    Export: "Press Export and copy the box",
    Save: "Save the engine's character as JSON and copy the file",
    OfferReplaced: "Press Previous character and copy the box",
}


class Case(Struct, frozen=True):
    """Moves made on a new character."""

    title: str
    moves: tuple[Move, ...]
    options: Options


def fields_on_sheet(system: System, list_id: str) -> dict[str, Field]:
    """The attributes or a row's fields, with the inputs of their actions' forms."""
    return {**system.fields(list_id), **{each.id: each for each in system.form_fields(list_id)}}


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def row_words(system: System, list_id: str, row: int) -> str:
    return f"row {row + 1} of {system.lists[list_id].label}"


def describe_move(system: System, move: Move) -> str:
    match move:
        case Edit(name, text, list_id, row, outside, searched):
            edit = _edit_words(system, fields_on_sheet(system, list_id)[name], text, outside)
            edit += " through its search box" * searched
            return f"In {row_words(system, list_id, row)}, {edit}" if list_id else edit[0].upper() + edit[1:]
        case CreateRow(list_id, name, text, outside):
            added = f"Add a row to {system.lists[list_id].label}"
            if outside:
                return f"{added}, as a Mod would"
            if not name:
                return f"{added} and click its arrow"
            return f"{added} and {_edit_words(system, fields_on_sheet(system, list_id)[name], text, False)}"
        case DeleteRow(list_id, row):
            return f"Delete {row_words(system, list_id, row)}"
        case DragRow(list_id, row, to):
            return f"Drag {row_words(system, list_id, row)} to place {to + 1}"
        case Press():
            return _press_words(system, move)
        case PressInChat(action_id, answers, dice, twice):
            return _press_words(
                system, Press(action_id, answers=answers, dice=dice), " in chat" + " twice" * twice
            )
        case PressInNewRow(action_id):
            action = system.actions[action_id]
            return f"Add a row to {system.lists[action.list].label} and press its {action.label} at once"
        case Import(twice, cut_short):
            return f"Paste {'half of ' * cut_short}what was copied and press Import{' twice' * twice}"
        case _:
            return _FIXED_WORDS[type(move)]


def _edit_words(system: System, edited: Field, text: str, outside: bool) -> str:
    name = f"{edited.label} ({edited.id})"
    if outside:
        return f"set {name} to {quoted(text)} from a token bar"
    if edited.kind == "boolean":
        return f"{'tick' if text == '1' else 'untick'} {name}"
    if edited.kind == "choice":
        return f"pick {_value_words(system, edited, text)} for {name}"
    return f"type {quoted(text)} into {name}" if text else f"clear {name}"


def _value_words(system: System, given: Field, text: str) -> str:
    if given.kind == "choice":
        return system.tables[given.type.of].title(text) or "the blank"
    if given.kind == "boolean":
        return "Yes" if text == "1" else "No"
    return f"row {text.removeprefix('#')}" if given.kind == "row" else quoted(text)


def _press_words(system: System, move: Press, where: str = "") -> str:
    action = system.actions[move.action]
    arguments = (_value_words(system, action.inputs[name], text) for name, text in move.given)
    parts = [" ".join(["Press", action.label, *arguments])]
    parts[0] += where or (f" in {row_words(system, action.list, move.row)}" if action.list else "")
    parts[0] += ", aimed at the other character" * move.aimed
    if move.cancel:
        return f"{parts[0]} and cancel the prompt"
    for name, text in move.answers.items():
        asked = action.inputs[name]
        parts.append(f"answer {asked.label} with {_value_words(system, asked, text)}")
    if move.dice:
        parts.append(f"the dice show {', '.join(map(str, move.dice))}")
    return "; ".join(parts)
