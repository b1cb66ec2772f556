"""Plays one seeded game: any button in any order, with edits of what the sheet shows in between."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from rulepress.engine.dice_cup import DiceCup
from rulepress.engine.outcome import Outcome, Refused
from rulepress.engine.prompts import Prompt
from rulepress.engine.record import Record, Row
from rulepress.formula.nodes import OWN_ROW
from rulepress.formula.types import Value
from rulepress.model.dependencies import field_key
from rulepress.model.footprint import fields_behind, footprint_of
from rulepress.model.system import CHARACTER_NAME, KIND, Action, Edit, Example, Field, Setup, System
from rulepress.model.values import BadValue
from rulepress.playtest.entries import as_typed, likely_value
from rulepress.playtest.game import Game, Press
from rulepress.sheet.arrange import arrange
from rulepress.verify.controls import MODIFY, ControlIndex

MOVES = 60
_MOST_ROWS = 12  # that the player adds by hand


def _as_edits(setup: Example | Setup) -> list[Edit]:
    rows = (Edit("add", values, list_id) for list_id, added in setup.rows.items() for values in added)
    return [*(Edit("set", {name: value}) for name, value in setup.given.items()), *rows]


class Player:
    def __init__(self, system: System) -> None:
        self.system, sheet = system, arrange(system)
        self._display, self._controls = sheet.system, ControlIndex(sheet)
        self.invariants = system.invariants  # those still to be broken
        self.performed: Counter[str] = Counter()
        self.trace: set[tuple[str, bool]] = set()
        self._behind = {
            name: set().union(
                *fields_behind(
                    system,
                    footprint_of(system, action),
                    action.kinds[0] if action.kinds else "".join(system.kinds[:1]),
                )
            )
            for name, action in system.actions.items()
        }

    def play(self, seed: int, number: int) -> Game:
        """Each game dwells on a few actions, since faults lie in how those meet. A fault ends it."""
        random = self._random = Random(f"{seed}/{number}")
        system, actions = self.system, list(self.system.actions.values())
        first = actions[number % len(actions)] if actions else None
        self._favourites = [first, *self._fellows(first)] if first else []
        able = [
            each for each in system.examples if first and any(call.action == first.id for call in each.calls)
        ]
        examples = able if able and random.random() < 0.6 else list(system.examples)
        example = random.choice(examples) if examples and random.random() < 0.85 else None
        game = self._game = Game(system, self.invariants, self._target(example), self.trace)
        if example:
            self._follow(example)
        elif system.kinds:
            game.edit(Edit("set", {KIND: random.choice((first and first.kinds) or system.kinds)}))
        share_of_edits = random.choice((0.1, 0.3, 0.5))
        for _ in range(MOVES):
            if game.broken:
                break
            self._edit() if not actions or random.random() < share_of_edits else self._press()
        return game

    def _fellows(self, action: Action) -> list[Action]:
        """A few others, by preference those that use the same fields."""
        actions = list(self.system.actions.values())
        weights = [1 + len(self._behind[each.id] & self._behind[action.id]) for each in actions]
        return self._random.choices(actions, weights, k=self._random.randint(1, 4))

    def _target(self, example: Example | None) -> list[Edit] | None:
        if example and example.target:
            return _as_edits(example.target)
        reaches = any(
            each.target or any(step.to != "self" for step in each.sends) for each in self._favourites
        )
        if not reaches or self._random.random() < 0.2:
            return None
        return _as_edits(self._random.choice(self.system.examples)) if self.system.examples else []

    def _follow(self, example: Example) -> None:
        """Its character, and some or all of what it does."""
        game, cup = self._game, DiceCup(example.dice, seed=0)
        for edit in _as_edits(example):
            game.edit(edit)
        for call in example.calls[
            : self._random.choice((len(example.calls), self._random.randint(0, len(example.calls))))
        ]:
            for edit in call.edits:
                game.edit(edit)
            if not game.broken:
                self._count(game.press(Press(call.action, call.inputs), cup.face))

    def _count(self, outcome: Outcome | None) -> None:
        if outcome:
            self.performed.update(
                [outcome.action, *(each.outcome.action for each in outcome.effects if each.outcome)]
            )

    def _face(self, faces: Sequence[int]) -> int:
        """Rules change at the extremes."""
        return self._random.choice((faces[0], faces[-1]) if self._random.random() < 0.3 else faces)

    def _press(self) -> None:
        random, game = self._random, self._game
        character, offers = game.character, game.scene.offers
        usable = [
            each
            for each in self.system.actions.values()
            if character.state.has(each) and (each.has_button or each.id in offers)
        ]
        liked = [each for each in usable if each in self._favourites or each.id in offers]
        fresh = [each for each in usable if each.id in offers and not self.performed[each.id]]
        if not usable:
            return self._edit()
        action = random.choice(
            fresh if fresh and random.random() < 0.7 else liked if liked and random.random() < 0.7 else usable
        )
        rows = character.rows(action.list) if action.list else ()
        if action.list and not rows:
            return self._add_row(action.list)
        offer = offers.get(action.id)
        row = offer.row if offer and offer.row in rows else random.choice(rows) if rows else None
        inputs = {OWN_ROW: self._name_of(row)} if row else {}
        values: dict[str, Value] = {OWN_ROW: row}
        try:
            for name, field in action.inputs.items():
                prompt = Prompt(character.state, field, values)
                answer = offer.inputs.get(name) if offer else None
                if answer is None and prompt.is_asked and prompt.offered != [] and random.random() < 0.6:
                    answer = likely_value(random, character, field, prompt.default, prompt.offered)
                    inputs[name] = self._name_of(answer) if isinstance(answer, Row) else as_typed(answer)
                values[name] = prompt.answer(answer)
        except (Refused, BadValue):
            return None
        return self._count(game.press(Press(action.id, inputs), self._face))

    def _name_of(self, row: Row) -> str:
        return f"#{self._game.character.rows(row.list_id).index(row) + 1}"

    def _is_in_view(self, name: str, list_id: str, record: Record) -> bool:
        character = self._game.character

        def holds(flag: str) -> bool:
            is_rows = flag not in self._display.attributes
            formula = self._display.fields(list_id * is_rows)[flag].formula
            return bool(formula and character.evaluate(formula, {OWN_ROW: record}))

        return any(all(map(holds, each.flags)) for each in self._controls.locations(list_id, name))

    def _fields(self) -> Iterator[tuple[Record, Field]]:
        state = self._game.character.state
        for record in state.records():
            for name, field in record.fields.items():
                if (
                    self._controls.has(record.list_id, name)
                    and name != CHARACTER_NAME
                    and state.has_field(record, name)
                ):
                    yield record, field

    def _edit(self) -> None:
        random, game = self._random, self._game
        character, draw = game.character, random.random()
        lists = [name for name, each in self.system.lists.items() if character.state.has(each)]
        if lists and draw < 0.15:
            return self._add_row(random.choice(lists))
        rows = [row for name in lists for row in character.rows(name)]
        if rows and draw < 0.19:
            row = random.choice(rows)
            if self._is_in_view(MODIFY, row.list_id, row):
                game.edit(Edit("remove", {}, row.list_id, self._name_of(row)), is_fair=True)
            return None
        fields = list(self._fields())
        near = set().union(*(self._behind[each.id] for each in self._favourites))
        named = {key for each in self.system.invariants for key in each.edits}
        keys = [field_key(record.list_id, field.id) for record, field in fields]
        weights = [
            (0.2 if key == KIND else 1) * (1 + 5 * (key in near) + 10 * (key in named)) for key in keys
        ]
        for record, field in random.choices(fields, weights, k=4) if fields else ():
            if self._is_in_view(field.id, record.list_id, record):
                place = self._name_of(record) if isinstance(record, Row) else ""
                return game.edit(
                    Edit("set", {field.id: self._value(field, record)}, record.list_id, place), is_fair=True
                )
        return None

    def _value(self, field: Field, record: Record) -> Value:
        character = self._game.character
        offered = character.offered(field, {OWN_ROW: record}) if field.among else None
        return likely_value(self._random, character, field, record[field.id], offered)

    def _add_row(self, list_id: str) -> None:
        character = self._game.character
        blank = character.blank_row(list_id)
        if not self._is_in_view(MODIFY, list_id, blank) or len(character.rows(list_id)) >= _MOST_ROWS:
            return
        # A row is mostly what its choices make it.
        own = [
            each for each in blank.fields.values() if self._controls.has(list_id, each.id) and not each.rule
        ]
        chosen = [each for each in own if self._random.random() < (0.8 if each.kind == "choice" else 0.25)]
        self._game.edit(
            Edit("add", {each.id: self._value(each, blank) for each in chosen}, list_id), is_fair=True
        )
