"""Presses a button on the sheet or in chat, does the same in the engine, and compares what chat shows."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from rulepress.engine.dice_cup import DiceCup
from rulepress.engine.outcome import Outcome, Refused
from rulepress.engine.prompts import NotOffered
from rulepress.formula.nodes import OWN_ROW
from rulepress.model.system import MOST_TARGETS, Action
from rulepress.tabletop.driver import Answer
from rulepress.tabletop.records import Message
from rulepress.verify import chat, exchange, moves, prompts
from rulepress.verify.chat import Deed
from rulepress.verify.findings import Comparison, Unplayable
from rulepress.verify.screen import check_calls
from rulepress.verify.sheet_driver import NEW_ROW, button_of

if TYPE_CHECKING:
    from rulepress.verify.comparator import Comparator

_SPARE_DICE = 100

Roller = Callable[[Sequence[int]], int]
"""Gives one of a die's faces."""

Asked = list[tuple[prompts.Question, str | None]]
# Does it on the tabletop, with the dice and the answers.
Act = Callable[[Sequence[int], Sequence[Answer]], None]


class _RecordingCup(DiceCup):
    """Keeps the plain dice that Roll20 would roll, even of a roll that ends in a refusal."""

    def __init__(self, roller: Roller) -> None:
        super().__init__()
        self._roller = roller
        self.rolled: list[int] = []
        self.sides: list[int] = []

    def face(self, faces: Sequence[int]) -> int:
        face = self._roller(faces)
        self.rolled.append(faces.index(face) + 1)
        self.sides.append(len(faces))
        return face


class Presses:
    def __init__(self, comparator: Comparator) -> None:
        self._comparator, self._tabletop, self._driver = comparator, comparator.tabletop, comparator.driver
        self.result: Outcome | Refused | None = None  # of the last press
        self.deeds: list[Deed] = []  # that press, and what the Mod did after it
        self.waiting: list[exchange.Button] = []

    def given_by(self, move: moves.Press) -> dict[str, object]:
        """The inputs that are not asked for: the button's row and arguments, and what the form holds."""
        action, row = self._comparator.system.actions[move.action], move.row
        given: dict[str, object] = {OWN_ROW: self._comparator.row(action.list, row)} if action.list else {}
        return given | self._in_form(action, row) | dict(move.given)

    def _in_form(self, action: Action, row: int) -> dict[str, str]:
        return {
            each.id: self._driver.shown(action.list, row)[action.form_field(each).id]
            for each in action.form_inputs
        }

    def _picks(self) -> list[str]:
        other = self._comparator.other
        return [self._tabletop.token_of(other.id)] * MOST_TARGETS if other else []

    def on_sheet(self, move: moves.Press, roller: Roller | None, check: Comparison) -> None:
        character, other = self._comparator.character, self._comparator.other
        action, given = character.system.actions[move.action], self.given_by(move)
        if not self._driver.locate(button_of(action, move.given), action.list, move.row):
            raise Unplayable(f"the button for `{action.id}` is hidden, or not on the sheet")
        if move.aimed and not (other and action.target):
            raise Unplayable(f"`{action.id}` has nobody to aim at")
        asked = prompts.questions_of(character, action, given, prompts.answering_with(move.answers))
        # A row that takes no target has no crosshair, and aiming it would change nothing.
        own = {OWN_ROW: self._comparator.row(action.list, move.row)} if action.aims_if else {}
        has_crosshair = not action.aims_if or character.evaluate(action.aims_if, own)
        targets = self._picks() if move.aimed and has_crosshair else None

        def act(dice: Sequence[int], answers: Sequence[Answer]) -> None:
            self._driver.press(action, move.given, move.row, dice, answers, targets)

        if move.cancel:
            if not asked:
                raise Unplayable(f"`{action.id}` asks nothing that could be cancelled")
            act((), [None])
            check.same("Cards in chat", [], [message.text for message in self._tabletop.chat(clear=True)])
            self._tabletop.prompts(clear=True)
            return
        cup, answers = _RecordingCup(roller or _replaying(move.dice)), _answers(asked)
        target = [other.character] if other and move.aimed else []
        try:
            result: Outcome | Refused = character.do(
                action.id, {**given, **answers}, dice=cup, target=target, deliver=False
            )
        except (Refused, NotOffered) as refusal:
            result = refusal if isinstance(refusal, Refused) else Refused(refusal.refusal)
        self._follow(move, Deed(character, action, result), cup, asked, act, check)

    def next_button(self, action_id: str) -> exchange.Button:
        """A follow-up is pressed only while its own sheet is open, since it may read a form."""
        character = self._comparator.character
        for button in self.waiting:
            if button.sending.action == action_id and (
                button.sending.to != "self" or button.sending.recipient is character
            ):
                return button
        raise Unplayable(f"chat has no button for `{action_id}`")

    def questions_of(
        self, button: exchange.Button, answer: Callable[[prompts.Question], str | None]
    ) -> Asked:
        sending, character = button.sending, self._comparator.character
        if sending.to != "self":
            return []
        if sending.row and not character.state.holds(sending.row):
            raise Unplayable("the button's row is gone")
        return prompts.questions_of(
            character,
            character.system.actions[sending.action],
            {OWN_ROW: sending.row, **sending.inputs},
            answer,
        )

    def in_chat(self, move: moves.PressInChat, roller: Roller | None, check: Comparison) -> None:
        """What is for an area or the party goes to the other character, if there is one."""
        comparator, button = self._comparator, self.next_button(move.action)
        sending, link = button
        asked = self.questions_of(button, prompts.answering_with(move.answers))
        taker = sending.recipient or (comparator.other or comparator).character
        answers: Mapping[str, str] = _answers(asked)
        if sending.to == "self":
            row = taker.rows(sending.row.list_id).index(sending.row) if sending.row else 0
            answers = {**self._in_form(taker.system.actions[sending.action], row), **answers}

        def act(dice: Sequence[int], replies: Sequence[Answer]) -> None:
            selects = sending.recipient is None and comparator.other
            if selects:
                self._tabletop.select_tokens(self._picks()[:1])
            self._tabletop.say(link.macro, dice, replies, self._picks())
            if selects:
                self._tabletop.select_tokens([self._tabletop.token_of(comparator.id)])

        cup = _RecordingCup(roller or _replaying(move.dice))
        deed = exchange.take(taker, sending, answers, cup)
        self.waiting.remove(button)
        self._follow(move, deed, cup, asked, act, check, is_mods=link.address.startswith("!"))
        if move.twice and isinstance(deed.result, Outcome):
            act((), [...] * len(deed.action.inputs))
            chat.compare_cards(
                [Deed(taker, deed.action, Refused(exchange.USED))], self._read_chat(check), check
            )
            self._tabletop.prompts(clear=True)

    def _follow(
        self,
        move: moves.Press | moves.PressInChat,
        deed: Deed,
        cup: _RecordingCup,
        asked: Asked,
        act: Act,
        check: Comparison,
        is_mods: bool = False,
    ) -> None:
        """`deed` is what the engine has just done."""
        comparator, dice = self._comparator, list(zip(cup.rolled, cup.sides, strict=True))
        relayed = exchange.relayed(deed, cup) if comparator.has_mod else []
        self.result, self.deeds = deed.result, [deed, *relayed]
        for each in self.deeds:
            counts = (
                comparator.coverage.refused
                if isinstance(each.result, Refused)
                else comparator.coverage.performed
            )
            counts[each.action.id] += 1
        comparator.note_move(replace(move, answers=_answers(asked), dice=tuple(cup.rolled)))
        act(cup.rolled, [prompts.reply(*each) for each in asked])
        messages = self._read_chat(check)
        of_mod = [each for each in messages if each.speaker == exchange.MOD_SPEAKER]
        if not is_mods:
            chat.compare_chat(*deed, dice, [each for each in messages if each not in of_mod], check)
        chat.compare_cards(self.deeds if is_mods else relayed, of_mod, check)
        self.waiting += exchange.buttons_in(
            messages, self.deeds, comparator.has_mod, self._tabletop.anyone, check
        )
        prompts.compare_prompts(
            [question for question, _ in asked], self._tabletop.prompts(clear=True), check
        )
        turns = self._tabletop.tracker()
        chat.compare_tracker(deed.action, deed.result, turns, check)
        if turns:
            # Only `clear` empties the tracker, and it drops the problems too.
            check.same("Problems on the tabletop", [], list(map(str, self._tabletop.problems())))
            check_calls(self._tabletop.calls(), check, edit=False)
            self._tabletop.clear()

    def in_new_row(self, action: Action, check: Comparison) -> None:
        self._driver.press(action, (), NEW_ROW, [1] * _SPARE_DICE, [...] * len(action.inputs))
        chat.check_cards_are_complete(self._comparator.character, action, self._read_chat(check), check)

    def _read_chat(self, check: Comparison) -> list[Message]:
        messages = self._tabletop.chat(hidden=True)
        self._comparator.visibility.look_at_cards(messages, check)
        self._tabletop.chat(clear=True)
        return messages


def _answers(asked: Asked) -> dict[str, str]:
    return {question.field.id: text for question, text in asked if text is not None}


def _replaying(faces: tuple[int, ...]) -> Roller:
    """A shortened case may roll other dice than the long one did, so faces are made to fit."""
    left = iter(faces)
    return lambda among: among[min(next(left, 1), len(among)) - 1]
