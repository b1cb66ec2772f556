"""Works out an action's card, after its last step. sheet_workers/core/actions/cards.js is its twin."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from fractions import Fraction

from rulepress.engine.outcome import Card, CardDie, CardLine, DicePool, RolledDice
from rulepress.engine.state import State
from rulepress.formula.dice import Die
from rulepress.formula.evaluate import evaluate
from rulepress.formula.nodes import Expr
from rulepress.formula.numbers import show_number
from rulepress.formula.types import Value
from rulepress.model.system import CHARACTER_NAME, FACE, SIDES, Action, DiceLook, Line

_MOST_CHANGES = 8  # that a card lists


def work_out_card(
    action: Action,
    state: State,
    values: Mapping[str, Value],
    notes: Sequence[str],
    throws: Sequence[RolledDice],
) -> Card:
    spec = action.card

    def text(formula: Expr | None) -> str:
        return str(evaluate(formula, state, values)) if formula else ""

    shown = [
        line
        for line in spec.lines
        if (not line.result or line.result in values)
        and (not line.condition or evaluate(line.condition, state, values))
    ]
    return Card(
        character=state.attribute(CHARACTER_NAME),
        title=text(spec.title) or action.label,
        subtitle=text(spec.subtitle),
        banner=text(spec.banner),
        text=text(spec.text),
        colour=text(spec.colour),
        whispered=bool(spec.whisper and evaluate(spec.whisper, state, values)),
        lines=tuple(CardLine(line.label, text(line.value), text(line.detail)) for line in shown),
        notes=tuple(notes),
        tone=text(spec.tone),
        groups=tuple(line.group for line in shown),
        dice=tuple(_pools(action, state, values, shown, throws)) if throws and not action.hides_dice else (),
    )


def _pools(
    action: Action, state: State, values: Mapping[str, Value], lines: list[Line], throws: Sequence[RolledDice]
) -> Iterator[DicePool]:
    numbers: dict[tuple[str, str], int] = {}
    for name, handful, _, fall in throws:
        look = action.card.dice.get(name, DiceLook())
        # The name of a result that no line shows is the author's own.
        label = look.label or next((line.label for line in lines if line.result == name), "")
        of_pool = {**values, SIDES: Fraction(handful.sides)}
        yield DicePool(
            label=f"{label} {str(handful).replace('[', ' [')}".strip(),
            colour=evaluate(look.colour, state, values) if look.colour else "",
            number=numbers.setdefault((name, handful.rules.label), len(numbers)),
            dice=tuple(CardDie(die.value, _marks(die, look, state, of_pool)) for die in fall.dice),
        )


def _marks(die: Die, look: DiceLook, state: State, values: Mapping[str, Value]) -> tuple[str, ...]:
    def holds(formula: Expr | None) -> bool:
        return bool(formula and evaluate(formula, state, {**values, FACE: Fraction(die.value)}))

    is_out = die.dropped or die.rerolled
    mark = "dropped" if is_out else "good" if die.success or holds(look.good) else "bad" * holds(look.bad)
    return tuple(filter(None, (mark, "exploded" * die.exploded)))


def changes_in_words(state: State, earlier: Mapping[str, Value], lists: Collection[str]) -> tuple[str, ...]:
    """`earlier` has what the attributes that were set held before."""
    words = []
    for name, before in earlier.items():
        field, now = state.system.attributes[name], state.attribute(name)
        if now == before:
            continue
        if field.type.is_number:
            words.append(f"{field.label} {show_number(before)} → {show_number(now)}")
        else:
            words.append(f"{field.label} {('off', 'on')[now] if field.kind == 'boolean' else 'changed'}")
    words += (f"{each.label} changed" for each in state.system.lists.values() if each.id in lists)
    if len(words) > _MOST_CHANGES:
        words[_MOST_CHANGES - 1 :] = [f"and {len(words) - _MOST_CHANGES + 1} more"]
    return tuple(words) or ("Nothing changed",)
