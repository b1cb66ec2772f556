"""Sentences for modifiers, prompts and kinds, and the members of a family that one sentence covers."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from rulepress.formula.nodes import Conditional, Expr, Literal, Template
from rulepress.formula.prose import listed
from rulepress.model.system import KIND, TONES, Action, Effect, Entry, Field, Modifier, System
from rulepress.model.wording import show_value

Words = Callable[[Expr], str]
_Entry = TypeVar("_Entry", bound=Entry)

_MOST_NAMED = 4
_EFFECTS = {
    "set": "{0} starts from {1}",
    "add": "add {1} to {0}",
    "multiply": "multiply {0} by {1}",
    "at_least": "{0} is at least {1}",
    "at_most": "{0} is at most {1}",
    "apply": "apply {1}, which can change {0}",
}


def kinds_sentence(system: System, entry: Entry) -> str:
    if not entry.kinds:
        return ""
    table = system.tables[system.attributes[KIND].type.of]
    return f"{listed([table.title(kind) for kind in entry.kinds])} only."


def modifier_sentences(system: System, modifier: Modifier, words: Words) -> str:
    start = [f"for each of {words(modifier.source)}"] if modifier.source else []
    start += [f"while {words(modifier.when)}"] if modifier.when else []
    effects = listed([_effect(system, each, words) for each in modifier.effects])
    rule = f"{', '.join(start)}: {effects}." if start else f"{effects}."
    if not (isinstance(modifier.group, Literal) and not modifier.group.value):
        rule += f" Of the group {words(modifier.group)}, only the best bonus and the worst penalty count."
    return rule[:1].upper() + rule[1:]


def _effect(system: System, effect: Effect, words: Words) -> str:
    left, names = list(effect.targets), []
    for family in (each for each in system.families if not each.list and not each.of_actions):
        if len(family.members) > 1 and {*family.members.values()} <= {*left}:
            names.append(f"{family.label} for {words(effect.key)}" if effect.key else f"every {family.label}")
            left = [name for name in left if name not in family.members.values()]
    targets = listed([*(system.attributes[name].label for name in left), *names])
    match effect.how, effect.amount:
        case "set", Literal(bool() as grants):
            return f"{'grants' if grants else 'denies'} {targets}"
        case "add", Literal(number) if effect.amount.type.is_number and number < 0:
            return f"take {words(Literal(-number, type=effect.amount.type))} from {targets}"
        case "apply", Literal(text):
            return str(text) or "no change"
    return _EFFECTS[effect.how].format(targets, words(effect.amount))


def tone_sentence(action: Action, words: Words) -> str:
    """`The outcome is a success if …; otherwise a failure.`"""
    cases, rest = [], action.card.tone
    if isinstance(rest, Conditional) and isinstance(rest.condition, Literal):
        return ""  # it is always the same, and only colours the card
    while isinstance(rest, Conditional) and isinstance(rest.then, Literal):
        is_sure = isinstance(rest.condition, Literal) and rest.condition.value
        cases.append(
            f"a {TONES[rest.then.value].lower()}" + ("" if is_sure else f" if {words(rest.condition)}")
        )
        rest = None if is_sure else rest.otherwise
    return f"The outcome is {'; otherwise '.join(cases)}." if cases else ""


def banner_sentence(action: Action, words: Words) -> str:
    """A banner that chooses between fixed texts is the action's verdict."""
    banner = action.card.banner
    while isinstance(banner, Template) and len(banner.parts) == 1:
        banner = banner.parts[0]
    is_verdict = isinstance(banner, Conditional) and isinstance(banner.then, Literal) and banner.then.value
    return f"The result is {words(banner)}." if banner and is_verdict else ""


def likewise(system: System, likes: Sequence[Entry]) -> str:
    """All but the first: by name, or `for the other Skills` where they are many and cover a table."""
    if len(likes) > _MOST_NAMED:
        ids = {each.id for each in likes}
        for family in (each for each in system.families if each.key.kind == "choice"):
            table = system.tables[family.key.of]
            if ids == {*family.members.values()} and len(ids) == len(table.rows) and not table.inline:
                return f"for the other {table.label}"
    return listed([each.label for each in likes[1:]])


def input_words(field: Field, words: Words) -> str:
    """`Slot (from 3 to 9; only if …)`."""
    remarks = [
        f"{lead} {words(formula)}"
        for lead, formula in (("one of", field.among), ("by default", field.follow), ("only if", field.when))
        if formula
    ]
    return f"{field.label} ({'; '.join(remarks)})" if remarks else field.label


def with_likes(
    system: System, entries: Iterable[_Entry], rule: Callable[[_Entry], str]
) -> Iterator[list[_Entry]]:
    """Each entry, followed by the members of its family whose rule differs only in whose it is."""
    keys = {
        (each.of_actions, name): (each, key) for each in system.families for key, name in each.members.items()
    }
    alike: dict[object, list[_Entry]] = {}
    for entry in entries:
        family, key = keys.get((not isinstance(entry, Field), entry.id), (None, None))
        # A number in a rule need not be the key, so numbered members must read just the same.
        title = show_value(system, family.key, key) if family and not family.key.is_number else "*"
        general = (
            re.sub(rf"\b{re.escape(title)}\b", "*", rule(entry), flags=re.IGNORECASE) if family else entry.id
        )
        alike.setdefault((family and family.id, general), []).append(entry)
    yield from alike.values()
