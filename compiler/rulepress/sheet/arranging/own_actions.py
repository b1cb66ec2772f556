"""Actions that the sheet adds to a list: showing a row in chat, and adding one that a filter lets through."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator

from rulepress.formula import nodes
from rulepress.formula.conversion import Converter
from rulepress.formula.nodes import Expr, Literal, Operation
from rulepress.formula.types import BOOLEAN, TEXT, list_of
from rulepress.model import layout
from rulepress.model.names import names_in, reference
from rulepress.model.steps import AddRow
from rulepress.model.system import Action, CardSpec, Field, Line, System
from rulepress.roll20.names import OWN_PREFIX
from rulepress.sheet.arranging.conditions import all_of, any_of
from rulepress.sheet.arranging.tracks import maximum_of

ADDER, SHOWER = f"{OWN_PREFIX}add_", f"{OWN_PREFIX}show_"
_BLANK = Literal("", type=TEXT)


def _naming_field(system: System, list_id: str) -> Field | None:
    rows = system.lists[list_id]
    choices = (each for each in rows.fields.values() if each.kind == "choice")
    return rows.fields[rows.title_field] if rows.title_field else next(choices, None)


def row_name(system: System, list_id: str) -> Expr | None:
    """A row's title, or else its first choice."""
    field = _naming_field(system, list_id)
    return Converter(names_in(system)).as_text(reference(field, list_id)) if field else None


def shower(system: System, item: layout.ListItem, laid_out: Iterable[layout.Item]) -> Action:
    """Its card has what the row has on the sheet, and so gives away nothing that the layout hides."""
    rows, named = system.lists[item.id], _naming_field(system, item.id)
    texts: list[Expr] = []
    conditions: dict[str, list[Expr | None]] = defaultdict(list)
    for each, when in _with_conditions(laid_out, None):
        if isinstance(each, layout.TextItem):
            texts.append(_text(each.label, each.text, when))
        elif isinstance(each, layout.FieldItem) and rows.fields[each.id] is not named:
            conditions[each.id].append(when)
    shown = [(rows.fields[name], any_of(found)) for name, found in conditions.items()]
    texts += (_text(None, reference(field, rows.id), when) for field, when in shown if field.multiline)
    listed = nodes.ListOf(tuple(dict.fromkeys(texts)), type=list_of(TEXT))
    defaults = system.cards or CardSpec(title=_BLANK)
    card = CardSpec(
        title=row_name(system, rows.id) or _BLANK,
        subtitle=Literal(rows.label, type=TEXT) if named else None,
        text=Operation("join", (listed, Literal("\n", type=TEXT)), type=TEXT) if texts else None,
        colour=item.colour or defaults.colour,
        whisper=defaults.whisper,
        lines=tuple(_line(system, field, rows.id, when) for field, when in shown if not field.multiline),
    )
    return _action(SHOWER + rows.id, rows.label, rows.kinds, card, list_id=rows.id)


def _with_conditions(
    items: Iterable[layout.Item | None], outer: Expr | None
) -> Iterator[tuple[layout.Item, Expr | None]]:
    for item in filter(None, items):
        when = all_of(outer, item.when)
        yield item, when
        if isinstance(item, layout.Group):
            yield from _with_conditions(item.items, when)
        elif isinstance(item, layout.GridItem):
            yield from _with_conditions((cell for _, cells in item.rows for cell in cells), when)


def _text(label: str | None, text: Expr, when: Expr | None) -> Expr:
    if label:
        labelled = nodes.Template((Literal(f"**{label}** ", type=TEXT), text), type=TEXT)
        text = nodes.Conditional(Operation("truth", (text,), type=BOOLEAN), labelled, _BLANK, type=TEXT)
    return nodes.Conditional(when, text, _BLANK, type=TEXT) if when else text


def _line(system: System, field: Field, list_id: str, when: Expr | None) -> Line:
    value, as_text = reference(field, list_id), Converter(names_in(system)).as_text
    text = Operation("signed", (value,), type=TEXT) if field.signed else as_text(value)
    if field.kind == "pool" and (top := maximum_of(system, field, list_id)):
        text = nodes.Template((text, Literal(" / ", type=TEXT), as_text(top)), type=TEXT)
    if field.type == BOOLEAN:
        text = nodes.Conditional(value, Literal("yes", type=TEXT), _BLANK, type=TEXT)
    return Line(field.label, text, condition=when)


def adder(system: System, item: layout.ListItem, number: int) -> Action | None:
    """None unless the filter only asks for fields to hold fixed values."""
    rows = system.lists[item.id]
    values = _asked_for(item.only) if item.only else None
    if not values or any(rows.fields[name].rule for name in values):
        return None
    step = AddRow(rows.id, values)
    return _action(f"{ADDER}{rows.id}_{number}", "+Add", rows.kinds, CardSpec(title=_BLANK), step)


def _asked_for(test: Expr) -> dict[str, Expr] | None:
    match test:
        case nodes.Member(owner, name) if nodes.is_own_row(owner):
            return {name: Literal(True, type=BOOLEAN)}
        case Operation("not", (nodes.Member(owner, name, type=of),)) if (
            nodes.is_own_row(owner) and of == BOOLEAN
        ):
            return {name: Literal(False, type=BOOLEAN)}
        case Operation("==", (nodes.Member(owner, name), Literal() as value)) if nodes.is_own_row(owner):
            return {name: value}
        case Operation("and", (left, right)):
            first, second = _asked_for(left), _asked_for(right)
            return first and second and first | second
    return None


def _action(
    name: str, label: str, kinds: tuple[str, ...], card: CardSpec, *steps: AddRow, list_id: str = ""
) -> Action:
    return Action(
        id=name, label=label, kinds=kinds, list=list_id, inputs={}, steps=steps, results={}, card=card,
        quiet=bool(steps), undoable=False,
    )  # fmt: skip
