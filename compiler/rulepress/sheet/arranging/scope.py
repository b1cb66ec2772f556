"""What arranging gathers as it goes: for the whole sheet, and for the top level or one copy of a row."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from msgspec import Struct, field

from rulepress.formula.nodes import Expr
from rulepress.model import layout
from rulepress.model.system import Action, System
from rulepress.roll20 import names as roll20_names
from rulepress.sheet import view
from rulepress.sheet.arranging.display_fields import DisplayFields
from rulepress.sheet.formatting.formatter import Formatter
from rulepress.sheet.handles import escapes_name, handles_of


class Sheet:
    def __init__(self, system: System, plan: layout.Layout) -> None:
        self.system = system
        self.lists = [item for item, _ in layout.every_item(plan.items) if isinstance(item, layout.ListItem)]
        self.display = DisplayFields(system)
        self.formatter = Formatter(system)
        self.own_actions: dict[str, Action] = {}
        self.handles: set[str] = set()
        self.radio_groups: set[tuple[str, str]] = set()
        self.searches: list[view.Search] = []
        self.grids: list[str] = []
        self.widths: set[int] = set()
        self.legends: dict[tuple[view.MapMark, ...], int] = {}
        self.longest_track = self.longest_clock = self.longest_narrowed = self.most_cases = 0
        self.has_modes = False

    @contextmanager
    def seen_by(self, kinds: tuple[str, ...]) -> Iterator[None]:
        outer = self.display.kinds
        self.display.kinds = kinds if kinds and kinds != self.system.kinds else outer
        yield
        self.display.kinds = outer


class Scope(Struct):
    sheet: Sheet
    list_id: str = ""
    declared: set[str] = field(default_factory=set)  # names that already have an input

    @property
    def system(self) -> System:
        return self.sheet.system

    def watched(self, name: str) -> str:
        """Notes that the template gives this attribute an input of its own."""
        self.declared.add(name)
        return name

    def flag(self, formula: Expr | None) -> str:
        return self.watched(self.sheet.display.flag(formula, self.list_id))

    def tint(self, formula: Expr | None) -> str:
        return self.watched(self.sheet.display.tint(formula, self.list_id))

    def number(self, formula: Expr) -> str:
        return self.watched(self.sheet.display.number(formula, self.list_id))

    def words(self, formula: Expr) -> str:
        return self.sheet.display.words(formula, self.list_id)

    def takes_radios(self, name: str) -> bool:
        """Only once for each field: a second group would steal the first one's selection (H16)."""
        is_first = (self.list_id, name) not in self.sheet.radio_groups
        self.sheet.radio_groups.add((self.list_id, name))
        return is_first

    def stored(self) -> tuple[str, ...]:
        """Everything the worker reads or writes needs an input (H13), shown or not."""
        system, list_id = self.system, self.list_id
        fields = [*system.fields(list_id).values(), *self.sheet.display.added(list_id).values()]
        names = [
            name for each in fields + system.form_fields(list_id) for name in (each.id, each.flag) if name
        ]
        names += [
            name for each in system.actions.values() if each.list == list_id for name in handles_of(each)
        ]
        if not list_id:
            names += [roll20_names.NAME_AS_TEXT] * escapes_name(system)
            names += [roll20_names.APPLIED] * bool(system.sends or system.has_mod)
            names += [roll20_names.SHARED] * (
                not system.has_mod and any(each.target or each.sends for each in system.actions.values())
            )
        names += [each.miss for each in self.sheet.searches if each.list_id == list_id]
        names += roll20_names.ROW_BOOKKEEPING if list_id else roll20_names.BOOKKEEPING
        return tuple(name for name in names if name not in self.declared)


# Arranges any item, in the style of what it stands in.
ArrangePart = Callable[[layout.Item, Scope, str], view.Part]
