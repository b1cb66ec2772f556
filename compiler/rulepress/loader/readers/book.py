"""Reads the book's outline and the rulings."""

from __future__ import annotations

from collections.abc import Mapping

from rulepress.loader.extending import Content
from rulepress.loader.readers.fields import FieldReader, entry_words, long_form
from rulepress.loader.source.files import read_chapter
from rulepress.loader.source.yaml_tree import Map, Text
from rulepress.model.system import Assumption, Book, Chapter, Field, Ruling
from rulepress.problems import Report


def read_book(content: Content, name: str, report: Report) -> Book:
    spec = content.tree.get("book", Map(content.tree.place))
    chapters = (
        _chapter(key, each, content, report) for key, each in spec.entries("chapters") if "file" in each
    )
    tunable = {str(key) for part in ("constants", "settings") for key in content.tree.get(part, ())}

    def on_cover(key: str) -> str:
        """House rules do not take their game's."""
        layer = content.layer_of(spec[key].place) if key in spec else content.layers[-1]
        return spec.words(key) if layer is content.layers[-1] or layer.tree.flag("library") else ""

    return Book(
        title=on_cover("title") or name,
        subtitle=on_cover("subtitle"),
        paper="a4" if spec.words("paper") == "a4" else "letter",
        chapters=tuple(filter(None, chapters)),
        unlisted=tuple(map(str, spec.several("unlisted"))),
        lost_names=tuple(content.lost_names),
        idle=frozenset(content.displaced & (tunable - report.mentioned)),
    )


def _chapter(key: Text, spec: Map, content: Content, report: Report) -> Chapter | None:
    written: Text = spec["file"]
    folder = content.layer_of(written.place).folder
    prose = read_chapter(written, written.place, folder, report)
    if prose is None:
        return None
    return Chapter(**entry_words(key, spec), prose=prose, folder=folder, numbered=spec.flag("numbered", True))


def read_rulings(tree: Map, attributes: Mapping[str, Field], fields: FieldReader) -> dict[str, Ruling]:
    settings = [field.id for field in attributes.values() if field.setting]
    return {
        str(key): Ruling(
            **entry_words(key, spec),
            gap=spec.words("gap"),
            ruling=spec.words("ruling"),
            settings=tuple(
                str(name) for name in spec.several("settings") if fields.known(name, settings, "setting")
            ),
            assumes=tuple(map(_assumption, spec.several("assumes"))),
            otherwise=spec.words("otherwise"),
        )
        for key, spec in tree.entries("rulings")
    }


def _assumption(written: Map | Text) -> Assumption:
    spec = long_form(written, "holds")
    return Assumption(spec.words("holds"), spec.words("example"), written.place)
