"""From a folder of YAML to a checked System, with every fault found in one run."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from rulepress.system.cell_texts import fill_in_cells
from rulepress.system.collisions import check_collisions
from rulepress.system.files import find_system
from rulepress.system.layers import Content, gather
from rulepress.system.loose_ends import place_additions, warn_of_loose_ends
from rulepress.system.model import Book, System
from rulepress.system.problems import Report, in_reading_order
from rulepress.system.read_actions import read_actions
from rulepress.system.read_book import read_book, read_rulings, read_theme
from rulepress.system.read_examples import ExampleReader
from rulepress.system.read_fields import FieldReader
from rulepress.system.read_layout import LayoutReader
from rulepress.system.read_migrations import read_migrations
from rulepress.system.read_rules import RuleReader
from rulepress.system.read_tables import read_constants, read_tables
from rulepress.system.schema import plainly_fits
from rulepress.system.yaml_tree import Map

FORMAT = 1
_MANIFEST_KEYS = {"format": f"format: {FORMAT}", "name": "name: My Game", "version": 'version: "1.0"'}


class Draft(Struct, frozen=True):
    """A system's files, read and merged. Its names and formulas are not checked yet."""

    folder: Path
    content: Content
    book: Book
    report: Report


def load_system(system: str | Path) -> System:
    """Loads a bundled system by id, or a folder. Raises UnknownSystem or ContentError."""
    return check_draft(read_draft(find_system(system)))


def read_draft(folder: Path) -> Draft:
    report = Report()
    content = gather(folder, report)
    tree = content.tree
    if not plainly_fits(tree):
        from rulepress.system.validation import validate  # jsonschema is slow to import

        validate(tree, report)
    _check_manifest(tree, report)
    return Draft(folder, content, read_book(content, tree.words("name"), report), report)


def check_draft(draft: Draft, on_rules: Callable[[System], object] = lambda system: None) -> System:
    """`on_rules` is given the system as soon as its rules are sound, without its layout and migrations."""
    content, tree, report = draft.content, draft.content.tree, draft.report
    fields = FieldReader(report, {}, [str(key) for key in tree.get("lists", ())])
    fields.removed = content.removed
    read_tables(tree, fields)
    fields.removed = ()
    constants = read_constants(tree, fields)
    fill_in_cells(tree, fields, constants)
    rules = RuleReader(fields, constants)
    rules.resolver.own_files = content.layers[-1].files
    rules.read(tree)
    actions = read_actions(tree, rules.resolver, fields)
    checked = System(
        id=draft.folder.name,
        name=tree.words("name"),
        version=tree.words("version"),
        description=tree.words("description"),
        authors=tuple(dict.fromkeys(map(str, tree.several("authors")))),
        credits="\n\n".join(text.strip() for text in reversed(tree.several("credits"))),
        library=tree.flag("library"),
        folders=tuple(layer.folder for layer in reversed(content.layers)),
        removed=frozenset(content.removed),
        constants=constants,
        attributes=rules.attributes,
        lists=rules.lists,
        tables=fields.tables,
        functions=rules.functions,
        actions=actions,
        examples=ExampleReader(rules.resolver, fields, actions).read(content),
        rulings=read_rulings(tree, rules.attributes, fields),
        layout=None,
        book=draft.book,
        theme=read_theme(tree),
        retired=frozenset(map(str, tree.several("retired"))),
    )
    if not report.failed:
        on_rules(checked)
    layouts = LayoutReader(rules.resolver, fields, actions, content.removed)
    checked = replace(
        checked,
        layout=layouts.read(tree["sheet"]) if tree.get("sheet") else None,
        migrations=read_migrations(tree, rules.resolver, fields),
    )
    check_collisions(checked, report)
    report.raise_errors()
    checked = place_additions(checked, content)
    warn_of_loose_ends(checked, content, report.mentioned, report)
    return replace(checked, warnings=in_reading_order(report.problems))


def _check_manifest(tree: Map, report: Report) -> None:
    for key, example in _MANIFEST_KEYS.items():
        if not tree.words(key) and not tree.damaged:
            report.error(tree.place, f"the system has no `{key}`", f"add `{example}` to system.yaml")
    if "format" in tree and int(tree["format"]) != FORMAT:
        message = f"this Rulepress reads format {FORMAT}, not {tree['format']}"
        report.error(
            tree["format"].place, message, "upgrade Rulepress" if int(tree["format"]) > FORMAT else ""
        )
