"""Plays a seeded case, choosing each move from what the sheet offers at that moment."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from random import Random

from msgspec.structs import replace

from rulepress.engine.dice_cup import DiceCup
from rulepress.engine.outcome import Refused
from rulepress.engine.record import Record
from rulepress.engine.undo import MOST_PRESSES
from rulepress.formula.nodes import OWN_ROW
from rulepress.model.dependencies import field_key
from rulepress.model.system import KIND, Action, Example, Field
from rulepress.model.values import BadValue
from rulepress.roll20.names import OWN_PREFIX
from rulepress.roll20.stored_text import stored_text
from rulepress.tabletop.driver import Options
from rulepress.verify import moves
from rulepress.verify.comparator import Comparator
from rulepress.verify.controls import ADD
from rulepress.verify.examples import play_call, set_up
from rulepress.verify.findings import Unplayable
from rulepress.verify.prompts import Question, options_of, questions_of
from rulepress.verify.random_entries import UNREADABLE_NUMBERS, past_limits, random_entry
from rulepress.verify.session import SideBySide
from rulepress.verify.sheet_driver import NEW_ROW, button_of

FEWEST_MOVES, MOST_MOVES = 3, 6


class RandomPlayer:
    """Each case focuses on one action, chosen by `number`, so that a run of cases presses them all."""

    def __init__(self, comparator: Comparator, seed: int, number: int) -> None:
        self._comparator, self._driver, self._system = comparator, comparator.driver, comparator.system
        self._random = Random(f"{seed}/{number}")
        self._title = f"Case {number} of seed {seed}"
        self._actions = [each for each in self._system.actions.values() if self._driver.buttons_of(each)]
        of_game = [each for each in self._actions if not each.id.startswith(OWN_PREFIX)] or self._actions
        self._focus = of_game[(seed + number) % len(of_game)] if of_game else None

    def play(self) -> None:
        random = self._random
        self._comparator.start(self._title, self._options())
        example = self._example()
        if self._system.has_mod and not (example and example.target) and self._has_company():
            for _ in range(random.randint(0, 2)):
                with suppress(Unplayable):
                    self._edit()
            self._comparator.play(moves.Switch())
        if example:
            self._start_from(example)
        if self._comparator.other and random.random() < 0.5:
            with suppress(Unplayable):
                self._comparator.play(moves.StartMod())
        kinds = (self._focus and self._focus.kinds) or (() if example else self._system.kinds)
        if kinds and (not example or self._comparator.character.state.kind not in kinds):
            self._comparator.play(moves.Edit(KIND, random.choice(kinds)))
        count = random.randint(FEWEST_MOVES, MOST_MOVES)
        focus_at = random.randrange(count // 2, count)
        sorts: dict[Callable[[], None], int] = {
            self._edit: 10,
            self._press_any: 5,
            self._add_row: 4,
            self._rearrange: 3,
            self._set_bar: 2,
            self._reopen: 1,
        }
        copy_at = random.randrange(count + 1) if random.random() < 0.2 else None
        for turn in range(count):
            if turn == copy_at:
                self._copy()
            with suppress(Unplayable):
                if turn == focus_at and self._focus:
                    (self._press_and_undo if self._focus.is_undo else self._press)(self._focus)
                else:
                    random.choices(list(sorts), list(sorts.values()))[0]()
        if self._comparator.other:
            self._look_at_the_other()
        if copy_at == count:
            self._copy()
        if copy_at is not None:
            self._import()
        if random.random() < 0.08:
            self._comparator.play(moves.LookAround())
        if self._focus and self._focus.list and random.random() < 0.3:
            with suppress(Unplayable):
                self._comparator.play(moves.PressInNewRow(self._focus.id))

    def _has_company(self) -> bool:
        reaches = self._focus and (self._focus.target or any(each.to != "self" for each in self._focus.sends))
        return bool(reaches) or self._random.random() < 0.15

    def _look_at_the_other(self) -> None:
        """Which may undo what it was sent."""
        self._comparator.play(moves.Switch())
        undo = next((each for each in self._actions if each.is_undo), None)
        if undo and self._random.random() < 0.3:
            with suppress(Unplayable):
                self._press(undo)
        self._comparator.play(moves.Switch())

    def _press_in_chat(self) -> None:
        presses = self._comparator.presses
        for _ in range(MOST_MOVES):
            if not presses.waiting or self._random.random() < 0.15:
                return
            with suppress(Unplayable):
                button = presses.next_button(self._random.choice(presses.waiting).sending.action)
                answers = {
                    question.field.id: text
                    for question, text in presses.questions_of(button, self._answer)
                    if text is not None
                }
                self._comparator.play(
                    moves.PressInChat(button.sending.action, answers, twice=self._random.random() < 0.3),
                    self._face,
                )

    def _options(self) -> Options:
        """Where Roll20's behaviour is unverified, the sheet must work either way."""
        options: Options = {}
        if self._random.random() < 0.5:
            options["stringify_numbers"] = True
        if self._random.random() < 0.5:
            options["equal_writes_fire"] = True
        if self._random.random() < 0.5:
            options["list_dropped_dice"] = False
        if self._random.random() < 0.1:
            options["reply_delay"] = 2
        return options

    def _example(self) -> Example | None:
        """An example to take the character from, by preference one that performs the focus action."""
        examples = [each for each in self._system.examples if not each.inherited]
        focus = self._focus.id if self._focus else ""
        able = [
            each
            for each in examples
            if each.refused is None and any(call.action == focus for call in each.calls)
        ]
        untried = bool(able) and not self._comparator.coverage.performed[focus]
        if examples and (untried or self._random.random() < 0.3):
            return self._random.choice(able or examples)
        return None

    def _start_from(self, example: Example) -> None:
        """Enters the example's character, and performs its actions up to the focus action."""
        game, cup = SideBySide(self._comparator), DiceCup(example.dice, seed=0)
        set_up(game, example)
        actions = [call.action for call in example.calls]
        before = actions.index(self._focus.id) if self._focus and self._focus.id in actions else 0
        with suppress(Unplayable, Refused, BadValue):  # the example's own run reports these
            for call in example.calls[:before]:
                play_call(self._comparator, call, cup)

    def _entry(self, field: Field, list_id: str, row: int) -> str:
        character, offered = self._comparator.character, None
        if field.among:
            rows = character.rows(list_id) if list_id else ()
            own = character.blank_row(list_id) if list_id and row == NEW_ROW else rows[row] if rows else None
            offered = character.offered(field, {OWN_ROW: own}) + [""] * field.optional or [
                self._driver.shown(list_id, row)[field.id]
            ]
        return random_entry(self._random, self._system, field, list(options_of(character, field, offered)))

    def _answer(self, question: Question) -> str | None:
        if self._random.random() >= 0.75:
            return None
        return random_entry(self._random, self._system, question.field, list(question.options), prompt=True)

    def _fresh_entry(self, field: Field, list_id: str, row: int) -> str:
        """One that differs from what the field shows, if a few tries find one."""
        shown = self._driver.shown(list_id, row).get(field.id)
        return next(
            (text for _ in range(8) if (text := self._entry(field, list_id, row)) != shown), str(shown)
        )

    def _rows(self, list_id: str) -> range:
        return range(len(self._comparator.character.rows(list_id)) if list_id else 1)

    def _controls(self, list_id: str, row: int) -> Iterator[Field]:
        fields = self._system.fields(list_id).values()
        return (each for each in fields if not each.derived and self._driver.locate(each.id, list_id, row))

    def _edit(self) -> None:
        scopes = [(list_id, row) for list_id in ("", *self._system.lists) for row in self._rows(list_id)]
        controls = [(field, *scope) for scope in scopes for field in self._controls(*scope)]
        typed = self._comparator.coverage.typed
        weights = [1 / (1 + typed[field_key(list_id, field.id)]) ** 2 for field, list_id, _ in controls]
        self._type(*self._random.choices(controls, weights)[0])

    def _type(self, field: Field, list_id: str, row: int) -> None:
        """A field that was typed in before is next tried past its limits, which chance can miss for long."""
        coverage, key = self._comparator.coverage, field_key(list_id, field.id)
        untried = [text for text in past_limits(field) if (key, text) not in coverage.past_limits]
        if untried and coverage.typed[key]:
            text = untried[0]
            coverage.past_limits.add((key, text))
        else:
            text = self._fresh_entry(field, list_id, row)
        searched = self._can_search(field, text, list_id, row) and self._random.random() < 0.5
        self._comparator.play(moves.Edit(field.id, text, list_id, row, searched=searched))

    def _can_search(self, field: Field, text: str, list_id: str, row: int) -> bool:
        search = self._driver.controls.searches.get((list_id, field.id))
        if not (search and text and self._driver.locate(search.box, list_id, row)):
            return False
        table = self._system.tables[search.table]
        return [table.title(each) for each in table.rows].count(table.title(text).strip()) == 1

    def _set_bar(self) -> None:
        """A token's bar takes any text, and can be linked to a derived number too."""
        random, attributes = self._random, self._system.attributes.values()
        numbers = [each for each in attributes if each.type.is_number and not each.id.startswith(OWN_PREFIX)]
        pools, derived = [each for each in numbers if each.kind == "pool"], [e for e in numbers if e.derived]
        if not pools + derived:
            return self._edit()
        field = random.choice(random.choice([group for group in (pools, derived) if group]))
        text = random.choice((random.choice(UNREADABLE_NUMBERS), "", "0", "3", "2.5", "500", "-40", "−2"))
        return self._comparator.play(moves.Edit(field.id, text, outside=True))

    def _copy(self) -> None:
        self._comparator.play(self._random.choice((moves.Export(), moves.Export(), moves.Save())))

    def _import(self) -> None:
        """Then the character must still play, with nothing to undo."""
        random, play = self._random, self._comparator.play
        play(moves.Import(twice=random.random() < 0.5, cut_short=random.random() < 0.1))
        if self._comparator.transfer.has_replaced and random.random() < 0.2:
            play(moves.OfferReplaced())
            play(moves.Import())
        undo = next((each for each in self._actions if each.is_undo), None)
        with suppress(Unplayable):
            self._press(undo) if undo and random.random() < 0.5 else self._edit()

    def _press_and_undo(self, undo: Action) -> None:
        """Until a run has done so once, it makes more presses than are kept, and takes back all it can."""
        coverage, state = self._comparator.coverage, self._comparator.character.state
        is_first = not coverage.undone_to_the_end
        count = MOST_PRESSES + 1 if is_first else self._random.randint(0, 2)
        others = [each for each in self._actions if not each.is_undo]
        goal = coverage.performed.total() + count
        for _ in range(3 * count if others else 0):
            if coverage.performed.total() < goal:
                with suppress(Unplayable):
                    self._press(self._random.choice(others))
        changed = [(record, name) for press in state.presses for record, name, *_ in press.changed]
        if changed and (is_first or self._random.random() < 0.5):
            record, name = self._random.choice(changed)
            with suppress(Unplayable):
                self._type(record.fields[name], record.list_id, self._index_of(record))
        for _ in range(max(count, 1)):
            self._press(undo)
        coverage.undone_to_the_end = True

    def _index_of(self, record: Record) -> int:
        state = self._comparator.character.state
        if not state.holds(record):
            raise Unplayable("that row is gone")
        return list[Record](state.rows[record.list_id]).index(record) if record.list_id else 0

    def _mend(self, action: Action, row: int) -> bool:
        """Retypes the entries that a refusal names, as a player would. Returns whether there were any."""
        refusal, records = str(self._comparator.presses.result), self._comparator.character.state.records()
        edits = [
            self._correction(record.fields[name], record.list_id, self._index_of(record))
            for record in records
            for name in record.entered
            if record.fault(name) and record.fault(name) in refusal
        ]
        inputs = (each for each in action.form_inputs if refusal.startswith(each.label))
        edits += [self._correction(action.form_field(each), action.list, row) for each in inputs]
        for edit in edits:
            with suppress(Unplayable):
                self._comparator.play(edit)
        return bool(edits)

    def _correction(self, field: Field, list_id: str, row: int) -> moves.Edit:
        text = "" if field.follow else stored_text(self._system, field, field.default)
        return moves.Edit(
            field.id, text, list_id, row, outside=not self._driver.locate(field.id, list_id, row)
        )

    def _add_row(self, list_id: str = "") -> None:
        lists = [each for each in self._system.lists if self._driver.locate(ADD, each, NEW_ROW)]
        if list_id and list_id not in lists:
            return self._comparator.play(moves.CreateRow(list_id, outside=True))
        if not lists:
            return self._edit()
        list_id = list_id or self._random.choice(lists)
        if fields := list(self._controls(list_id, NEW_ROW)):
            field = self._random.choice(fields)
            self._comparator.play(
                moves.CreateRow(list_id, field.id, self._fresh_entry(field, list_id, NEW_ROW))
            )
        else:
            self._comparator.play(moves.CreateRow(list_id))
        row = len(self._rows(list_id)) - 1
        if self._random.random() < 0.5 and (fields := list(self._controls(list_id, row))):
            self._type(self._random.choice(fields), list_id, row)
        return None

    def _rearrange(self) -> None:
        rows = [(list_id, row) for list_id in self._system.lists for row in self._rows(list_id)]
        if not rows:
            return self._add_row()
        list_id, row = self._random.choice(rows)
        to = self._random.choice(self._rows(list_id))
        return self._comparator.play(
            moves.DeleteRow(list_id, row) if to == row else moves.DragRow(list_id, row, to)
        )

    def _reopen(self) -> None:
        self._comparator.play(moves.Reopen())

    def _press_any(self) -> None:
        if not self._actions:
            return self._edit()
        performed = self._comparator.coverage.performed
        # The sheet's own buttons wait until the game's have had a turn.
        due = self._actions if performed.total() or not self._focus else [self._focus]
        return self._press(self._random.choices(due, [1 / (1 + performed[each.id]) for each in due])[0])

    def _press(self, action: Action) -> None:
        random, character = self._random, self._comparator.character
        if not character.state.has(action):
            return self._edit()
        needed = [action.list, *(each.type.of for each in action.inputs.values() if each.kind == "row")]
        for list_id in needed:
            if list_id and not self._rows(list_id) and (list_id == action.list or random.random() < 0.7):
                self._add_row(list_id)
        given = random.choice(self._driver.buttons_of(action))
        button = button_of(action, given)
        rows = [row for row in self._rows(action.list) if self._driver.locate(button, action.list, row)]
        if not rows:
            return self._edit()  # which may bring the button into view
        row = random.choice(rows)
        for field in map(action.form_field, action.form_inputs):
            if random.random() < 0.5:
                self._type(field, action.list, row)
        aimed = bool(action.target and self._comparator.other) and random.random() < 0.8
        press = moves.Press(action.id, row, given=given, aimed=aimed)
        asked = questions_of(character, action, self._comparator.presses.given_by(press), self._answer)
        if asked and random.random() < 0.05:
            self._comparator.play(replace(press, cancel=True))
        answers = {question.field.id: text for question, text in asked if text is not None}
        self._comparator.play(replace(press, answers=answers), self._face)
        # Without another try, one unreadable entry would stop the buttons for the rest of the case.
        for _ in range(2):
            if isinstance(self._comparator.presses.result, Refused) and (self._mend(action, row) or answers):
                answers = {}  # the defaults may be allowed
                self._comparator.play(press, self._face)
        return self._press_in_chat()

    def _face(self, faces: Sequence[int]) -> int:
        """Rules change at the extremes, so half of all dice show one."""
        return self._random.choice((faces[0], faces[-1]) if self._random.random() < 0.5 else faces)
