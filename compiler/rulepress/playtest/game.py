"""One game: its moves as data that can be replayed, and the characters that they are made on."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from rulepress.engine.auditor import Auditor
from rulepress.engine.character import Character
from rulepress.engine.dice_cup import DiceCup
from rulepress.engine.outcome import Outcome, Refused
from rulepress.engine.scene import Scene
from rulepress.formula.nodes import OWN_ROW
from rulepress.model.dependencies import field_key
from rulepress.model.system import Edit, Invariant, System
from rulepress.model.values import BadValue

Roller = Callable[[Sequence[int]], int]


class Press(Struct, frozen=True):
    """A row is given as `#2`."""

    action: str
    inputs: Mapping[str, str]
    dice: tuple[int, ...] = ()


class Move(Struct, frozen=True):
    what: Press | Edit
    title: str = ""  # of its row, by which that is found once earlier moves are left out


class Script(Struct, frozen=True):
    moves: tuple[Move, ...]
    target: tuple[Edit, ...] | None = None  # how the second character is made, if there is one


class _NotingCup(DiceCup):
    def __init__(self, roller: Roller) -> None:
        super().__init__()
        self._roller = roller
        self.shown: list[int] = []

    def face(self, faces: Sequence[int]) -> int:
        self.shown.append(self._roller(faces))
        return self.shown[-1]


class Game:
    def __init__(
        self,
        system: System,
        invariants: Sequence[Invariant],
        target: Sequence[Edit] | None,
        trace: set[tuple[str, bool]] | None = None,
    ) -> None:
        self.system, self.character = system, Character(system)
        self.moves: list[Move] = []
        self._target, self.others = target, [] if target is None else [Character(system)]
        for edit in target or ():
            with suppress(BadValue):
                self.others[0].edit(edit)
        self.scene = Scene(self.character, self.others)
        self._auditors = [Auditor(each.state, invariants) for each in (self.character, *self.others)]
        for character, auditor in zip((self.character, *self.others), self._auditors, strict=True):
            character.auditor, character.state.trace = auditor, trace

    @property
    def script(self) -> Script:
        return Script(tuple(self.moves), None if self._target is None else tuple(self._target))

    @property
    def broken(self) -> list[Invariant]:
        return [each for auditor in self._auditors for each in auditor.broken]

    def press(self, press: Press, roller: Roller) -> Outcome | None:
        """None, and no move, if it is refused."""
        action, cup = self.system.actions[press.action], _NotingCup(roller)
        if not action.has_button and action.id not in self.scene.offers:
            return None
        try:
            title = self.character.find_row(action.list, press.inputs[OWN_ROW]).title if action.list else ""
            outcome = self.scene.do(press.action, press.inputs, cup)
        except (Refused, BadValue):
            return None
        self.moves.append(Move(replace(press, dice=tuple(cup.shown)), title))
        return outcome

    def edit(self, edit: Edit, *, is_fair: bool = False) -> None:
        """With `is_fair`, one that itself breaks a standing invariant is taken back, unless that names it."""
        auditor, keys = self._auditors[0], {field_key(edit.list, name) for name in edit.values}
        held = auditor.standing() if is_fair else set()
        restore, faults = self.character.state.checkpoint(), len(auditor.broken)
        try:
            title = self.character.find_row(edit.list, edit.row).title if edit.row else ""
            self.character.edit(edit)
        except BadValue:
            return restore()
        is_blamed = any(each.edits & keys for each in auditor.broken[faults:])
        if held and not is_blamed and not held <= auditor.standing():
            return restore()
        return self.moves.append(Move(edit, title))

    def replay(self, move: Move) -> None:
        what = move.what
        list_id = self.system.actions[what.action].list if isinstance(what, Press) else what.list
        written = what.inputs.get(OWN_ROW, "") if isinstance(what, Press) else what.row
        row = self._row(list_id, written, move.title) if list_id and written else ""
        if isinstance(what, Edit):
            self.edit(replace(what, row=row))
        else:
            faces = iter(what.dice)
            inputs = {**what.inputs, OWN_ROW: row} if row else what.inputs
            self.press(replace(what, inputs=inputs), lambda among: _nearest(next(faces, 1), among))

    def _row(self, list_id: str, written: str, title: str) -> str:
        titles = [row.title for row in self.character.rows(list_id)]
        place = int(written[1:]) if written[1:].isdecimal() else 0
        if title in titles and titles[place - 1 : place] != [title]:
            place = titles.index(title) + 1
        return f"#{min(place, len(titles))}"


def replayed(system: System, script: Script, invariant: Invariant) -> Game | None:
    """The game up to where it breaks the invariant, if it does."""
    game = Game(system, [invariant], script.target)
    for move in script.moves:
        game.replay(move)
        if invariant in game.broken:
            return game
    return None


def _nearest(face: int, faces: Sequence[int]) -> int:
    return face if face in faces else faces[0] if face < faces[-1] else faces[-1]
