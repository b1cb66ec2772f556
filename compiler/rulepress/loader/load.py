"""From a folder of YAML to a checked System, with every fault found in one run."""

from __future__ import annotations

from pathlib import Path

from msgspec.structs import replace

from rulepress.loader.checks.examples import ExampleReader
from rulepress.loader.checks.invariants import read_invariants
from rulepress.loader.extending import gather
from rulepress.loader.families import expand_families
from rulepress.loader.kinds import declare_kinds
from rulepress.loader.language import read_language
from rulepress.loader.lineage import with_lineage
from rulepress.loader.readers.actions import read_actions
from rulepress.loader.readers.book import read_book, read_rulings
from rulepress.loader.readers.cards import read_card_defaults
from rulepress.loader.readers.cell_texts import fill_in_cells
from rulepress.loader.readers.fields import FieldReader
from rulepress.loader.readers.fight import read_fight
from rulepress.loader.readers.layout import LayoutReader
from rulepress.loader.readers.migrations import read_migrations
from rulepress.loader.readers.rules import RuleReader
from rulepress.loader.readers.tables import read_constants, read_tables
from rulepress.loader.source.files import find_system
from rulepress.loader.source.schema import validate
from rulepress.loader.source.yaml_tree import Map
from rulepress.loader.theming.pictures import warn_of_lost_icons
from rulepress.loader.theming.theme import read_theme
from rulepress.loader.unused import place_additions, warn_of_unused
from rulepress.model.system import System
from rulepress.problems import Report, in_reading_order
from rulepress.roll20.collisions import check_collisions

FORMAT = 1
_MANIFEST_KEYS = {"format": f"format: {FORMAT}", "name": "name: My Game", "version": 'version: "1.0"'}


def load_system(system: str | Path) -> System:
    """Loads a bundled system by id, or a folder. Raises UnknownSystem or ContentError."""
    folder, report = find_system(system), Report()
    content = gather(folder, report)
    tree = content.tree
    validate(tree, report)
    _check_manifest(tree, report)
    fields = FieldReader(report, {}, [str(key) for key in tree.get("lists", ())])
    fields.removed = content.removed
    read_tables(tree, fields)
    fields.removed = ()
    constants = read_constants(tree, fields)
    fill_in_cells(tree, fields, constants)
    declare_kinds(tree, content.removed, fields)
    families = expand_families(content, fields, constants)
    rules = RuleReader(fields, constants, families)
    rules.resolver.own_files = content.layers[-1].files
    rules.resolver.language = read_language(tree, report)
    rules.read(tree)
    cards = read_card_defaults(tree, rules.resolver)
    actions = read_actions(tree, rules.resolver, fields, cards, content.removed)
    layouts = LayoutReader(rules.resolver, fields, actions, families, content.removed)
    checked = System(
        id=folder.name,
        name=tree.words("name"),
        version=tree.words("version"),
        description=tree.words("description"),
        authors=tuple(dict.fromkeys(map(str, tree.several("authors")))),
        credits="\n\n".join(text.strip() for text in tree.several("credits")),
        language=rules.resolver.language,
        library=tree.flag("library"),
        folders=tuple(layer.folder for layer in reversed(content.layers)),
        removed=frozenset(content.removed),
        constants=constants,
        attributes=rules.attributes,
        lists=rules.lists,
        tables=fields.tables,
        functions=rules.functions,
        actions=actions,
        cards=cards.card,
        fight=read_fight(tree, rules.resolver, fields, actions, content.removed),
        families=tuple(families),
        modifiers=rules.modifiers.entries(),
        has_kinds=bool(tree.get("kinds")),
        examples=ExampleReader(rules.resolver, fields, actions).read(content),
        invariants=tuple(read_invariants(content, rules.resolver, fields, actions, families)),
        rulings=read_rulings(tree, rules.attributes, fields),
        layout=layouts.read(tree),
        migrations=read_migrations(tree, rules.resolver, fields),
        book=read_book(content, tree.words("name"), report),
        theme=read_theme(content, report),
        retired=frozenset(map(str, tree.several("retired"))),
    )
    fields.check_names_in_values(checked)
    check_collisions(checked, report)
    warn_of_lost_icons(checked, report)
    report.raise_errors()
    checked = with_lineage(place_additions(checked, content), content, report)
    warn_of_unused(checked, content, report.mentioned, report)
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
