"""Prints a calculation, for people or for programs."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from rulepress.cli.calculation import Calculation
from rulepress.engine.character import Character
from rulepress.engine.character_file import character_data, plain, to_json
from rulepress.engine.outcome import Card, Outcome
from rulepress.engine.record import Row
from rulepress.model.system import CHARACTER_NAME, Field, System
from rulepress.model.wording import show_value


def _as_data(outcome: Outcome) -> dict[str, Any]:
    data: dict[str, Any] = {
        "action": outcome.action,
        "values": {name: plain(value) for name, value in outcome.values.items()},
    }
    if outcome.effects:
        data["effects"] = [
            _as_data(taken) if taken else {"action": sending.action, "values": {}, "refused": refusal}
            for _, sending, taken, refusal in outcome.effects
        ]
    return data


def json_output(calculation: Calculation) -> str:
    actions = list(map(_as_data, calculation.outcomes))
    if refusal := calculation.refusal:
        actions.append({"action": refusal.action, "values": {}, "refused": refusal.reason})
    data = character_data(calculation.character) | {"actions": actions}
    if targets := [character_data(each) for each in calculation.scene.targets]:
        data |= {"target": targets[0]} | ({"targets": targets} if len(targets) > 1 else {})
    if calculation.explanations:
        data["explanations"] = calculation.explanations
    return to_json(data)


def text_output(calculation: Calculation, everything: bool = False) -> str:
    """The character, then each card. Explanations replace the character."""
    from rulepress.cli.sheet_text import sheet_as_text  # it loads the sheet's layout, which JSON does without

    character = calculation.character
    as_text = _every_value if everything else sheet_as_text
    blocks = [] if calculation.explanations or calculation.refusal else list(as_text(character))
    for outcome in calculation.outcomes:
        blocks.append("\n".join(_card(outcome)))
        for taker, sending, taken, refusal in outcome.effects:
            name = taker[CHARACTER_NAME] or ("The character" if taker is character else "The target")
            blocks.append(
                f"{name}: "
                + ("\n".join(_card(taken)) if taken else f"{sending.label} was refused: {refusal}")
            )
    return "\n\n".join(filter(None, [*blocks, *calculation.explanations.values()]))


def _every_value(character: Character) -> Iterator[str]:
    system = character.system
    fields = [each for each in system.attributes.values() if each.id != CHARACTER_NAME or character[each.id]]
    fields = list(filter(character.state.has, fields))
    width = max((len(field.id) for field in fields), default=0)
    yield "\n".join(
        f"{field.id:<{width}}  {_shown(system, field, character[field.id])}".rstrip() for field in fields
    )
    for list_id in system.lists:
        if character.state.has(system.lists[list_id]) and (rows := character.rows(list_id)):
            yield "\n".join([list_id, *(f"  #{n}  {_row(system, row)}" for n, row in enumerate(rows, 1))])


def _row(system: System, row: Row) -> str:
    cells = ((name, _shown(system, field, row[name])) for name, field in row.fields.items())
    return ", ".join(f"{name}: {text}" for name, text in cells if text)


def _shown(system: System, field: Field, value: object) -> str:
    return " ".join(show_value(system, field.type, value).splitlines())


def _lines(card: Card) -> Iterator[str]:
    for group, members in groupby(zip(card.groups, card.lines, strict=True), key=lambda pair: pair[0]):
        yield group
        for _, line in members:
            detail = f" ({line.detail})" if line.detail else ""
            yield f"{'  ' * bool(group)}{line.label}: {line.value}{detail}"


def _card(outcome: Outcome) -> Iterator[str]:
    card = outcome.card
    yield f"{card.title} ({card.subtitle})" if card.subtitle else card.title
    lines = [
        card.banner,
        *_lines(card),
        card.text,
        *card.notes,
        "; ".join(card.changes),
        *(f"Follow-up: {each.label} (--do {each.action})" for each in outcome.offers),
        *(f"To the GM: {secret}" for secret in outcome.secrets),
    ]
    if outcome.throws:
        lines.append(f"Dice: {'; '.join(map(str, outcome.throws))}")
    yield from (f"  {part}" for line in lines for part in line.splitlines())
