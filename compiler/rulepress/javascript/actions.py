"""Generates an action: its inputs, what it reads and writes, its steps, and its card."""

from __future__ import annotations

from rulepress.formula.nodes import HAS_TARGET, TARGET, Expr, free_names
from rulepress.formula.types import BOOLEAN, Type
from rulepress.javascript.emitter import Emitter
from rulepress.javascript.formulas import literal, variable
from rulepress.javascript.steps import write_steps
from rulepress.javascript.syntax import js_array, js_object, names
from rulepress.model.footprint import footprint_of
from rulepress.model.system import CHARACTER_NAME, FACE, SIDES, Action, DiceLook, Field

_CARD_PARTS = ("title", "subtitle", "banner", "text", "colour", "whisper", "tone")


def write_action(emitter: Emitter, action: Action) -> str:
    footprint = footprint_of(emitter.system, action)
    return js_object(
        {
            "label": literal(action.label),
            "list": action.list and literal(action.list),
            "inputs": js_object(
                {name: _input(emitter, action, field) for name, field in action.inputs.items()}
            ),
            "reads": names(footprint.reads),
            "own": names(footprint.own),
            "writes": names(footprint.writes),
            "writesOwn": names(footprint.writes_own),
            "saves": names(footprint.saves),
            "savesOwn": names(footprint.saves_own),
            "adds": names(footprint.adds),
            "picks": names(footprint.picks),
            "picksOwn": names(footprint.picks_own),
            "kinds": names(action.kinds),
            "isQuiet": action.quiet,
            "isForgotten": not action.undoable,
            "isTitledByRow": action.is_titled_by_row,
            "hidesDice": action.hides_dice,
            **_aim(emitter, action),
            **write_steps(emitter, action.steps, action.results, _of_target(emitter, action)),
            "card": _card(emitter, action),
        }
    )


def _of_target(emitter: Emitter, action: Action) -> dict[str, Type]:
    read = {HAS_TARGET + name: emitter.system.attributes[name].type for name in action.target_reads}
    return {TARGET: BOOLEAN, **read} if action.target else {}


def _aim(emitter: Emitter, action: Action) -> dict[str, str | None]:
    if not action.target:
        return {}
    types = {
        name: emitter.system.attributes[name].type for name in action.target_reads if name != CHARACTER_NAME
    }
    readers = {
        name: "readNumber" if of.is_number else "BOOLEAN.read" if of == BOOLEAN else "TEXT.read"
        for name, of in types.items()
    }
    return {
        "target": f"(c, v) => {emitter.code(action.target)}",
        "aim": "takeAim",
        "targetReads": js_object(readers) if readers else None,
    }


def _input(emitter: Emitter, action: Action, field: Field) -> str:
    formulas = {"among": field.among, "follow": field.follow, "when": field.when}
    context = {
        "label": literal(field.label),
        **{name: f"(c, v) => {emitter.code(formula)}" for name, formula in formulas.items() if formula},
        "needs": names(
            action.inputs.keys() & {name for each in formulas.values() if each for name in free_names(each)}
        ),
    }
    if field.kind == "row":
        emitter.ordered_lists.add(field.type.of)
        title = emitter.system.lists[field.type.of].title_field
        return js_object({**context, "list": literal(field.type.of), "title": title and literal(title)})
    spec = emitter.editable(field)
    if action.form:
        spec["stored"] = literal(action.form_field(field).id)
    elif field.kind == "choice":
        title = emitter.system.tables[field.type.of].title_column
        emitter.table(field.type.of, [title])
        spec["title"] = literal(title)
    return js_object({**context, **spec})


def _card(emitter: Emitter, action: Action) -> str:
    def function(formula: Expr | None) -> str | None:
        return f"(c, v) => {emitter.code(formula)}" if formula else None

    card = action.card
    tracked = next((line for line in card.lines if line.result and line.result == action.tracker), None)
    lines = (
        {
            "label": literal(line.label),
            "result": line.result and literal(line.result),
            "when": function(line.condition),
            "value": function(line.value),
            "detail": function(line.detail),
            "isTracked": line is tracked,
            "group": line.group and literal(line.group),
        }
        for line in card.lines
    )
    parts = {part: function(getattr(card, part)) for part in _CARD_PARTS}
    dice = js_object({name: _dice_look(emitter, look) for name, look in card.dice.items()})
    return js_object({**parts, "lines": js_array(map(js_object, lines)), "dice": bool(card.dice) and dice})


def _dice_look(emitter: Emitter, look: DiceLook) -> str:
    parameters = f"(c, v, {variable(FACE)}, {variable(SIDES)})"
    faces = {"good": look.good, "bad": look.bad}
    return js_object(
        {
            "label": look.label and literal(look.label),
            "colour": f"(c, v) => {emitter.code(look.colour)}" if look.colour else None,
            **{
                name: f"{parameters} => {emitter.code(each, (FACE, SIDES))}"
                for name, each in faces.items()
                if each
            },
        }
    )
