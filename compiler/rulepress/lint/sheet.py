"""A sheet's files, split into markup, workers and templates as Roll20 splits them."""

from __future__ import annotations

import json
import re
import warnings
from collections import defaultdict
from functools import cached_property
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup, Tag
from msgspec import Struct

from rulepress.lint.findings import File, blanked
from rulepress.lint.script import Script
from rulepress.loader.source.files import read_source
from rulepress.problems import Report
from rulepress.tabletop.companion_files import read_manifest, stylesheet_of

FIELD_TAGS = ("input", "select", "textarea")
BUILT_IN = (
    "character_name",
    "character_id",
    "name",
    "avatar",
    "character_avatar",
    "character_token",
    "token_name",
)

# Roll20 finds scripts and templates by matching text, not by parsing (W1, R2).
_SCRIPT = re.compile(r"<!--.*?-->|(<script\b[^>]*>)(.*?)(</script\s*>|\Z)", re.DOTALL | re.IGNORECASE)
_TEMPLATE = re.compile(
    r"<!--.*?-->|(<rolltemplate\b[^>]*>)(.*?)</rolltemplate\s*>", re.DOTALL | re.IGNORECASE
)


class Element(Struct, frozen=True, dict=True):
    tag: Tag
    offset: int
    fieldset: Element | None  # the repeating section that it is in

    def __getitem__(self, attribute: str) -> str:
        return str(self.tag.get(attribute, ""))

    def has(self, attribute: str) -> bool:
        return self.tag.has_attr(attribute)

    @cached_property
    def repeats(self) -> str:
        """On a repeating fieldset, its `repeating_` class."""
        names = self["class"].split() if self.tag.name == "fieldset" else ()
        return next((name for name in names if name.startswith("repeating_")), "")

    @property
    def section(self) -> str:
        return self.fieldset.repeats.lower() if self.fieldset else ""

    @cached_property
    def attribute(self) -> str:
        """The name after attr_, in lower case."""
        return self["name"][5:].lower() if self["name"].startswith("attr_") else ""

    @property
    def type(self) -> str:
        return self["type"].lower()


class Sheet:
    def __init__(self, html: File, css: File | None, companions: dict[str, File], folder: Path) -> None:
        self.html, self.css, self.companions, self.folder = html, css, companions, folder
        self.scripts = [match for match in _SCRIPT.finditer(html.text) if match[1]]
        self.workers = [
            Script(match[2], match.start(2)) for match in self.scripts if "text/worker" in match[1]
        ]
        markup = _SCRIPT.sub(lambda match: blanked(match[0]), html.text)
        self.templates = [match for match in _TEMPLATE.finditer(markup) if match[1]]
        self.markup = _TEMPLATE.sub(lambda match: blanked(match[0]), markup)
        self.elements = self._elements()
        self.fields = [each for each in self.elements if each.tag.name in FIELD_TAGS]
        self.buttons = [each for each in self.elements if each.tag.name == "button"]
        # By section, with "" for the top level, and then by name.
        self.declared: dict[str, dict[str, list[Element]]] = defaultdict(lambda: defaultdict(list))
        for field in (each for each in self.fields if each.attribute):
            self.declared[field.section][field.attribute].append(field)

    def _elements(self) -> list[Element]:
        with warnings.catch_warnings(action="ignore"):  # of markup that looks like XML or a path
            soup = BeautifulSoup(self.markup, "html.parser", multi_valued_attributes=None)
        found: dict[int, Element] = {}
        for tag in (node for node in soup.descendants if isinstance(node, Tag)):
            parent = found.get(id(tag.parent))
            fieldset = parent and (parent if parent.repeats else parent.fieldset)
            found[id(tag)] = Element(tag, self.html.offset(tag.sourceline or 1, tag.sourcepos or 0), fieldset)
        return list(found.values())

    @cached_property
    def worker_text(self) -> str:
        return "\n".join(worker.text for worker in self.workers)

    @cached_property
    def worker_words(self) -> set[str]:
        return set(re.findall(r"[\w-]+", self.worker_text.lower()))

    @cached_property
    def words_outside_events(self) -> set[str]:
        return set(re.findall(r"[\w-]+", re.sub(r"change:[\w:-]+", "", self.worker_text.lower())))

    @cached_property
    def sections(self) -> set[str]:
        return {each.repeats.lower() for each in self.elements if each.repeats}

    @cached_property
    def classes(self) -> set[str]:
        return {name for each in self.elements for name in each["class"].split()}

    @cached_property
    def _fields_by_class(self) -> dict[str, list[Element]]:
        found = defaultdict(list)
        for field in self.fields:
            for name in field["class"].split():
                found[name.removeprefix("sheet-")].append(field)
        return found

    def fields_of_class(self, names: set[str]) -> list[Element]:
        """Those with any of the classes, with or without the prefix that legacy mode adds."""
        return [
            field for name in names for field in self._fields_by_class.get(name.removeprefix("sheet-"), ())
        ]

    @cached_property
    def is_legacy(self) -> bool:
        manifest = self.json("sheet.json")
        return isinstance(manifest, dict) and manifest.get("legacy") is True

    def json(self, name: str) -> Any:
        """A JSON file beside the sheet, or None where it is missing or broken."""
        try:
            return json.loads(self.companions[name].text)
        except (KeyError, ValueError, RecursionError):
            return None


def read_sheet(html: Path, css: Path | None) -> Sheet:
    report = Report()

    def read(path: Path) -> File:
        # Line ends are kept as they are, since Roll20's repository rejects CRLF.
        source = read_source(path, report, newline="")
        return File(source.name, source.text) if source else File("", "")

    names = (name for name in ("sheet.json", "translation.json") if html.with_name(name).is_file())
    companions = {name: read(html.with_name(name)) for name in names}
    manifest = read_manifest(companions["sheet.json"].text) if "sheet.json" in companions else {}
    if css is None and (found := stylesheet_of(html, manifest)).is_file():
        css = found
    files = read(html), read(css) if css else None, companions
    report.raise_errors()
    return Sheet(*files, html.parent)
