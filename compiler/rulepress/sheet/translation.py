"""Marks a sheet up for Roll20's translation, and checks other languages against its English."""

from __future__ import annotations

import hashlib
import html
import json
import re
from collections.abc import Iterator, Mapping

from rulepress.formula.nodes import Literal
from rulepress.formula.vocabulary import suggestion
from rulepress.loader.source.files import read_source
from rulepress.model.system import System
from rulepress.problems import Place, Report, Source

FOLDER = "translations"
_LONGEST_KEY = 48

# These read only our own markup, in which every < and " of the content is an entity.
_LEAF = re.compile(r"<(span|option|button|h2|summary|div)\b((?:(?!name=\"attr_)[^>])*)>([^<]+)</\1>")
_BEFORE_HELP = re.compile(r'(?<=<span class="rp-caption">)([^<]+)(?=<span class="rp-help">)')
_ATTRIBUTE = re.compile(r' (title|placeholder|aria-label)="([^"]*)"')


class Glossary:
    """Gives each English text a key made from that text alone, so keys outlast a change of layout."""

    def __init__(self) -> None:
        self.keys: dict[str, str] = {}

    def key(self, text: str) -> str:
        """Blank for what needs no translation, or could be taken for markup once translated (P8)."""
        if not re.search(r"[^\W\d_]", text) or re.search("[<>]", text):
            return ""
        if text not in self.keys:
            # The letters `eval` must not reach the sheet (H8).
            slug = "-".join(re.findall("[a-z0-9]+", text.lower())).replace("eval", "evl")
            is_faithful = len(slug) <= _LONGEST_KEY and slug.replace("-", " ").capitalize() == text
            digest = hashlib.sha256(text.encode("utf-8")).hexdigest()[:6]
            self.keys[text] = slug if is_faithful else f"{slug[:_LONGEST_KEY]}_{digest}"
        return self.keys[text]

    def of_actions(self, system: System) -> dict[str, str]:
        """The keys of the fixed words on cards and in prompts, which the worker looks up."""
        return {text: key for text in _action_words(system) if (key := self.key(text))}

    def mark_up(self, page: str) -> str:
        def leaf(match: re.Match[str]) -> str:
            key = self.key(html.unescape(match[3]))
            return f'<{match[1]}{match[2]} data-i18n="{key}">{match[3]}</{match[1]}>' if key else match[0]

        def attribute(match: re.Match[str]) -> str:
            key = self.key(html.unescape(match[2]))
            return f'{match[0]} data-i18n-{match[1]}="{key}"' if key else match[0]

        markup, card, rest = page.partition("<rolltemplate")
        return (
            _ATTRIBUTE.sub(attribute, _LEAF.sub(leaf, _BEFORE_HELP.sub(r"<span>\1</span>", markup)))
            + card
            + rest
        )

    def english(self) -> dict[str, str]:
        return {key: text for text, key in self.keys.items()}


def _action_words(system: System) -> Iterator[str]:
    for action in system.actions.values():
        yield action.label
        yield from (words for line in action.card.lines for words in (line.label, line.group))
        yield from (look.label for look in action.card.dice.values())
        yield from (field.label for field in action.inputs.values())
        if isinstance(action.card.title, Literal):
            yield action.card.title.value


def as_json(strings: Mapping[str, str]) -> str:
    return json.dumps(strings, indent=2, ensure_ascii=False) + "\n"


def other_languages(system: System, english: Mapping[str, str], report: Report) -> dict[str, str]:
    """Each language's file, with English wherever it lacks a key: Roll20 would show `[key]` there (P10)."""
    languages: dict[str, dict[str, str]] = {}
    origins: dict[str, Source] = {}
    for folder in reversed(system.folders):
        for path in sorted((folder / FOLDER).glob("*.json")):
            if source := read_source(path, report, within=folder):
                strings = _read(source, english, report, is_own=folder == system.folders[0])
                languages[path.name] = languages.get(path.name, {}) | strings
                origins[path.name] = source
    for name, strings in languages.items():
        if missing := [key for key in english if key not in strings]:
            some = ", ".join(f"`{key}`" for key in missing[:5]) + f" and {len(missing) - 5} more" * (
                len(missing) > 5
            )
            report.warn(
                Place(origins[name]), f"English is shown for {some}", "add the keys from translation.json"
            )
    return {f"{FOLDER}/{name}": as_json({**english, **strings}) for name, strings in languages.items()}


def _read(source: Source, english: Mapping[str, str], report: Report, is_own: bool) -> dict[str, str]:
    try:
        strings = json.loads(source.text)
    except (ValueError, RecursionError) as error:
        place = Place(source, getattr(error, "lineno", 1), getattr(error, "colno", 1))
        report.error(place, f"this is not JSON: {getattr(error, 'msg', error)}")
        return {}
    if not isinstance(strings, dict) or not all(isinstance(text, str) for text in strings.values()):
        report.error(
            Place(source), "a translation is one object of keys and texts", "start from translation.json"
        )
        return {}
    if re.search("[\ud800-\udfff]", "".join(strings.values())):
        report.error(Place(source), "an escape from \\ud800 to \\udfff lacks its other half", "delete it")
        return {}
    for key in (key for key in strings if key not in english and is_own):
        line = next((number for number, text in enumerate(source.lines, 1) if f'"{key}"' in text), 1)
        report.warn(
            Place(source, line), f"the sheet has no text with the key `{key}`", suggestion(key, english)
        )
    return {key: text for key, text in strings.items() if key in english and text.strip()}
