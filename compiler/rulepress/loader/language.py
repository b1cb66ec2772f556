"""Reads `language`, and lays a game's `words` over those that ship for it."""

from __future__ import annotations

import re
from functools import cache
from importlib.resources import files

import yaml

from rulepress.formula.vocabulary import suggestion
from rulepress.loader.source.yaml_tree import Map
from rulepress.model.language import SLOT, Language
from rulepress.problems import Report

_TAG = re.compile(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*")
# Some phrases go into Roll20's prompts, which have no way to escape these.
_UNSAFE = re.compile(r"[{}|<>\x00-\x1f]")
_LONGEST = 300


@cache
def shipped_words(code: str) -> dict[str, str]:
    """Empty for a language that has none."""
    file = files("rulepress.templates") / "languages" / f"{code}.yaml"
    return yaml.load(file.read_text("utf-8"), yaml.BaseLoader) if file.is_file() else {}


def read_language(tree: Map, report: Report) -> Language:
    tag = tree.words("language") or "en"
    if not _TAG.fullmatch(tag):
        report.error(
            tree["language"].place, f"`{tag}` is not a language tag", "write one like `ru` or `pt-BR`"
        )
        tag = "en"
    code = Language(tag).code
    shipped, own = shipped_words(code) if code != "en" else {}, _own_words(tree, report)
    if code != "en" and not shipped and not own:
        message = f"Rulepress has no words of its own in `{tag}`, so they stay English"
        report.warn(tree["language"].place, message, "give them under `words`, as in `Contents: ...`")
    return Language(tag, {english: said for english, said in (shipped | own).items() if said != english})


def _own_words(tree: Map, report: Report) -> dict[str, str]:
    words: dict[str, str] = {}
    given = tree.get("words", Map(tree.place))
    for english in given:
        said, slots = given.words(english).strip(), sorted(SLOT.findall(english))
        if english not in (known := shipped_words("en")):
            report.warn(english.place, f"Rulepress has no phrase `{english}`", suggestion(english, known))
        elif sorted(SLOT.findall(said)) != slots:
            wanted = " and ".join(f"{{{slot}}}" for slot in slots)
            hint = f"use {wanted} once, as the English does" if slots else "take out the number in braces"
            report.error(english.place, f"the words for `{english}` do not have its gaps", hint)
        elif unsafe := _UNSAFE.search(SLOT.sub("", said)):
            report.error(english.place, f"the words for `{english}` cannot hold {unsafe[0]!r}", "take it out")
        elif not 0 < len(said) <= _LONGEST:
            report.error(english.place, f"the words for `{english}` must be 1 to {_LONGEST} characters long")
        else:
            words[str(english)] = said
    return words
