"""Makes ids from the names in a spreadsheet. Characters store these ids, so the rules cannot change."""

from __future__ import annotations

import hashlib
import re
import unicodedata
from collections.abc import Callable, Mapping

from msgspec import Struct

from rulepress.loader.source.yaml_tree import Map, Text
from rulepress.problems import Report

_SIGNS = str.maketrans({"♀": " f", "♂": " m", "+": " plus", "'": "", "’": "", "ß": "ss"})


class NamedRow(Struct, frozen=True):
    cells: Map
    name: Text
    own_id: Text | None  # from its `id` cell


def id_from(words: str) -> str:
    """`King's Rock` is kings_rock. Letters of other alphabets become their code points, less their marks."""
    return _in_ascii(words, _letter)


def spelling(words: str) -> str:
    """As `id_from`, but accents, vowel signs and symbols count."""
    return _in_ascii(words, _letter_or_mark)


def _in_ascii(words: str, spell: Callable[[str], str]) -> str:
    parted = unicodedata.normalize("NFKD", words.casefold().translate(_SIGNS))
    return "_".join(re.findall("[a-z0-9]+", re.sub(r"[^\0-\x7f]", lambda found: spell(found[0]), parted)))


def _letter(character: str) -> str:
    return "" if unicodedata.combining(character) else f"u{ord(character):x}" if character.isalnum() else " "


def _letter_or_mark(character: str) -> str:
    return f"u{ord(character):x}" if unicodedata.category(character)[0] in "LMNS" else " "


def _short_id(name: str) -> str:
    return id_from(name) or spelling(name)


def _long_id(name: str) -> str:
    return f"{_short_id(name)}_{hashlib.sha256(spelling(name).encode()).hexdigest()[:6]}"


def add_by_id(named: list[NamedRow], inherited: Mapping[str, object], rows: Map, report: Report) -> None:
    """Where names differ only in their marks, none gets the short id: it may have stood for any of them."""
    alike: dict[str, list[NamedRow]] = {}
    for row in named:
        alike.setdefault(_short_id(row.name), []).append(row)
    shared = {
        short for short, group in alike.items() if len(group) > 1 and _are_told_apart(short, group, report)
    }
    for row in named:
        row_id = row.own_id or Text.at(row.name.place, _short_id(row.name))
        if not row.own_id:
            if row_id in shared or (inherited and _long_id(row.name) in inherited):
                row_id = Text.at(row.name.place, _long_id(row.name))
            _warn_of_namesake(row.name, inherited.get(row_id), report)
        if row_id in rows:
            message = (
                f"`{row.own_id or row.name}` is defined twice; the first is in {rows[row_id].place.cell}"
            )
            report.error(
                row_id.place, message, "remove or rename one, or give each its own id in a column `id`"
            )
        else:
            rows[row_id] = row.cells


def _are_told_apart(short: str, group: list[NamedRow], report: Report) -> bool:
    rivals = [row for row in group if row.own_id in (None, short)]
    # A name that is written as the id itself means that id.
    if len({spelling(row.name) for row in rivals}) < 2 or any(row.name == short for row in rivals):
        return False
    if not any(row.own_id for row in rivals):
        ids = " and ".join(f"`{row.name}` is `{_long_id(row.name)}`" for row in rivals)
        report.warn(
            rivals[-1].name.place,
            f"several names make the id `{short}`, so {ids}",
            f"in a column `id`, write {short} for the entry that came first: characters may hold that id",
        )
    return True


def _warn_of_namesake(name: Text, inherited: object, report: Report) -> None:
    other = inherited.get("name") if isinstance(inherited, Map) else None
    if isinstance(other, Text) and id_from(other) == id_from(name) and spelling(other) != spelling(name):
        message = f"`{name}` has the same id as `{other}` at {other.place}, so it changes that entry"
        report.warn(name.place, message, "if it is another entry, give it an id in a column `id`")
