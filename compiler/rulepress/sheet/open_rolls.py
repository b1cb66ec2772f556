"""Decides whether an action's dice can be rolled on its card, where the table sees Roll20's own rolls.

That takes a single message, written before any die falls. So the dice to roll and the card's shape must not
depend on the dice. What does depend on them is *late*, and reaches the card as a computed field (W44).
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import assert_never

from rulepress.formula import nodes
from rulepress.formula.nodes import Expr, has_dice
from rulepress.model import steps
from rulepress.model.dependencies import dependencies_of, field_key
from rulepress.model.system import CHARACTER_NAME, Action, System

# Nobody knows whether markup is live in a computed field (R29), so only text without any may be late.
_MARKUP = re.compile(r"[&<>*`\[\]{}\n\ufdd0-\ufdd4]")


def _dice_choose_dice(roll: Expr) -> bool:
    for node in nodes.walk(roll):
        match node:
            case nodes.Dice() | nodes.Throw() | nodes.Operation("and" | "or" | "otherwise"):
                deciders: tuple[Expr | None, ...] = nodes.children(node)[
                    : 2 if isinstance(node, nodes.Dice) else 1
                ]
            case nodes.Conditional(condition, then, otherwise) if has_dice(then) or has_dice(otherwise):
                deciders = (condition,)
            case nodes.Comprehension(_, _, source, condition):
                deciders = (source, condition)
            case _:
                continue
        if any(decider and has_dice(decider) for decider in deciders):
            return True
    return False


class OpenRolls:
    def __init__(self, system: System, action: Action) -> None:
        self.system = system
        self.possible = bool(action.rolls) and not action.quiet
        self._late_names: set[str] = set()
        self._late_fields: set[str] = set()
        self._late_notes: set[int] = set()
        self._maybe_skipped: set[str] = set()
        self._always_made: set[str] = set()
        self._free_text = {field.id for field in action.inputs.values() if field.kind == "text"}
        self._free_text.add(nodes.HAS_TARGET + CHARACTER_NAME)
        self._follow(action.steps, late=False, certain=True)
        self._check_card(action)

    def is_late_note(self, step: steps.Say) -> bool:
        return id(step) in self._late_notes

    def is_late(self, formula: Expr | None) -> bool:
        if formula is None or not (self._late_names or self._late_fields):
            return False
        local_names = {
            node.id.partition(".")[0] for node in nodes.walk(formula) if isinstance(node, nodes.Name)
        }
        return bool(local_names & self._late_names) or self._reads_late_field(formula)

    def _reads_late_field(self, formula: Expr) -> bool:
        seen: set[str] = set()
        pending: list[Expr | None] = [formula] if self._late_fields else []
        while pending:
            uses = dependencies_of(self.system).of(pending.pop())
            for key in (uses.reads | uses.own) - seen:
                seen.add(key)
                pending += self._rules_behind(key)
        return bool(seen & self._late_fields)

    def _rules_behind(self, key: str) -> list[Expr | None]:
        list_id, _, name = key.rpartition(".")
        if key in self.system.lists:
            fill = self.system.lists[key].fill
            return [fill.entries] if fill else []
        return [self.system.fields(list_id)[name].rule]

    def _follow(self, body: Iterable[steps.Step], late: bool, certain: bool) -> None:
        """`late`: the dice decide whether these steps run. `certain`: they always do."""
        for step in body:
            depends = late or any(
                map(self.is_late, steps.parts_of(step).formulas[isinstance(step, steps.Assign) :])
            )
            match step:
                case steps.Let(name, value) | steps.Roll(name, value):
                    # A dice value may name any attribute, even one that earlier dice have changed.
                    is_unsure = self._late_fields and any(
                        isinstance(n, nodes.Throw) for n in nodes.walk(value)
                    )
                    if has_dice(value) and (depends or is_unsure or _dice_choose_dice(value)):
                        self.possible = False
                    self._name(name, value, depends or has_dice(value))
                    if certain:
                        self._always_made.add(name)
                    elif late:
                        self._maybe_skipped.add(name)
                case steps.Assign(target):
                    is_picked_late = isinstance(target, nodes.Lookup) and self.is_late(target.key)
                    for each in step.targets:
                        self._assigned(each, depends or is_picked_late)
                case steps.AddRow(list_id, _, name):
                    if depends:
                        self._late_fields.add(list_id)
                        self._late_names.add(name)
                case steps.RemoveRow(row):
                    if depends:
                        fields = (field_key(row.type.of, name) for name in self.system.fields(row.type.of))
                        self._late_fields.update([row.type.of, *fields])
                case steps.Refuse():
                    self.possible &= not depends
                case steps.Say(message, secret):
                    if secret:
                        self.possible = False
                    elif depends or self._late_notes:  # later notes stay in order
                        self._late_notes.add(id(step))
                        self.possible &= self._is_plain(message)
                case steps.Branch(_, then, otherwise):
                    self._follow(then + otherwise, depends, certain=False)
                case steps.Each(name, source, inner):
                    self._name(name, source, depends)
                    self._loop(inner, depends)
                case steps.EachTarget(inner):
                    self._loop(inner, depends)
                case steps.Send():
                    pass  # its button goes on a card of its own, after the dice
                case steps.Undo():
                    self.possible = False
                case _:
                    assert_never(step)

    def _loop(self, body: tuple[steps.Step, ...], late: bool) -> None:
        """What is late at the end of one turn is late at the start of the next."""
        before = None
        while before != self._marks():
            before = self._marks()
            self._follow(body, late, certain=False)

    def _marks(self) -> int:
        return len(self._late_names) + len(self._late_fields) + len(self._late_notes) + len(self._free_text)

    def _name(self, name: str, value: Expr, late: bool) -> None:
        if late:
            self._late_names.add(name)
        if "text" in (value.type.kind, value.type.element.kind) and not self._is_plain(value):
            self._free_text.add(name)

    def _assigned(self, target: nodes.Attribute | nodes.Member, late: bool) -> None:
        list_id, name = (
            ("", target.id) if isinstance(target, nodes.Attribute) else (target.owner.type.of, target.name)
        )
        maximum = self.system.fields(list_id).get(f"{name}_max")
        limit_is_late = maximum is not None and self.is_late(maximum.formula)
        if late or limit_is_late or (isinstance(target, nodes.Member) and self.is_late(target.owner)):
            self._late_fields.add(field_key(list_id, name))

    def _check_card(self, action: Action) -> None:
        card = action.card
        fixed = [card.title, card.subtitle, card.text, card.colour, card.whisper]
        fixed += [line.condition for line in card.lines] + [look.colour for look in card.dice.values()]
        fixed += [line.value for line in card.lines if line.result and line.result == action.tracker]
        computed = [card.banner, *(part for line in card.lines for part in (line.value, line.detail))]
        unsure = self._maybe_skipped - self._always_made
        self.possible &= (
            card.show_dice
            and not any(map(self.is_late, fixed))
            and not any(line.result in unsure for line in card.lines)
            and all(self._is_plain(part) for part in computed if part and self.is_late(part))
        )

    def _is_plain(self, formula: Expr) -> bool:
        """Whether the text can hold no markup, and nothing that a player typed."""
        for node in nodes.walk(formula):
            texts: Iterable[object] = ()
            if "text" not in (node.type.kind, node.type.element.kind):
                continue
            match node:
                case nodes.Literal(value):
                    texts = [value]
                case nodes.Member(owner, name) if owner.type.kind == "choice":
                    texts = (cells[name] for cells in self.system.tables[owner.type.of].rows.values())
                case nodes.Attribute() | nodes.Member():
                    return False
                case nodes.Name(name) if name in self._free_text:
                    return False
                case nodes.Call(function) if not self._is_plain(self.system.functions[function].formula):
                    return False
            if any(_MARKUP.search(str(text)) for text in texts):
                return False
        return True
