"""Reads the sheet's layout."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from functools import cache
from itertools import chain
from typing import Any

from msgspec.structs import replace

from rulepress.formula.checker import UNBOUND, Bound
from rulepress.formula.nodes import Literal
from rulepress.formula.types import BOOLEAN, FRACTION, INTEGER, TEXT
from rulepress.loader.entries import has_formula, title_of
from rulepress.loader.limits import LAYOUT_ITEMS, SHEET_SIZE
from rulepress.loader.readers.buttons import read_arguments
from rulepress.loader.readers.fields import FieldReader, long_form
from rulepress.loader.readers.repeats import Repeater
from rulepress.loader.readers.sheet_size import SheetSizes, of_map, of_words
from rulepress.loader.readers.widgets import check_widget, count, is_name, style, width_of
from rulepress.loader.resolver import Resolver, Scope
from rulepress.loader.source.yaml_tree import Map, Text
from rulepress.model import layout
from rulepress.model.layout import Item
from rulepress.model.system import Action, Family, Field
from rulepress.model.wording import humanise

_COMMON = ("label", "when", "each", "mode", "span")
# Each kind of item, and the keys that go with it besides those.
_COMPANIONS = {
    "field": ("as", "of", "largest", "colour"),
    "action": ("with", "as"),
    "list": ("summary", "details", "colour", "style", "across", "fixed", "only", "chat"),
    "text": ("tone", "colour"),
    "group": ("style", "width", "folded", "across"),
    "grid": ("columns", "across"),
    "map": ("size", "largest"),
}
LARGEST_MAP = 30
MOST_MAP_MARKS = 16


class LayoutReader:
    def __init__(
        self,
        resolver: Resolver,
        fields: FieldReader,
        actions: Mapping[str, Action],
        families: list[Family],
        removed: set[str],
    ) -> None:
        self.removed = removed
        self.resolver, self.fields, self.report, self.actions = resolver, fields, resolver.report, actions
        self._named = cache(self._named_in)
        self.repeater = Repeater(resolver, families, self._named)
        self.bound = UNBOUND  # the entries that the item at hand is repeated for
        self.sizes = SheetSizes(resolver.tables, actions.values())

    def read(self, tree: Map) -> layout.Layout | None:
        """Each kind's own parts come before those that all share."""
        self._weigh_one_of_each()
        sheets: list[tuple[tuple[str, ...], Map]] = [
            ((str(kind),), spec["sheet"]) for kind, spec in tree.entries("kinds") if spec.get("sheet")
        ]
        sheets += [((), tree["sheet"])] if tree.get("sheet") else []
        tabs = tuple(
            self._tab(key, tab, kinds) for kinds, spec in sheets for key, tab in spec.entries("tabs")
        )
        header = tuple(
            replace(item, kinds=kinds)
            for kinds, spec in sheets
            for item in self._items(spec.get("header", ()), "")
        )
        return layout.Layout(header=header, tabs=tabs) if sheets else None

    def _weigh_one_of_each(self) -> None:
        """What the layout leaves out may be given a place later."""
        for entry, size in chain(
            ((each, self.sizes.of_field(each)) for each in self.resolver.attributes.values()),
            ((each, self.sizes.of_list(each, whole=True)) for each in self.resolver.lists.values()),
            ((each, self.sizes.of_action(each)) for each in self.actions.values() if not each.list),
        ):
            if entry.place:
                self.report.spend(SHEET_SIZE, size, entry.place)

    def _weigh(self, kind: str, spec: Map, list_id: str) -> None:
        size, name = of_words(*(each for each in spec.values() if isinstance(each, Text))), spec.get(kind, "")
        if kind == "field":
            size += self.sizes.of_field(self._field(name, list_id), spec.words("as"))
        elif kind == "action":
            size += self.sizes.of_action(self.actions[name])
        elif kind == "list":
            size += self.sizes.of_list(self.resolver.lists[name], not spec.keys() & {"summary", "details"})
        elif kind == "grid":
            size += of_words(
                *spec.get("columns", ()), *(each for each in spec[kind] if isinstance(each, Text))
            )
        self.report.spend(SHEET_SIZE, size, spec.place)

    def _field(self, name: str, list_id: str) -> Field:
        return (self.resolver.lists[list_id].fields if list_id else self.resolver.attributes)[name]

    def _tab(self, key: Text, spec: Map, kinds: tuple[str, ...]) -> layout.Tab:
        sections = tuple(
            self._group(section, "items", "", name) for name, section in spec.entries("sections")
        )
        common = self._common(spec, "")
        return layout.Tab(
            id="_".join([*kinds, key]),
            label=common["label"] or humanise(key),
            sections=sections,
            when=common["when"],
            kinds=kinds + tuple(map(str, spec.several("kinds"))),
            mode=common["mode"],
        )

    def _common(self, spec: Map, list_id: str, label: str | None = None) -> dict[str, Any]:
        """Formulas in a label are worked out now if they can be. Only a button's may read the character."""
        scope = Scope.of_row(list_id, self.bound)
        common: dict[str, Any] = {"label": spec.words("label") if "label" in spec else label}
        if has_formula(spec.words("label")):
            words = self.resolver.attempt(lambda: self.resolver.text(spec["label"], scope))
            if words and (known := self.resolver.fixed(words)):
                common["label"] = known.value
            elif words and "action" in spec:
                common = {"words": words}
            elif spec.place.source.name in self.resolver.own_files:
                why = (
                    "only a button's label can change in play"
                    if words
                    else "what is in braces is no formula here"
                )
                self.report.warn(spec["label"].place, f"this label is shown as it is written: {why}")
        when = self.resolver.optional(spec, "when", scope, BOOLEAN)
        return common | {"when": when, "mode": spec.words("mode"), "span": count(spec, "span", self.report)}

    def _group(self, spec: Map, items_key: str, list_id: str, section_id: str = "") -> layout.Group:
        return layout.Group(
            **self._common(spec, list_id, humanise(section_id) or None),
            id=str(section_id),
            items=self._items(spec.get(items_key, ()), list_id),
            style=style(spec, "group", self.report) or "fields",
            across=count(spec, "across", self.report),
            column=spec.words("column"),
            width=spec.words("width", "full"),
            folded=spec.flag("folded"),
        )

    def _items(self, written: Iterable[Map | Text], list_id: str) -> tuple[Item, ...]:
        repeated = (one for each in written for one in self.repeater.items(each, list_id, self.bound))
        return tuple(filter(None, [self._bound_item(each, list_id, bound) for each, bound in repeated]))

    def _bound_item(self, written: Map | Text | None, list_id: str, bound: Bound) -> Item | None:
        outer, self.bound = self.bound, bound
        item = None if written is None else self._item(written, list_id)
        self.bound = outer
        return item

    def _named_in(self, list_id: str) -> dict[str, Collection[str]]:
        """What an id can name here, by kind of item."""
        return {
            "field": self.resolver.lists[list_id].fields if list_id else self.resolver.attributes,
            "list": () if list_id else self.resolver.lists,
            "action": [action.id for action in self.actions.values() if action.list == list_id],
        }

    def _item(self, written: Map | Text, list_id: str) -> Item | None:
        if self._was_removed(written, list_id):
            return None
        spec = written if isinstance(written, Map) else self._spelt_out(written, list_id)
        kind = self._kind(spec) if spec is not None else None
        if spec is None or kind is None:
            return None
        named = self._named(list_id)
        if kind in named and not self.fields.known(spec[kind], named[kind], kind):
            return None
        self._weigh(kind, spec, list_id)
        if kind == "group":
            return self._group(spec, kind, list_id)
        common, scope = self._common(spec, list_id), Scope.of_row(spec.words("list", list_id), self.bound)
        if kind == "action":
            if not self.actions[spec[kind]].has_button:
                self.report.error(spec[kind].place, f"`{spec[kind]}` has `button: false`")
            given = read_arguments(spec, self.actions[spec[kind]], self.bound, self.resolver, self.fields)
            return layout.ActionItem(
                **common, id=spec.words(kind), given=given, is_name=is_name(spec, self.report)
            )
        if kind == "grid":
            return self._grid(spec, list_id, common)
        if kind == "map":
            return self._map(spec, scope, common)
        common["colour"] = self.resolver.optional(spec, "colour", scope, TEXT)
        if kind == "text":
            text = self.resolver.text(spec[kind], scope)
            return layout.TextItem(**common, text=text, tone=spec.words("tone", "note"))
        if kind == "list":
            return self._list(spec, scope, common)
        check_widget(spec, self._field(spec[kind], list_id), self.report)
        return layout.FieldItem(
            **common,
            id=spec.words(kind),
            widget=spec.words("as"),
            out_of=self.resolver.optional(spec, "of", scope, FRACTION),
            largest=count(spec, "largest", self.report, 0),
        )

    def _list(self, spec: Map, of_row: Scope, common: dict[str, Any]) -> layout.ListItem:
        list_id = spec.words("list")
        return layout.ListItem(
            **common,
            id=list_id,
            summary=self._items(spec.get("summary", ()), list_id),
            details=self._items(spec.get("details", ()), list_id),
            style=style(spec, "list", self.report),
            across=count(spec, "across", self.report),
            fixed=spec.flag("fixed"),
            only=self.resolver.optional(spec, "only", of_row, BOOLEAN),
            chat=spec.flag("chat", True),
        )

    def _was_removed(self, written: Map | Text, list_id: str) -> bool:
        """House rules that remove an entry need not also edit the layout that they inherit."""
        named = self._named(list_id)
        ids = [written] if isinstance(written, Text) else [written[kind] for kind in named if kind in written]
        return any(
            name in self.removed and not any(name in names for names in named.values()) for name in ids
        )

    def _spelt_out(self, name: Text, list_id: str) -> Map | None:
        if name.is_null:
            return None
        named = self._named(list_id)
        kind = next((kind for kind, names in named.items() if name in names), None)
        if kind is None:
            self.fields.known(
                name, [each for names in named.values() for each in names], "field, list or action"
            )
        return long_form(name, kind) if kind else None

    def _kind(self, spec: Map) -> str | None:
        kinds = [key for key in spec if key in _COMPANIONS]
        if len(kinds) != 1:
            if not spec.damaged:
                self.report.error(spec.place, f"an item has exactly one of {', '.join(_COMPANIONS)}")
            return None
        for key in spec:
            if key not in (*_COMMON, kinds[0], *_COMPANIONS[kinds[0]]):
                self.report.error(spec.key(key).place, f"`{key}` does not go with `{kinds[0]}`")
        return kinds[0]

    def _grid(self, spec: Map, list_id: str, common: dict[str, Any]) -> layout.GridItem:
        cells = spec["grid"]
        headings = [""] * max(map(width_of, cells.values()), default=0) if isinstance(cells, Map) else []
        if isinstance(cells, Map):
            written = [(str(label), row, self.bound) for label, row in cells.items()]
        else:
            families = [self.repeater.family_of(cell, list_id) for cell in cells]
            headings = [
                heading
                for family, cell in zip(families, cells, strict=True)
                for heading in [family.label if family and not family.of_actions else ""]
                + [""] * (width_of([cell]) - 1)
            ]
            written = [
                (title_of(key, self.resolver), cells, bound) for key, bound in self._entries(spec, families)
            ]
        columns = tuple(map(str, spec.get("columns", headings)))
        rows = []
        for label, row, bound in written:
            if width_of(row) != len(columns) and "columns" in spec:
                message = f"this row has {width_of(row)} cells, but there are {len(columns)} `columns`"
                self.report.error(row.place, message, "write ~ for an empty cell")
            self.report.spend(LAYOUT_ITEMS, len(columns) or 1, row.place)
            items = [self._cell(cell, list_id, bound) for cell in row]
            rows.append(
                (label, (*items, *[None] * (len(columns) - sum(each.span if each else 1 for each in items))))
            )
        return layout.GridItem(
            **common, columns=columns, rows=tuple(rows), across=count(spec, "across", self.report)
        )

    def _entries(self, spec: Map, families: list[Family | None]) -> list[tuple[Literal, Bound]]:
        """What a grid that is written as one row repeats for."""
        if "each" in spec:
            return self.repeater.loop(spec["each"], self.bound)
        if family := next(filter(None, families), None):
            return self.repeater.over(family, self.bound)
        if not self.report.excused.intersection(each for each in spec["grid"] if isinstance(each, Text)):
            hint = "name a family in it, add `each`, or write rows as `Label: [a, b]`"
            self.report.error(spec["grid"].place, "this grid does not say what its rows are", hint)
        return []

    def _cell(self, written: Map | Text, list_id: str, bound: Bound) -> Item | None:
        family = self.repeater.family_of(written, list_id)
        if isinstance(written, Map) and "each" in written:
            self.report.error(written.key("each").place, "a grid's cell cannot repeat")
        elif family and all(each.type != family.key for each in bound.entries):
            self.report.error(
                written.place, f"`{family.id}` is a family, but not of what this grid's rows are"
            )
        item = self._bound_item(self.repeater.member(written, list_id, bound), list_id, bound)
        # The row's label says which member it is.
        return (
            replace(item, label=family.label)
            if family and isinstance(item, layout.ActionItem) and item.label is None and not item.is_name
            else item
        )

    def _map(self, spec: Map, scope: Scope, common: dict[str, Any]) -> layout.MapItem | None:
        mark = self.resolver.formula(
            spec["map"], Scope({**scope.types, "x": INTEGER, "y": INTEGER}, bound=self.bound)
        )
        marks = self.resolver.options(mark.type.of) or ()
        if mark.type.kind not in ("choice", "unknown") or len(marks) > MOST_MAP_MARKS:
            message = f"a map's formula must give an entry of a table with at most {MOST_MAP_MARKS} rows"
            self.report.error(spec["map"].place, message, "give that table the columns `colour` and `symbol`")
        if "size" not in spec:
            self.report.error(spec.place, "this map has no `size`", "add `size: 10`")
            return None
        size = self.resolver.formula(spec["size"], scope, INTEGER)
        largest = int(spec.get("largest") or (size.value or 0 if isinstance(size, Literal) else 0))
        if not 1 <= largest <= LARGEST_MAP:
            message = f"a map is 1 to {LARGEST_MAP} squares wide"
            self.report.error(spec["size"].place, message, "where `size` is a formula, give its `largest`")
        else:
            self.report.spend(SHEET_SIZE, of_map(largest, spec["map"] + spec["size"]), spec.place)
        return layout.MapItem(**common, mark=mark, size=size, largest=largest)
