"""The fighters, and the carrying out of an action among them. It makes no choices of its own."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple

from rulepress.engine.dice_cup import DiceCup
from rulepress.engine.outcome import Outcome, Refused, Sending
from rulepress.engine.record import Entered, Row
from rulepress.formula.nodes import OWN_ROW
from rulepress.model.system import LONGEST_RELAY, MOST_TARGETS, Action, System
from rulepress.simulate.setup import Entrant, Setup, is_out, rules_of

MOST_FOLLOW_UPS = 4
_MOST_REMEMBERED = 10_000

# All that a character holds: for each record, its list and its entries.
Key = tuple[tuple[str, frozenset[tuple[str, Entered]]], ...]


class Option(NamedTuple):
    """Something to do on a turn. Its inputs take their defaults."""

    action: str
    row: Row | None = None

    @property
    def inputs(self) -> dict[str, Row]:
        return {OWN_ROW: self.row} if self.row else {}


class Fighter:
    def __init__(self, system: System, entrant: Entrant, number: int) -> None:
        self.number, self.side = number, entrant.side
        self.rules = rules_of(system)
        self.character = entrant.character(system)
        self._restore = self.character.state.checkpoint()
        self.look()
        maximum = system.attributes.get(f"{self.rules.health}_max")
        self.full_health = max(
            self.health, float(self.character[maximum.id]) if maximum and maximum.pool else 0
        )

    def look(self) -> None:
        """Call it after each change to the character."""
        self.health = float(self.character[self.rules.health])
        self.is_out = is_out(self.character, self.rules)

    def reset(self) -> None:
        self._restore()
        self.look()

    @contextmanager
    def on_trial(self) -> Iterator[None]:
        """Takes back whatever happens to it meanwhile."""
        restore, seen = self.character.state.checkpoint(), (self.health, self.is_out)
        try:
            yield
        finally:
            restore()
            self.health, self.is_out = seen

    def entries(self) -> list[Mapping[str, object]]:
        """Equal before and after, if nothing changed."""
        return [dict(record.entered) for record in self.character.state.records()]

    def key(self) -> Key:
        """The same, but slower and fit for a set."""
        return tuple(
            (each.list_id, frozenset(each.entered.items())) for each in self.character.state.records()
        )

    def options(self) -> list[Option]:
        state = self.character.state
        return [
            Option(action.id, row)
            for action in (state.system.actions[name] for name in self.rules.turn)
            if state.has(action) and (not action.list or state.has(state.system.lists[action.list]))
            for row in (state.rows[action.list] if action.list else [None])
        ]

    def picks(self, option: Option) -> int:
        """How many targets the option picks. Raises Refused."""
        action = self.character.system.actions[option.action]
        if not action.target:
            return 0
        count = self.character.evaluate(action.target, self.character.read_inputs(action, option.inputs))
        return max(0, min(int(count), MOST_TARGETS))


class Event(NamedTuple):
    """One action that a fighter performed or took."""

    fighter: Fighter
    to: str  # as it was addressed; `self` for its own
    lost: float  # health; less than 0 for a gain
    changed: bool  # in any way; only known for what was sent


class Arena:
    def __init__(self, system: System, setup: Setup) -> None:
        self.system, self.setup, self.rules = system, setup, rules_of(system)
        self.fighters = [Fighter(system, each, number) for number, each in enumerate(setup.entrants)]
        self._by_character = {each.character: each for each in self.fighters}
        self._idle: set[Key] = set()  # in which the end of a turn does nothing
        self._reaching = {name for name in system.actions if _reaches_others(system.actions, name)}

    def standing(self, side: int) -> list[Fighter]:
        return [each for each in self.fighters if each.side == side and not each.is_out]

    def play(
        self,
        actor: Fighter,
        option: Option,
        aimed: Sequence[Fighter],
        cup: DiceCup,
        present: Sequence[Fighter] | None = None,
    ) -> tuple[Outcome, list[Event]]:
        """Picks and areas take the first of `aimed`. Only those `present` are reached. Raises Refused."""
        targets = [each.character for each in aimed]
        outcome = actor.character.do(
            option.action, option.inputs, dice=cup, target=targets, deliver=False, record=False
        )
        events = [_event(actor, "self")]
        latest = [outcome]
        for depth in range(MOST_FOLLOW_UPS + 1):
            sent = [each for done in latest for each in done.sent]
            events += self._deliver(sent, actor, aimed, cup, present or self.fighters)
            offers = [each for done in latest for each in done.offers if each.action in self._reaching]
            # Once the action has had its effect, a follow-up such as a reroll would give it a second one.
            if not offers or actor.is_out or depth == MOST_FOLLOW_UPS or any(each.changed for each in events):
                break
            latest = []
            for offer in offers:
                if not latest or offer.action == latest[0].action:  # the others are alternatives
                    with suppress(Refused):
                        latest.append(actor.character.take(offer, dice=cup, deliver=False, record=False))
                        events.append(_event(actor, "self"))
        return outcome, events

    def end_turn(self, actor: Fighter, cup: DiceCup, present: Sequence[Fighter] | None = None) -> list[Event]:
        """Mostly nothing happens. If no die decided that, it need not be run again in the same state."""
        if not self.rules.end_turn or actor.is_out or (before := actor.key()) in self._idle:
            return []
        try:
            outcome, events = self.play(actor, Option(self.rules.end_turn), (), cup, present)
        except Refused:
            return []
        is_idle = not (outcome.throws or outcome.sent or outcome.offers) and actor.key() == before
        if is_idle and len(self._idle) < _MOST_REMEMBERED:
            self._idle.add(before)
        return events

    def _deliver(
        self,
        waiting: Sequence[Sending],
        actor: Fighter,
        aimed: Sequence[Fighter],
        cup: DiceCup,
        present: Sequence[Fighter],
    ) -> Iterator[Event]:
        """As the engine delivers, except that an area and the party are told apart."""
        for _ in range(LONGEST_RELAY):
            passed_on: list[Sending] = []
            for sending in waiting:
                for fighter in self._addressees(sending, actor, aimed, present):
                    before = fighter.entries()
                    with suppress(Refused):
                        passed_on += fighter.character.take(
                            sending, dice=cup, deliver=False, record=False
                        ).sent
                    yield _event(fighter, sending.to, fighter.entries() != before)
            waiting = passed_on

    def _addressees(
        self, sending: Sending, actor: Fighter, aimed: Sequence[Fighter], present: Sequence[Fighter]
    ) -> list[Fighter]:
        sender = self._by_character[sending.sender]
        if sending.recipient:
            among: Sequence[Fighter] = [self._by_character[sending.recipient]]
        elif sending.to == "party":
            among = [each for each in present if each.side == sender.side]
        else:
            among = (
                aimed if aimed and sender is actor else [each for each in present if each.side != sender.side]
            )
        return [each for each in among if not each.is_out][
            : self.setup.area if sending.to == "area" else None
        ]


def _event(fighter: Fighter, to: str, changed: bool = False) -> Event:
    before = fighter.health
    fighter.look()
    return Event(fighter, to, before - fighter.health, changed)


def _reaches_others(actions: Mapping[str, Action], name: str) -> bool:
    """Whether it, or a follow-up of it, sends anything."""
    found = [name]
    for each in found:
        for step in actions[each].sends:
            if step.to != "self":
                return True
            if step.action not in found:
                found.append(step.action)
    return False
