"""The questions that an action asks, and how a player answers them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from rulepress.engine.character import Character
from rulepress.model.system import Action, Field
from rulepress.roll20.stored_text import stored_text
from rulepress.tabletop.driver import Answer
from rulepress.tabletop.records import Prompt
from rulepress.verify.findings import Comparison, Unplayable


def asked_inputs(character: Character, action: Action) -> list[Field]:
    """The inputs that come as prompts now. With fewer than two rows or options there is nothing to ask."""

    def is_asked(field: Field) -> bool:
        if action.form and field.kind != "row":
            return False
        return field.kind not in ("row", "choice") or len(options_of(character, field)) > 1

    return list(filter(is_asked, action.inputs.values()))


def options_of(character: Character, field: Field) -> dict[str, str]:
    """The label of each option, by its stored form, in order. Empty for a field that is typed in."""
    system = character.system
    if field.kind == "boolean":
        return {"0": "No", "1": "Yes"}
    if field.among:
        return {row: system.tables[field.type.of].title(row) for row in character.offered(field)}
    if field.kind == "choice":
        table = system.tables[field.type.of]
        return {row: table.title(row) for row in ([""] if field.optional else []) + list(table.rows)}
    if field.kind == "row":
        title = system.lists[field.type.of].title_field
        rows = enumerate(character.rows(field.type.of), 1)
        return {f"#{number}": str(row[title]) if title else "" for number, row in rows}
    return {}


def replies(character: Character, asked: Sequence[Field], answers: Mapping[str, str]) -> list[Answer]:
    return [_reply(character, field, answers[field.id]) if field.id in answers else ... for field in asked]


def _reply(character: Character, field: Field, answer: str) -> Answer:
    options = options_of(character, field)
    if not options:
        return answer
    if answer not in options:
        raise Unplayable(f"{field.label} has no option `{answer}`")
    index = str(list(options).index(answer))
    # The tabletop tries an answer as a label first, so a number that is also a label would pick wrongly.
    return options[answer] if index in options.values() else index


def compare_prompts(
    character: Character, asked: Mapping[str, int], action: Action, shown: Sequence[Prompt], check: Comparison
) -> None:
    """`asked` gives each input that should have been asked for, with how many options it had."""
    if not check.same("Prompts", len(asked), len(shown)):
        return
    for (name, options), prompt in zip(asked.items(), shown, strict=True):
        field = action.inputs[name]
        check.same(f"Options in the prompt for {field.label}", options, len(prompt.options))
        if field.type.is_number:
            default = stored_text(character.system, field, field.default)
            check.same(f"The default in the prompt for {field.label}", default, prompt.default)
