"""Cuts converted prose into chapters, at its top headings."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, field

from rulepress.brews.brew import Brew, Line
from rulepress.brews.inline import plain
from rulepress.brews.prose import HEADING, with_code
from rulepress.handbook.content.links import slug
from rulepress.handbook.prose.sandbox import LONGEST_CHAPTER

_LONGEST_LABEL = 120
_ONLY_A_NUMBER = re.compile(r"(?i)(chapter|part|appendix) \w+")  # the next heading has its name
_INNER_LINK = re.compile(r"(?<!\\)\[((?:[^\[\]]|\[[^\[\]]*\])*)\]\(#([\w-]+)\)")


@dataclass
class Chapter:
    label: str
    lines: list[Line] = field(default_factory=list)
    id: str = ""

    @property
    def bare(self) -> bool:
        """It has only headings, as the title page of a part does."""
        return all(not line.text or HEADING.match(line.text) for line in self.lines)


def chapters(brew: Brew, prose: list[Line]) -> list[Chapter]:
    found = _cut(brew, prose)
    used: Counter[str] = Counter()
    for number, chapter in enumerate(found, 1):
        # With its number, no id clashes with another, with a heading, or with a name that YAML reserves.
        words = re.findall("[a-z0-9]+", chapter.label.lower())
        chapter.id = "_".join([f"c{number:02}", *words[:4]])[:40].rstrip("_")
        headings = (HEADING.match(line.text) for line in chapter.lines)
        used.update(slug(plain(brew, heading[2])) for heading in headings if heading)
    targets = {slug(chapter.label): chapter.id for chapter in found}
    targets |= {name: name for name, count in used.items() if count == 1 and name not in targets}
    for chapter in found:
        linked = (Line(line.number, with_code(brew, _linked(brew, line, targets))) for line in chapter.lines)
        chapter.lines = [Line(line.number, text) for line in linked for text in line.text.split("\n")]
        while chapter.lines and not chapter.lines[-1].text:
            chapter.lines.pop()
    return found


def _cut(brew: Brew, prose: list[Line]) -> list[Chapter]:
    found: list[Chapter] = []
    size = open_calls = 0
    for line in prose:
        heading = HEADING.match(line.text)
        label = plain(brew, heading[2]) if heading and heading[1] == "#" else ""
        if label and len(label) <= _LONGEST_LABEL and not (found and found[-1].bare):
            found.append(Chapter(label))
            size = 0
            continue
        if heading and found and not found[-1].lines and _ONLY_A_NUMBER.fullmatch(found[-1].label):
            found[-1].label += f": {plain(brew, heading[2])}"
            continue
        if not found and (not line.text or line.text.strip() == brew.title):
            continue  # the cover has the title
        if not found:
            found.append(Chapter(brew.title if 0 < len(brew.title) <= _LONGEST_LABEL else "Introduction"))
        elif (
            size > LONGEST_CHAPTER * (0.6 if heading else 0.8)
            and not open_calls
            and (heading or not line.text)
        ):
            found.append(Chapter(found[-1].label.removesuffix(", continued") + ", continued"))
            size = 0
        if line.text or found[-1].lines:
            found[-1].lines.append(Line(line.number, "#" * bool(label) + line.text))
        size += len(line.text) + 1
        open_calls += line.text.startswith("{% call") - line.text.startswith("{% endcall")
    return found


def _linked(brew: Brew, line: Line, targets: dict[str, str]) -> str:
    def link(found: re.Match[str]) -> str:
        name = slug(found[2])
        # GMBinder's id for a heading starts with the names of those above it (G6).
        endings = (name.split("-", skipped)[-1] for skipped in range(name.count("-") + 1))
        if target := next((targets[each] for each in endings if each in targets), None):
            return f"[{found[1]}](#{target})"
        brew.omit("Links, whose words are kept", line.number, f"#{found[2]}")
        return found[1]

    return line.text if line.text.startswith("{% call") else _INNER_LINK.sub(link, line.text)
