"""Merges a system's files into one tree, and lays it over the systems that it extends."""

from __future__ import annotations

import difflib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from msgspec import Struct, field

from rulepress.formula.vocabulary import suggestion
from rulepress.loader.limits import MOST_EXTENDED
from rulepress.loader.source.content_files import content_trees
from rulepress.loader.source.files import MANIFEST, UnknownSystem, find_system, manifest_of, start_of
from rulepress.loader.source.headings import Headings
from rulepress.loader.source.merging import OF_A_KIND, KeyPath, join
from rulepress.loader.source.table_files import TableFiles
from rulepress.loader.source.yaml_tree import Map, Seq, Text
from rulepress.model.wording import humanise
from rulepress.problems import Place, Report

# These describe one system, so the systems that extend it do not inherit them.
_OWN_KEYS = ("format", "name", "version", "library", "extends", "remove")
# Matters of taste: of two extended systems the first has its way, and that is no clash.
_FIRST_WINS = (
    ("description",),
    ("language",),
    ("words",),
    ("theme",),
    ("cards",),
    ("fight",),
    ("book", "title"),
    ("book", "subtitle"),
    ("sheet", "header"),
)
_KEPT_WHEN_RETYPED = ("label", "short", "icon", "help", "origin", "was", "kinds", "each", "id")
_MOST_COMPARED = 500  # ids; comparing each new one with more would make loading quadratic
_GATHERED = ("examples", "authors", "credits", "retired")
_NAMED = (("attributes",), ("settings",), ("lists",), ("actions",), ("kinds",))


class Layer(Struct):
    folder: Path
    tree: Map
    files: set[str] = field(default_factory=set)
    ancestors: set[Path] = field(default_factory=set)
    # The stored fields and migrations that it defines, each with whether a system under it had the id.
    defines: dict[KeyPath, bool] = field(default_factory=dict)


class Content(Struct):
    """The merged tree, and the layers that made it, the system itself last."""

    tree: Map
    layers: list[Layer]
    removed: set[str] = field(default_factory=set)  # the ids of what `remove` took out
    lost_names: list[str] = field(default_factory=list)  # what a reader calls them
    displaced: set[str] = field(default_factory=set)  # the words of all that was removed or written over
    # Removals that may mean a family's member, each with whether it has found something already.
    of_members: list[tuple[Text, bool]] = field(default_factory=list)

    def layer_of(self, place: Place) -> Layer:
        return next((each for each in self.layers if place.source.name in each.files), self.layers[-1])


def gather(folder: Path, report: Report) -> Content:
    layers: dict[Path, Layer] = {}
    top = _read_with_ancestors(folder, layers, (), report)
    content = Content(Map(top.tree.place), list(layers.values()))
    content.tree.damaged = top.tree.damaged
    overlay = _Overlay(content, report)
    for layer in content.layers:
        overlay.apply(layer, is_top=layer is top)
    overlay.report_clashes()
    return content


def _read_with_ancestors(
    folder: Path, layers: dict[Path, Layer], trail: tuple[Path, ...], report: Report
) -> Layer:
    layer = _read_folder(folder, report)
    for name in layer.tree.several("extends"):
        if not isinstance(name, Text):
            continue  # the schema reports it
        try:
            parent = find_system(name, beside=folder)
        except UnknownSystem as error:
            report.error(name.place, str(error))
            report.raise_errors()  # nearly every name would be unknown
            continue
        if parent in (*trail, folder):
            circle = " -> ".join(each.name for each in (*trail, folder, parent))
            report.error(name.place, f"systems extend each other in a circle: {circle}")
            continue
        if len(trail) + len(layers) >= MOST_EXTENDED:
            report.give_up(name.place, f"a system may extend {MOST_EXTENDED} others, counting theirs")
        ancestor = layers.get(parent) or _read_with_ancestors(parent, layers, (*trail, folder), report)
        layer.ancestors |= {parent, *ancestor.ancestors}
    layers[folder] = layer
    return layer


def _read_folder(folder: Path, report: Report) -> Layer:
    manifest = manifest_of(folder) or folder / MANIFEST
    layer = Layer(folder, Map(start_of(manifest)))
    for tree in content_trees(manifest, report):
        layer.files.add(tree.place.source.name)
        join(layer.tree, tree, (), report)
    _hoist_from_kinds(layer.tree, report)
    return layer


def _hoist_from_kinds(tree: Map, report: Report) -> None:
    """What a kind holds moves to the top level, marked with that kind."""
    for kind, spec in _section(tree, "kinds").items():
        for name in (name for name in OF_A_KIND if _section(spec, name)):
            moved = Map(spec.place)
            key = spec.key(name)
            moved[key] = spec.pop(name)
            for entry in moved[name].values():
                if isinstance(entry, Map) and isinstance(kind, Text):
                    entry[Text.at(kind.place, "kinds")] = Seq(kind.place, [kind, *entry.several("kinds")])
            join(tree, moved, (), report)


def _section(tree: Any, *path: str) -> dict[str, Any]:
    """The tree is not validated yet, so anything but a mapping counts as empty."""
    for key in path:
        tree = tree.get(key) if isinstance(tree, Map) else None
    return tree if isinstance(tree, Map) else {}


def _definitions(tree: Map) -> Iterator[KeyPath]:
    """A field with no `type` only changes an inherited one."""
    scopes: list[KeyPath] = [("attributes",), ("settings",)]
    scopes += [("lists", name, "fields") for name in _section(tree, "lists")]
    for scope in scopes:
        yield from (
            (*scope, name) for name in _section(tree, *scope) if "type" in _section(tree, *scope, name)
        )
    yield from (("migrations", name) for name in _section(tree, "migrations"))


def _is_field(path: KeyPath) -> bool:
    match path:
        case ("attributes" | "settings", _) | ("lists", _, "fields", _):
            return True
    return False


def take_out(tree: Map, path: Text, report: Report | None) -> bool:
    """Tells whether the path led to anything. If not, that is reported."""
    parent, names = tree, path.split(".")
    for name in names:
        if not isinstance(parent, Map) or name not in parent:
            if report and not (isinstance(parent, Map) and parent.damaged):
                hint = suggestion(name, parent if isinstance(parent, Map) else ())
                report.error(path.locate(path.find(name)), f"there is no `{path}` to remove", hint)
            return False
        owner, parent = parent, parent[name]
    del owner[names[-1]]
    return True


class _Overlay:
    def __init__(self, content: Content, report: Report) -> None:
        self.content, self.report = content, report
        self.clashes: dict[KeyPath, tuple[Place, Place]] = {}

    def apply(self, layer: Layer, is_top: bool) -> None:
        merged = self.content.tree
        for path in layer.tree.several("remove"):
            if isinstance(path, Text):
                self.remove(path)
        self.read_spreadsheets(layer)
        layer.defines = {path: bool(_section(merged, *path)) for path in _definitions(layer.tree)}
        own = Map(layer.tree.place)
        for key, value in layer.tree.items():
            if key in _GATHERED and key in merged:
                earlier, later = merged.several(key), layer.tree.several(key)
                merged[key] = Seq(value.place, later + earlier if key == "credits" else earlier + later)
            elif is_top or key not in _OWN_KEYS:
                own[key] = value
        self.lay(merged, own, (), layer)

    def read_spreadsheets(self, layer: Layer) -> None:
        """Puts the rows of each table's `file` among those written in YAML."""
        files = TableFiles(layer.folder, self.report)
        for name, table in _section(layer.tree, "tables").items():
            if not isinstance(table, Map):
                continue
            if isinstance(table.get("file"), Text):
                inherited = _section(self.content.tree, "tables", name)
                headings = Headings(_section(inherited, "columns") | _section(table, "columns"))
                rows = files.rows(name, table, headings, _section(inherited, "rows"))
                from_file = Map(table.place)
                # Each system may bring its own file, and that is no clash.
                from_file[Text.at(table.pop("file").place, "rows")] = rows
                join(table, from_file, ("tables", name), self.report)
            elif "sheet" in table and "file" not in table:
                self.report.error(table.key("sheet").place, "`sheet` needs a `file` beside it")
            if isinstance(table.get("sheet"), Text):
                del table["sheet"]
        layer.files |= files.names

    def remove(self, path: Text) -> None:
        tree, names = self.content.tree, tuple(path.split("."))
        section = _section(tree, *names[: 3 if names[0] == "lists" else 1])
        has_families = any(isinstance(spec, Map) and "each" in spec for spec in section.values())
        node = _section(tree, *names[:-1]).get(names[-1])
        is_found = take_out(tree, path, None if has_families else self.report)
        if has_families:
            self.content.of_members.append((path, is_found))
        if is_found:
            self.content.removed.add(names[-1])
            self.content.displaced.update(_words_in(node))
            if names[:-1] in _NAMED or (len(names) == 4 and names[::2] == ("tables", "rows")):
                self.content.lost_names.append(_name_of(node) or humanise(names[-1]))
            self.settle(names)

    def settle(self, path: KeyPath) -> None:
        self.clashes = {at: places for at, places in self.clashes.items() if at[: len(path)] != path}

    def lay(self, under: Map, over: Map, path: KeyPath, layer: Layer) -> None:
        under.damaged |= over.damaged
        for key, value in over.items():
            here, present = (*path, key), under.get(key)
            if present is None:
                if layer.ancestors and isinstance(value, Map) and isinstance(key, Text):
                    self.check_spelling(under, key, path, layer)
                under[key] = value
                continue
            inherited = self.content.layer_of(present.place).folder in layer.ancestors
            if isinstance(present, Map) and isinstance(value, Map):
                if inherited and _is_field(here):
                    make_room(over.key(key), present, value, self.report)
                self.lay(present, value, here, layer)
            elif inherited and here in (("theme", "stylesheet"), ("book", "unlisted")):  # they add up
                under[key] = Seq(value.place, under.several(key) + over.several(key))
            elif inherited:
                if not (isinstance(present, Map) and isinstance(value, Text) and value.is_null):
                    self.content.displaced.update(_words_in(present))
                    under[key] = value
                    self.settle(here)
            elif present != value and not any(here[: len(each)] == each for each in _FIRST_WINS):
                self.clashes[here] = (present.place, value.place)

    def check_spelling(self, under: Map, key: Text, path: KeyPath, layer: Layer) -> None:
        """A slip in an id would quietly make a new entry instead of changing the old one."""
        names_entries = _is_field((*path, key)) or path[-1:] in (("rows",), ("tables",), ("actions",))
        if names_entries and len(under) < _MOST_COMPARED:
            others = [name for name, node in under.items() if node.place.source.name not in layer.files]
            for close in difflib.get_close_matches(key, others, n=1, cutoff=0.88):
                if not close.startswith(key) and not key.startswith(close):
                    self.report.warn(key.place, f"`{key}` makes a new entry", f"did you mean `{close}`?")

    def report_clashes(self) -> None:
        for path, (first, second) in self.clashes.items():
            name = ".".join(path)
            hint = f"set or remove `{name}` in your own system"
            self.report.error(
                second, f"two extended systems disagree on `{name}`; the other is at {first}", hint
            )


def _words_in(node: object) -> Iterator[str]:
    if isinstance(node, str):
        yield from re.findall(r"\w+", node)
    elif isinstance(node, dict | list):
        for each in node.values() if isinstance(node, dict) else node:
            yield from _words_in(each)


def _name_of(node: object) -> str:
    names = (node.get(key) for key in ("name", "label", "title")) if isinstance(node, Map) else ()
    return next((str(each) for each in names if isinstance(each, Text)), "")


def make_room(key: Text, under: Map, over: Map, report: Report) -> None:
    """A field that turns from typed into derived, or changes type, keeps only its words."""
    becomes_derived = "formula" in over and "formula" not in under
    retyped = "type" in over and (
        over["type"] != under.get("type") or ("formula" in under) != ("formula" in over)
    )
    if becomes_derived or retyped:
        for name in [name for name in under if name not in _KEPT_WHEN_RETYPED]:
            del under[name]
    # A field with a `type` looks whole, but may have met a namesake that its author never saw.
    unstated = [name for name in ("min", "max", "follow") if name in under and name not in over]
    if "type" in over and unstated:
        report.warn(
            key.place,
            f"`{key}` is also defined at {under.place}, and takes its `{unstated[0]}` from there",
            "to change that field, leave out `type`; to replace it, name it in `remove`",
        )
