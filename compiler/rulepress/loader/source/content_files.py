"""Finds and parses the YAML files that make up one system."""

from __future__ import annotations

import difflib
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from rulepress.loader.source.files import MANIFESTS, manifest_of, read_source, start_of
from rulepress.loader.source.merging import definitions
from rulepress.loader.source.schema import top_level_types
from rulepress.loader.source.yaml_reader import parse_yaml
from rulepress.loader.source.yaml_tree import Map, Text
from rulepress.problems import ContentError, Report


def content_trees(manifest: Path, report: Report) -> list[Map]:
    """The manifest's first, then the rest in an order that is the same on every machine."""
    paths = sorted(_yaml_files(manifest, report), key=lambda path: (path != manifest, _as_yaml(path).parts))
    # Format 1 lets .yml files that are no part of the game lie beside a system.yaml.
    doubtful = [path for path in paths if _is_yml(path) and not _is_yml(manifest)]
    trees = {path: _tree(path, manifest, report) for path in paths if path not in doubtful}
    defined = dict(each for tree in trees.values() for each in definitions(tree)) if doubtful else {}
    for path in doubtful:
        if reason := _why_left_out(path, manifest.parent, defined):
            report.warn(start_of(path), f"this file is not read: {reason}", "if it is content, name it .yaml")
        else:
            trees[path] = _tree(path, manifest, report)
    return [trees[path] for path in paths if path in trees]


def _is_yml(path: Path) -> bool:
    return path.suffix.lower() == ".yml"


def _as_yaml(path: Path) -> Path:
    return path.with_suffix(".yaml") if _is_yml(path) else path


def _yaml_files(manifest: Path, report: Report) -> Iterator[Path]:
    def unreadable(error: OSError) -> None:
        hint = "allow reading it, or move it out of the system's folder"
        report.give_up(start_of(Path(error.filename)), f"cannot read this folder: {error.strerror}", hint)

    nested: list[Path] = []
    for parent, folders, names in os.walk(manifest.parent, onerror=unreadable):
        # A folder with a manifest of its own is another system.
        inner = {name: manifest_of(Path(parent, name)) for name in folders if not name.startswith(".")}
        # Format 1 reads the .yaml files under a system.yml all the same.
        nested += [own.parent for own in inner.values() if own and _is_yml(own) and not _is_yml(manifest)]
        folders[:] = [name for name, own in inner.items() if not own or own.parent in nested]
        other = next((each for each in nested if Path(parent).is_relative_to(each)), None)
        for path in (Path(parent, name) for name in names if not name.startswith(".")):
            if path.name.lower().endswith((".yaml.txt", ".yml.txt")):
                report.warn(start_of(path), "this file is not read", "name it .yaml")
            elif path.suffix.lower() == ".yaml":
                if other:
                    hint = f"if that is another system, name it {other.name}/{MANIFESTS[0]}"
                    report.warn(
                        start_of(path), f"this file is read, despite {other.name}/{MANIFESTS[1]}", hint
                    )
                yield path
            elif _is_yml(path) and not other:
                yield path


def _tree(path: Path, manifest: Path, report: Report) -> Map:
    """An empty one where the file is left out."""
    faults = len(report.problems)
    source = read_source(path, report, within=manifest.parent)
    tree = parse_yaml(source, report) if source else None
    if isinstance(tree, Map):
        if path == manifest or not {"system", "attributes"} <= tree.keys():
            return tree
        report.warn(tree.place, "this is a character's file, so it is not read", "move it out of the folder")
        return Map(tree.place)
    if tree is not None:
        report.error(tree.place, "a content file holds `key: value` sections, such as `attributes:`")
    return Map(start_of(path), damaged=len(report.problems) > faults)


def _why_left_out(path: Path, folder: Path, defined: dict[tuple[str, ...], Text]) -> str:
    if os.path.lexists(_as_yaml(path)):
        return f"{_as_yaml(path).name} is beside it"
    trial, source, tree = Report(), None, None
    with suppress(ContentError):  # past a limit
        source = read_source(path, trial, within=folder)
        tree = parse_yaml(source, trial) if source else None
    if source is None:
        return trial.problems[0].message
    if tree is None and not trial.problems:
        return ""
    sections = top_level_types()
    keys = list(tree) if isinstance(tree, Map) else re.findall(r"^([\w-]+):", source.text, re.MULTILINE)
    if not keys:
        return "it has no sections"
    for key in keys:
        # A near miss is a slip, to be reported as in any other file.
        if not difflib.get_close_matches(key[:100].lower(), sections, cutoff=0.85):
            return f"content has no section `{key}`"
        value = tree[key] if isinstance(tree, Map) else None
        if sections.get(key) == "object" and isinstance(value, Text) and not value.is_null:
            return f"its `{key}` is not that of a game"
    for where, key in definitions(tree) if isinstance(tree, Map) else ():
        if where in defined:
            return f"`{key}` is already defined at {defined[where].place}"
    return ""
