"""A sheet's files, split into markup, workers and templates as Roll20 splits them."""

from __future__ import annotations

import json
import re
import warnings
from collections import defaultdict
from functools import cached_property
from pathlib import Path
from typing import Any

import webencodings
from bs4 import BeautifulSoup, Tag
from msgspec import Struct

from rulepress.lint.findings import File, blanked
from rulepress.lint.script import Script
from rulepress.lint.written_names import WrittenNames
from rulepress.loader.source.files import read_bytes, shown_path
from rulepress.problems import Report
from rulepress.tabletop.companion_files import looks_legacy, read_manifest, stylesheet_of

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
_SCRIPT = re.compile(
    r"<!--.*?(?:--!?>|\Z)|(<script\b[^<>]*>)(.*?)(</script\s*>|\Z)", re.DOTALL | re.IGNORECASE
)
_TEMPLATE = re.compile(
    r"(<rolltemplate\b[^<>]*>)(.*?)(?:</rolltemplate\s*>|(?=<rolltemplate\b)|\Z)", re.DOTALL | re.IGNORECASE
)
_WATCHED_TAGS = ("charmancer", "svg")
_CLASS_LIST = r"""\bclass=["']([^"']*)"""
_HIDDEN = re.compile(r"display\s*:\s*none", re.IGNORECASE)
# What stands for a byte that is not UTF-8.
UNREADABLE = "\N{REPLACEMENT CHARACTER}"


class Element(Struct, frozen=True, dict=True):
    tag: Tag
    offset: int
    fieldset: Element | None  # the repeating section that it is in
    within: frozenset[str]  # which of the watched tags are around it
    is_hidden: bool  # whether the markup alone keeps it from a player's view

    def __getitem__(self, attribute: str) -> str:
        return str(self.tag.get(attribute, ""))

    def has(self, attribute: str) -> bool:
        return self.tag.has_attr(attribute)

    @cached_property
    def repeats(self) -> str:
        """On a repeating fieldset, its `repeating_` class."""
        names = self["class"].split() if self.tag.name == "fieldset" else ()
        return next((name for name in names if name.startswith("repeating_")), "")

    @cached_property
    def around_children(self) -> frozenset[str]:
        return self.within | {self.tag.name} if self.tag.name in _WATCHED_TAGS else self.within

    @property
    def hides_children(self) -> bool:
        return self.is_hidden or self.tag.name in ("option", "textarea") or self.has("data-i18n")

    @property
    def section(self) -> str:
        return self.fieldset.repeats.lower() if self.fieldset else ""

    @cached_property
    def attribute(self) -> str:
        """The name after attr_, in lower case."""
        return self["name"][5:].lower().strip() if self["name"].startswith("attr_") else ""

    @property
    def type(self) -> str:
        return self["type"].lower()


class Sheet:
    def __init__(self, html: File, css: File | None, companions: dict[str, File], folder: Path) -> None:
        self.html, self.css, self.companions, self.folder = html, css, companions, folder
        cut_out = list(_SCRIPT.finditer(html.text))
        self.scripts = [match for match in cut_out if match[1]]
        self.comments = [match.span() for match in cut_out if not match[1]]
        self.workers = [
            Script(match[2], match.start(2)) for match in self.scripts if "text/worker" in match[1]
        ]
        self.written = WrittenNames(self.workers)
        markup = _SCRIPT.sub(lambda match: blanked(match[0]), html.text)
        self.templates = list(_TEMPLATE.finditer(markup))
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
            soup = BeautifulSoup(
                # A browser reads <![ as the start of a comment, where Python's parser may refuse it.
                self.markup.replace("<![", "<! "),
                "html.parser",
                multi_valued_attributes=None,
                on_duplicate_attribute="ignore",
            )
        found: dict[int, Element] = {}
        for tag in (node for node in soup.descendants if isinstance(node, Tag)):
            parent = found.get(id(tag.parent))
            found[id(tag)] = Element(
                tag,
                self.html.offset(tag.sourceline or 1, tag.sourcepos or 0),
                fieldset=parent and (parent if parent.repeats else parent.fieldset),
                within=parent.around_children if parent else frozenset(),
                is_hidden=bool(
                    (parent and parent.hides_children) or _HIDDEN.search(str(tag.get("style", "")))
                ),
            )
        return list(found.values())

    @cached_property
    def worker_text(self) -> str:
        return "\n".join(worker.text for worker in self.workers)

    @cached_property
    def worker_words(self) -> set[str]:
        return set(re.findall(r"[\w-]+", self.worker_text.lower()))

    @cached_property
    def awaited_clicks(self) -> set[str]:
        return set(re.findall(r"clicked:(?:repeating_[\w-]+:)?([\w-]+)", self.worker_text.lower()))

    @cached_property
    def actions(self) -> set[str]:
        return {each["name"][4:].lower() for each in self.buttons if each["name"].startswith("act_")}

    @cached_property
    def set_from_outside(self) -> set[str]:
        """Attributes with no field that a Mod or the game's settings seem to fill (H13, P6)."""
        manifest = self.companions.get("sheet.json")
        options = re.findall(r'"attribute"\s*:\s*"([^"]*)"', manifest.text.lower() if manifest else "")
        return {*options, *(each.attribute for each in self.elements if each.tag.name not in FIELD_TAGS)}

    @cached_property
    def sections(self) -> set[str]:
        return {each.repeats.lower() for each in self.elements if each.repeats}

    @cached_property
    def classes(self) -> set[str]:
        return {name for each in self.elements for name in each["class"].split()}

    @cached_property
    def renamed_classes(self) -> set[str]:
        """Those inside templates, to which Roll20 adds `sheet-` (R3)."""
        lists = (each for template in self.templates for each in re.findall(_CLASS_LIST, template[2]))
        return {name for each in lists for name in each.split() if not name.startswith("sheet-")}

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
        if isinstance(manifest, dict) and "legacy" in manifest:
            return manifest["legacy"] is True
        return looks_legacy(self.markup, self.css.text if self.css else "")

    def json(self, name: str) -> Any:
        """A JSON file beside the sheet, or None where it is missing or broken."""
        try:
            return json.loads(self.companions[name].text)
        except (KeyError, ValueError, RecursionError):
            return None


def read_sheet(html: Path, css: Path | None) -> Sheet:
    report = Report()

    def read(path: Path) -> File:
        data = read_bytes(path, report) or b""
        # Published sheets have stray bytes in them, which must not stop the other checks.
        text, _ = webencodings.decode(data, "utf-8")
        # The parsers convert each number, and Python refuses one of thousands of digits.
        return File(shown_path(path), re.sub(r"\d{1000,}", lambda match: "1".ljust(len(match[0])), text))

    names = (name for name in ("sheet.json", "translation.json") if html.with_name(name).is_file())
    companions = {name: read(html.with_name(name)) for name in names}
    manifest = read_manifest(companions["sheet.json"].text) if "sheet.json" in companions else {}
    if css is None and (found := stylesheet_of(html, manifest)).is_file():
        css = found
    files = read(html), read(css) if css else None, companions
    report.raise_errors()
    return Sheet(*files, html.parent)
