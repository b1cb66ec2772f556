"""Says in a game's own words what was asked: of whom, which actions, and what is measured."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from rulepress.engine.character import Character
from rulepress.formula.nodes import OWN_ROW, Expr, Name
from rulepress.model.layout import FieldItem, every_item
from rulepress.model.system import CHARACTER_NAME, Action, ActionCall, Field, System
from rulepress.model.values import BadValue, read_typed
from rulepress.model.wording import describe, show_value


def in_words(system: System, formula: Expr, actions: Iterable[Action]) -> str:
    """A result goes by its label on a card."""
    labels = {line.result: line.label for action in actions for line in action.card.lines}
    words = describe(system, formula, lambda node: labels.get(node.id) if isinstance(node, Name) else None)
    return words[:1].upper() + words[1:]


def answer_in_words(system: System, field: Field, text: str) -> str:
    if field.kind == "row":
        return text
    try:
        return show_value(system, field.type, read_typed(system, field, text)) or "none"
    except BadValue:
        return text


def point_in_words(system: System, swept: Field, text: str) -> tuple[str, float | None]:
    """With its place on an axis, if it is a number."""
    place = float(read_typed(system, swept, text)) if swept.type.is_number else None
    return answer_in_words(system, swept, text), place


def call_in_words(
    system: System, call: ActionCall, passed_on: Mapping[str, str], swept: Sequence[str]
) -> str:
    """`passed_on` has the words for the inputs that take an earlier result."""
    action = system.actions[call.action]
    answers = [
        f"{asked.label}: {passed_on.get(name) or answer_in_words(system, asked, call.inputs[name])}"
        for name, asked in action.inputs.items()
        if name in call.inputs and name not in swept
    ]
    named = f"{action.label}: {call.inputs[OWN_ROW]}" if action.list else action.label
    return f"{named} ({', '.join(answers)})" if answers else named


def swept_field(system: System, calls: Iterable[ActionCall], name: str) -> Field:
    inputs = (system.actions[call.action].inputs.get(name) for call in calls)
    return next(filter(None, inputs), None) or system.attributes[name]


def character_in_words(character: Character, file: str, edited: Sequence[str], swept: Sequence[str]) -> str:
    """What was set for the question, and what the top of its sheet says it is."""
    system, untouched = character.system, character.state.top.untouched
    header = every_item(system.layout.header if system.layout else ())
    heading = [item.id for item, within in header if isinstance(item, FieldItem) and not within]
    entered = [
        name for name in heading if file and not system.attributes[name].derived and name not in untouched
    ]
    fields = [system.attributes[name] for name in dict.fromkeys([*entered, *edited]) if name not in swept]
    facts = [
        f"{each.label}: {show_value(system, each.type, character[each.id]) or 'none'}"
        for each in fields
        if each.id != CHARACTER_NAME
    ]
    name = character[CHARACTER_NAME] or ("the character" if file else "a new character")
    return f"{name}{f' from {file}' * bool(file)}" + f" ({', '.join(facts)})" * bool(facts)
