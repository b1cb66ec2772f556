"""Writes small systems for tests."""

from pathlib import Path
from textwrap import dedent

import pytest

from rulepress import Character, ContentError, load_system

TINY_QUEST = Path(__file__).parent / "systems" / "tiny_quest"
CARAVAN = Path(__file__).parent / "systems" / "caravan"
GUILD = Path(__file__).parent / "systems" / "guild"
DOCS = Path(__file__).parent.parent / "docs"
_HEADER = 'format: 1\nname: Trial\nversion: "1"\n'


def write_system(folder, text, files=None):
    """The required keys go last, so that line 1 of `text` is line 1 of system.yaml."""
    for name, content in {"system.yaml": f"{dedent(text).rstrip()}\n{_HEADER}", **(files or {})}.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(dedent(content).lstrip("\n"), encoding="utf-8")
    return folder


def character_of(folder, text, files=None):
    return Character(load_system(write_system(folder, text, files)))


def described(error, folder):
    """Each fault as `FILE:LINE:COL message | hint`, with paths from the folder."""
    lines = (f"{p.place} {p.message}" + (f" | {p.hint}" if p.hint else "") for p in error.problems)
    return [line.replace("\\", "/").replace(f"{folder.resolve().as_posix()}/", "") for line in lines]


def faults_of(folder, text, files=None):
    with pytest.raises(ContentError) as caught:
        load_system(write_system(folder, text, files))
    return described(caught.value, folder)
