"""Warns of a number that is typed into prose beside the rule that it restates."""

from __future__ import annotations

import re
from collections.abc import Iterator
from fractions import Fraction

from rulepress.formula import nodes
from rulepress.formula.numbers import read_number
from rulepress.handbook.upkeep.staleness import TAG
from rulepress.model.system import Field, System
from rulepress.problems import Place, Report

_MOST_WARNINGS = 50
_NUMBER = re.compile(r"(?<![\w.,#])(?<!level )\d{1,9}(?:\.\d{1,9})?(?![\w,]?\d|\w)", re.IGNORECASE)
_SENTENCE = re.compile(r"(?:[^.!?\n|]|\.\d|\n(?!\s*(?:\n|[-*#]|\d+\.)))+")
_ITEM_NUMBER = re.compile(r"(?m)^ *\d+\.(?= )")
_WORD = re.compile(r"[^\W\d]+")
_OPENS, _CLOSES = re.compile(r"\{%[-+]?\s*(if|call)\b"), re.compile(r"\{%[-+]?\s*end(if|call)\b")
_PRINTED = re.compile(r"""(?:formula|working)\(\s*["'](\w+)["']""")
_FILLERS = frozenset(["a", "an", "the", "of", "per", "in", "for", "to", "at", "max", "maximum"])


def _words(text: str) -> set[str]:
    return {word.removesuffix("s") for word in _WORD.findall(text.casefold()) if word not in _FILLERS}


def _numbers_in(system: System, field: Field) -> set[Fraction]:
    """0 and 1 are in too many rules and sentences to tell anything."""
    values = [] if field.rule or field.kind == "pool" else [field.default]
    for node in nodes.walk(field.rule) if field.rule else ():
        if isinstance(node, nodes.Literal):
            values.append(node.value)
        elif isinstance(node, nodes.Attribute) and system.attributes[node.id].setting:
            values.append(system.attributes[node.id].default)
    return {abs(each) for each in values if isinstance(each, Fraction)} - {Fraction(0), Fraction(1)}


def _typed(text: str) -> str:
    """The text with blanks for its tags, and for passages that say what they assume."""
    kept, end, depth, guarded_at = [], 0, 0, 0
    for tag in TAG.finditer(text):
        between = text[end : tag.start()]
        kept += [" " * len(between) if guarded_at else between, " " * len(tag[0])]
        end = tag.end()
        if _OPENS.match(tag[0]):
            depth += 1
            guarded_at = guarded_at or (depth if "assumes" in tag[0] else 0)
        elif _CLOSES.match(tag[0]):
            guarded_at = 0 if guarded_at == depth else guarded_at
            depth -= 1
    return _ITEM_NUMBER.sub(lambda found: " " * len(found[0]), "".join(kept) + text[end:])


class _Rules:
    def __init__(self, system: System) -> None:
        fields = [
            *system.constants.values(),
            *(each for each in system.attributes.values() if each.rule or each.setting),
        ]
        self._with: dict[Fraction | None, list[tuple[str, set[str]]]] = {}
        for field in fields:
            label = system.attributes[field.pool].label if field.pool else field.label
            for number in _numbers_in(system, field):
                self._with.setdefault(number, []).append((field.id, _words(label)))

    def restated(self, text: str) -> Iterator[tuple[int, str, str]]:
        """Each number's offset, its spelling, and the rule: one that its sentence names or prints."""
        typed = _typed(text)
        for sentence in _SENTENCE.finditer(typed):
            if not (numbers := list(_NUMBER.finditer(typed, *sentence.span()))):
                continue
            words, printed = _words(sentence[0]), _PRINTED.findall(text, *sentence.span())
            for number in numbers:
                rules = self._with.get(read_number(number[0]), ())
                if rule := next(
                    (name for name, label in rules if name in printed or (label and label <= words)), None
                ):
                    yield number.start(), number[0], rule


def _findings(system: System) -> Iterator[tuple[Place, str, str, str]]:
    rules = _Rules(system)
    for source in (each.prose for each in system.book.chapters if each.folder == system.folders[0]):
        for offset, number, rule in rules.restated(source.text):
            yield (
                source.place_at(offset),
                number,
                rule,
                "print it from the rules, or put it in {% if assumes(...) %}",
            )
    for ruling in system.rulings.values():
        if ruling.place and not ruling.assumes:
            for _, number, rule in rules.restated(ruling.ruling):
                yield ruling.place, number, rule, "give the ruling `assumes`"


def warn_of_typed_numbers(system: System, report: Report) -> None:
    for (place, number, rule, hint), _ in zip(_findings(system), range(_MOST_WARNINGS), strict=False):
        report.warn(place, f"this typed {number} restates `{rule}`, and will not follow it", hint)
