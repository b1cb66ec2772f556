"""Changes a game's numbers and removes its entries, one at a time, and looks for stale passages in its book.

Run it with the environment's Python: python scripts/mutate_book.py GAME [--sample N] [--seed N]
"""

import argparse
import json
import re
import sys
import tempfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import yaml
from yaml.resolver import Resolver

from rulepress import ContentError, System, load_system
from rulepress.handbook import document as doc
from rulepress.handbook.build import compose
from rulepress.handbook.content.faults import GAP
from rulepress.loader.extending import gather
from rulepress.problems import Report

NUMBER = re.compile(r"(?<![\w.])\d+(?:\.\d+)?(?![\d.]*[a-ce-z_])|(?<=\dd)\d+")
SPELT = {
    "2": "half|halve[sd]?|twice|doubl\\w+|two",
    "0.5": "half|halve[sd]?",
    "3": "three|third",
    "4": "four|quarter",
}
FORMULA_KEYS = {"formula", "max", "follow", "value", "let", "roll", "set", "if", "with"}
BLANK = re.compile(rf"{GAP}|\w +[,.;:](?: |$)|\(\)|^[,.;:]")
CONTEXT = 12  # characters up to or from a number, by which it is found among the typed words
LONGEST_TABLE = 200  # of a longer one, only entries that the book names are removed


class Mutant(NamedTuple):
    name: str
    house_rules: dict[str, Any]
    old: str  # a pattern for what a stale sentence would still say
    subject: set[str]  # the words, one of which it would say too


def sentences(document: doc.Document) -> list[str]:
    """Of the chapters that the author wrote. A title or a cell counts as one."""
    found: list[doc.Runs] = []
    for part in doc.walk(
        block
        for each in document.chapters
        if each.place and each.place.source.name.endswith(".md")
        for block in each.blocks
    ):
        if isinstance(part, doc.Paragraph | doc.Heading):
            found.append(part.runs)
        elif isinstance(part, doc.Table):
            found += (cell for row in part.rows for cell in row)
        elif isinstance(part, doc.StatBlock):
            found.append(part.title if doc.plain_text(part.title) else (doc.Text(GAP),))

    def words(run: doc.Part) -> str:
        is_bare_link = isinstance(run, doc.Reference) and not run.runs
        return (
            document.targets[run.target].label
            if isinstance(run, doc.Reference) and is_bare_link
            else getattr(run, "text", "")
        )

    texts = ("".join(map(words, doc.walk(runs))).strip() for runs in found)
    return [each for text in texts for each in re.split(r"(?<=[.!?]) +", text) if each]


def _texts(node: Any, path: tuple[Any, ...]) -> Iterator[tuple[tuple[Any, ...], str]]:
    if isinstance(node, str):
        yield path, node
    else:
        for key, each in node.items() if isinstance(node, dict) else enumerate(node):
            yield from _texts(each, (*path, key))


def _with(node: Any, path: list[Any], text: str) -> Any:
    """House rules that change one text. A sequence is replaced whole, so it is copied."""
    if not path:
        return text
    if isinstance(node, dict):
        return {path[0]: _with(node[path[0]], path[1:], text)}
    return _copy(node, path, text)


def _copy(node: Any, path: list[Any], text: str) -> Any:
    if not path:
        return text
    copy: Any = dict(node) if isinstance(node, dict) else list(node)
    copy[path[0]] = _copy(node[path[0]], path[1:], text)
    return copy


def _as_yaml(node: Any) -> yaml.Node:
    """Quoted only where the author quoted it, since quotes make a number text."""
    if isinstance(node, dict):
        return yaml.MappingNode(
            "tag:yaml.org,2002:map", [(_as_yaml(k), _as_yaml(v)) for k, v in node.items()]
        )
    if isinstance(node, list):
        return yaml.SequenceNode("tag:yaml.org,2002:seq", [_as_yaml(each) for each in node])
    if getattr(node, "style", ""):
        return yaml.ScalarNode("tag:yaml.org,2002:str", str(node), style='"')
    return yaml.ScalarNode(Resolver().resolve(yaml.ScalarNode, node, (True, False)), str(node))  # type: ignore[no-untyped-call]


def _stems(text: str) -> set[str]:
    return {word[:5] for word in re.findall(r"[^\W\d_]{2,}", text.casefold())} - {
        "per",
        "of",
        "the",
        "to",
        "in",
        "at",
    }


def mutants(system: System, book: str) -> Iterator[Mutant]:
    tree = gather(system.folders[0], Report()).tree
    labels = {**system.constants, **system.attributes, **system.functions, **system.actions}
    for section in ("constants", "attributes", "lists", "functions", "routines", "actions", "modifiers"):
        for path, text in _texts(tree.get(section, {}), (section,)):
            if not (FORMULA_KEYS & {*path} or (section == "constants" and len(path) == 2)):
                continue
            # A step's number is about its result, and any other is about its entry.
            named = next(key for key in reversed(path) if isinstance(key, str) and key not in FORMULA_KEYS)
            subject = _stems(labels[named].label if named in labels else named)
            for number in NUMBER.finditer(text):
                new = f"{float(number[0]) + 1:g}"
                changed = _with(tree, list(path), text[: number.start()] + new + text[number.end() :])
                old = rf"(?<![\d.])(?<!level ){re.escape(number[0])}(?!\d|\.\d)"
                old += rf"|\b(?:{SPELT[number[0]]})\b" if number[0] in SPELT else ""
                yield Mutant(f"{'.'.join(map(str, path))}: {number[0]} to {new}", changed, old, subject)
    for table in (each for each in system.tables.values() if not each.inline):
        for row in table.rows:
            if len(table.rows) <= LONGEST_TABLE or table.title(row) in book:
                name = f"tables.{table.id}.rows.{row}"
                yield Mutant(
                    f"remove {name}", {"remove": [name]}, rf"\b{re.escape(table.title(row))}\b", set()
                )


@cache
def _typed(system: System) -> str:
    """The prose, rulings and cells as their authors typed them."""
    tables = gather(system.folders[0], Report()).tree.get("tables", {})
    texts = [each.prose.text for each in system.book.chapters] + [
        each.ruling for each in system.rulings.values()
    ]
    return _letters(" ".join(texts + [text for _, text in _texts(tables, ())]))


def _letters(text: str) -> str:
    return re.sub(r"[^\w{}]+", " ", text)


def could_be_stale(system: System, mutant: Mutant, sentence: str) -> bool:
    """A number counts where it is typed, not printed from the rules, and stands with the rule's name."""
    if not mutant.subject:
        return bool(re.search(mutant.old, sentence))
    if len(mutant.subject & _stems(sentence)) < min(len(mutant.subject), 2):
        return False
    sides = (
        side
        for each in re.finditer(mutant.old, sentence, re.IGNORECASE)
        for side in (sentence[: each.end()][-CONTEXT:], sentence[each.start() :][:CONTEXT])
    )
    return any(len(side) == CONTEXT and _letters(side) in _typed(system) for side in sides)


def stale_passages(system: System, before: list[str], mutant: Mutant) -> list[str] | None:
    """None if the rules themselves refuse the change, which reports it."""
    with tempfile.TemporaryDirectory() as folder:
        head = {"format": "1", "name": "Mutant", "version": "1", "extends": str(system.folders[0])}
        (Path(folder) / "system.yaml").write_text(
            yaml.serialize(_as_yaml(head | mutant.house_rules)), "utf-8"
        )
        try:
            changed = load_system(folder)
        except ContentError:
            return None
        book = compose(changed)
    # A table's cell is left as it is, and reported.
    reported = " ".join(
        str(cell)
        for each in book.warnings
        for table, row in re.findall(r"`(\w+)\.(\w+)` still speaks of", each.message)
        for cell in changed.tables[table].rows[row].values()
    )
    after = [each for each in sentences(book) if each not in reported]
    blanks = [each for each in after if BLANK.search(each) and each not in before]
    if "remove" in mutant.house_rules:
        names = [table.title(row) for table in changed.tables.values() for row in table.rows]
        names += [
            each.label
            for each in (*changed.attributes.values(), *changed.actions.values(), *changed.lists.values())
        ]
        for name in sorted((each for each in names if re.search(mutant.old, each)), key=len, reverse=True):
            after = [each.replace(name, "") for each in after]
    return blanks + [each for each in after if each in before and could_be_stale(system, mutant, each)]


def survivors(game: str, sample: int = 0, seed: int = 0) -> Iterator[tuple[str, list[str] | None]]:
    """Each mutant that could leave a passage stale, and those that it does."""
    system = load_system(game)
    before = sentences(compose(system))
    innocent = json.loads(Path(__file__).with_name("coincidences.json").read_text("utf-8"))[game]
    risky = [
        each
        for each in mutants(system, " ".join(before))
        if any(could_be_stale(system, each, line) for line in before)
    ]
    for mutant in Random(seed).sample(risky, min(sample, len(risky))) if sample else risky:
        found = stale_passages(system, before, mutant)
        spared = innocent.get(mutant.name.partition(":")[0], [])
        yield mutant.name, found and [each for each in found if not any(words in each for words in spared)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--sample", type=int, default=0)
    parser.add_argument("--seed", type=int, default=0)
    tried = refused = failed = 0
    for name, stale in survivors(**vars(parser.parse_args())):
        tried, refused, failed = tried + 1, refused + (stale is None), failed + bool(stale)
        for sentence in dict.fromkeys(stale or ()):
            print(f"{name}\n    {sentence}", flush=True)
    print(f"{tried} changes: {refused} refused by the rules, and {failed} left a stale passage")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
