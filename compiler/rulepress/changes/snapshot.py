"""Takes an edition from a system."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence

from rulepress.changes.edition import DIGESTED, Edition, Entries, Part, Rule
from rulepress.changes.meaning import digest, meaning_of
from rulepress.formula import nodes
from rulepress.formula.nodes import Expr
from rulepress.formula.prose import listed
from rulepress.formula.types import Type, Value
from rulepress.model import steps
from rulepress.model.layout import FieldItem, every_item
from rulepress.model.system import CHARACTER_NAME, Action, Entry, Field, Modifier, System, Table
from rulepress.model.wording import describe, humanise, show_value

DEFAULT = "default"
_LONGEST_FORMULA = 300  # characters, as is the next
_LONGEST_CELL = 50
_MOST_CELLS = 5000  # of a table whose cells a record keeps
_EFFECTS = {"add": "bonus to", "multiply": "factor on", "at_least": "lowest", "at_most": "highest"}


def edition_of(system: System) -> Edition:
    """With every cell, and no examples."""
    tables = {each.id: _entries(system, each) for each in system.tables.values() if not each.inline}
    return Edition(system.name, system.version, dict(_Rules(system).every()), tables)


def shown(system: System, of: Type, value: Value) -> str:
    words = show_value(system, of, value)
    if of.kind == "text" and words:
        return f"“{' '.join(words.split())}”"
    return words.replace("-", "−") if of.is_number else words


def kept_cell(words: str) -> str:
    return DIGESTED + digest(words) if len(words) > _LONGEST_CELL else words


def row_digest(cells: Sequence[str]) -> str:
    return digest("\n".join(cells))


def compacted(table: Entries) -> Entries:
    if len(table.rows) * len(table.columns) <= _MOST_CELLS:
        return table
    rows = {key: [title, row_digest(cells)] for key, (title, *cells) in table.rows.items()}
    return Entries(table.label, table.columns, rows, is_brief=True)


def _entries(system: System, table: Table) -> Entries:
    columns = [c for c in table.columns.values() if c.id != table.title_column and c.kind != "colour"]
    rows = {
        key: [table.title(key), *(kept_cell(shown(system, each.type, row[each.id])) for each in columns)]
        for key, row in table.rows.items()
    }
    return Entries(table.label, [each.id for each in columns], rows)


def former_keys(system: System) -> Iterator[tuple[str, str]]:
    """Each key that a rule may have had, with its key today."""
    renamed: list[tuple[str, Entry]] = [("action", each) for each in system.actions.values()]
    renamed += [("list", each) for each in system.lists.values()]
    renamed += [("setting" if each.setting else "attribute", each) for each in system.attributes.values()]
    yield from ((f"{kind} {old}", f"{kind} {each.id}") for kind, each in renamed for old in each.was)
    for rows in system.lists.values():
        for field in rows.fields.values():
            olds = (f"{scope}.{name}" for scope in (rows.id, *rows.was) for name in (field.id, *field.was))
            yield from ((f"field {old}", f"field {rows.id}.{field.id}") for old in olds)


class _Rules:
    def __init__(self, system: System) -> None:
        self.system = system
        items = every_item(system.layout.items if system.layout else ())
        self.on_sheet = {(scope, item.id) for item, scope in items if isinstance(item, FieldItem)}
        self.families = {
            (each.of_actions, each.list, name): each.label
            for each in system.families
            for name in each.members.values()
        }

    def every(self) -> Iterator[tuple[str, Rule]]:
        system = self.system
        for field in system.attributes.values():
            if field.id != CHARACTER_NAME:
                yield f"{'setting' if field.setting else 'attribute'} {field.id}", self.field(field)
        for field in system.constants.values():
            yield (
                f"constant {field.id}",
                Rule(field.label, {"": self.value(field, field.default)}, hidden=True),
            )
        for rows in system.lists.values():
            parts = {"fill": self.formula(rows.fill.entries, "filled from")} if rows.fill else {}
            yield f"list {rows.id}", Rule(rows.label, parts)
            for field in rows.fields.values():
                yield f"field {rows.id}.{field.id}", self.field(field, rows.id)
        for function in system.functions.values():
            if not function.copy_of and not _is_for_show(function.formula):
                rule = Rule(function.label, {"": self.formula(function.formula)}, hidden=True)
                yield f"function {function.id}", rule
        for modifier in system.modifiers.values():
            yield f"modifier {modifier.id}", Rule(modifier.label, dict(self.effects(modifier)))
        for action in system.actions.values():
            family = self.families.get((True, action.list, action.id), "")
            yield f"action {action.id}", Rule(action.label, self.steps(action), family, not action.has_button)
        for ruling in system.rulings.values():
            text = Part(digest(" ".join(ruling.ruling.split())))
            yield f"ruling {ruling.id}", Rule(ruling.label, {"": text})

    def formula(self, formula: Expr, label: str = "", action: Action | None = None) -> Part:
        def instead(node: Expr) -> str | None:
            if not (action and isinstance(node, nodes.Name)):
                return None
            if node.id in action.results:
                return result_label(action, node.id)
            return action.inputs[node.id].label if node.id in action.inputs else None

        def is_tangled(node: Expr) -> bool:
            if isinstance(node, nodes.Name):
                return action is not None and node.id in action.results and node.id not in action.rolls
            return isinstance(node, nodes.Call | nodes.Comprehension | nodes.Conditional)

        words = describe(self.system, formula, instead)
        words *= len(words) <= _LONGEST_FORMULA
        return Part(meaning_of(self.system, formula), words, label, any(map(is_tangled, nodes.walk(formula))))

    def value(self, field: Field, value: Value, label: str = "") -> Part:
        words = shown(self.system, field.type, value) or "blank"
        return Part(digest(str(value)), words * (len(words) <= _LONGEST_FORMULA), label)

    def field(self, field: Field, list_id: str = "") -> Rule:
        system, parts, rule = self.system, {}, field.rule
        if isinstance(rule, nodes.Operation) and rule.op in ("modified", "edited_for"):
            rule = rule.args[0]  # each modifier is a rule of its own
        if rule and not _is_for_show(rule):
            parts[""] = self.formula(rule)
        elif not rule and field.kind != "pool":
            parts[""] = Part("entered", "entered by hand", is_tangled=True)
            parts[DEFAULT] = self.value(field, field.default, "default" if field.setting else "at the start")
        for name, limit in (("lowest", field.minimum), ("highest", field.maximum)):
            if limit is not None and not field.derived:
                parts[name] = self.value(field, limit, name)
        if field.among:
            parts["among"] = self.formula(field.among, "chosen from")
        if field.kind == "choice" and not field.derived and (table := system.tables[field.type.of]).inline:
            titles = [table.title(each) for each in table.rows]
            parts["options"] = Part(digest(repr(sorted(titles))), listed(titles, "or"), "choices")
        is_seen = not system.layout or field.setting or (list_id, field.id) in self.on_sheet
        family = self.families.get((False, list_id, field.id), "")
        owner = f"{system.lists[list_id].label}: " if list_id else ""
        return Rule(owner + field.label, parts, family and owner + family, bool(field.pool) or not is_seen)

    def effects(self, modifier: Modifier) -> Iterator[tuple[str, Part]]:
        conditions = (("for each of", modifier.source), ("while", modifier.when))
        yield from ((label, self.formula(formula, label)) for label, formula in conditions if formula)
        for effect in modifier.effects:
            targets = listed([self.system.attributes[name].label for name in effect.targets])
            label = f"{_EFFECTS.get(effect.how, '')} {targets}".strip()
            yield f"{effect.how} {' '.join(effect.targets)}", self.formula(effect.amount, label)

    def steps(self, action: Action) -> dict[str, Part]:
        """Each roll, number and change that has one formula, and then the rest."""
        found: dict[tuple[str, str], list[Expr]] = defaultdict(list)
        for step in steps.every_step(action.steps):
            if isinstance(step, steps.Let | steps.Roll) and not _is_for_show(step.value):
                found[step.name, result_label(action, step.name)].append(step.value)
            elif isinstance(step, steps.Assign) and step.value.type.is_number and not step.clears:
                label = f"new {describe(self.system, step.target)}"
                found[f"set {meaning_of(self.system, step.target)}", label].append(step.value)
        parts = {
            key: self.formula(values[0], label, action)
            for (key, label), values in found.items()
            if len(values) == 1
        }
        asked = tuple((each.id, each.default, each.follow, each.when) for each in action.inputs.values())
        apart = {id(values[0]) for values in found.values() if len(values) == 1}
        rest = meaning_of(self.system, action.steps, action.card.tone, asked, apart=apart)
        return parts | {"the rest": Part(rest)}


def result_label(action: Action, name: str) -> str:
    return next((line.label for line in action.card.lines if line.result == name), "") or humanise(name)


def _is_for_show(formula: Expr) -> bool:
    """Captions and colours are the sheet's own business."""
    return formula.type.kind == "text"
