"""Works out when an item is in view, so that nothing is left standing around items that are all hidden."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from rulepress.formula import nodes
from rulepress.formula.nodes import Expr, Literal, Operation
from rulepress.formula.types import BOOLEAN
from rulepress.model import layout
from rulepress.model.kinds import is_of_kinds
from rulepress.model.names import reference
from rulepress.sheet.arranging.fields import look_of
from rulepress.sheet.arranging.scope import Scope


def all_of(*conditions: Expr | None) -> Expr | None:
    return _chain("and", [each for each in conditions if each])


def any_of(conditions: Sequence[Expr | None]) -> Expr | None:
    """None stands for always."""
    return _chain("or", list(filter(None, conditions))) if all(conditions) else None


def _chain(op: str, conditions: Sequence[Expr]) -> Expr | None:
    """Halved, so that a long group makes no deep formula."""
    conditions = list(dict.fromkeys(conditions))
    if len(conditions) < 2:
        return conditions[0] if conditions else None
    middle = len(conditions) // 2
    halves = (_chain(op, conditions[:middle]), _chain(op, conditions[middle:]))
    return Operation(op, tuple(filter(None, halves)), type=BOOLEAN)


def of_kinds(kinds: tuple[str, ...], scope: Scope) -> Expr | None:
    """Only if fewer kinds see a part than see what it stands in."""
    is_narrower = kinds and kinds != (scope.sheet.display.kinds or scope.system.kinds)
    return is_of_kinds(scope.system.attributes, kinds) if is_narrower else None


def condition(item: layout.Item, scope: Scope, style: str) -> Expr | None:
    """Besides that of its kinds."""
    if isinstance(item, layout.FieldItem):
        shown = scope.system.fields(scope.list_id)[item.id]
        is_fixed = shown.derived or item.widget == "plain"
        if is_fixed and shown.type == BOOLEAN and look_of(shown, item, scope, style) == "chip":
            return all_of(item.when, reference(shown, scope.list_id))  # the chip itself comes and goes
    if isinstance(item, layout.Group) and all(each.kinds == item.kinds for each in item.items):
        return all_of(item.when, any_shows(item.items, scope, item.style))
    return item.when


def any_shows(items: Iterable[layout.Item], scope: Scope, style: str) -> Expr | None:
    """None if one of them always does."""
    return any_of([all_of(condition(item, scope, style), _has_words(item)) for item in items])


def _has_words(item: layout.Item) -> Expr | None:
    if not isinstance(item, layout.TextItem):
        return None
    parts = item.text.parts if isinstance(item.text, nodes.Template) else (item.text,)
    is_sure = any(isinstance(part, Literal) and part.value for part in parts)
    return None if is_sure else Operation("truth", (item.text,), type=BOOLEAN)


def mode_of(item: layout.Item) -> str:
    return item.mode or (shared_mode(item.items) if isinstance(item, layout.Group) else "")


def shared_mode(items: Iterable[layout.Item]) -> str:
    modes = set(map(mode_of, items))
    return modes.pop() if len(modes) == 1 else ""
