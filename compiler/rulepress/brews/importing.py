"""Converts a brew, tries the book that results, and lists what was not carried."""

from __future__ import annotations

import tempfile
from collections.abc import Callable
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from rulepress.brews.boxes import boxed
from rulepress.brews.brew import Brew, Omission
from rulepress.brews.chapters import Chapter, chapters
from rulepress.brews.preparing import prepared_lines
from rulepress.brews.prose import ProseWriter
from rulepress.handbook.build import build_handbook
from rulepress.loader.load import load_system
from rulepress.loader.source.files import read_source
from rulepress.problems import ContentError, Place, Problem, Report, Source

LIST_FILE = "not-carried.txt"


class Book(NamedTuple):
    title: str
    subtitle: str
    chapters: list[Chapter]

    @property
    def files(self) -> dict[str, Chapter]:
        return {f"book/{chapter.id}.md": chapter for chapter in self.chapters}


class Imported(NamedTuple):
    files: dict[str, str]  # by their paths within the system
    omissions: list[Omission]
    faults: list[Problem]  # those that stop the book building, at the brew's lines


def read_brew(path: Path) -> Source:
    report = Report()
    source = read_source(path, report)
    if source and "\0" in source.text:
        report.error(
            Place(Source(source.name, "")), "this file is not UTF-8 text", "save it with the encoding UTF-8"
        )
    elif source and source.text.lstrip().lower().startswith(("<!doctype", "<html", "%pdf", "{\\rtf")):
        report.error(Place(source), "this is not a brew's source", "save the text from the site's editor")
    report.raise_errors()
    assert source
    return source


def import_brew(source: Source, manifest: Callable[[Book], str]) -> Imported:
    """`manifest` writes the system.yaml of a book."""
    too_tall: set[int] = set()
    while True:
        brew = Brew(source)
        prose = ProseWriter(brew, too_tall).write(boxed(brew, prepared_lines(brew)))
        if not prose:
            raise ContentError([Problem(Place(source), "this brew has no text to make chapters from")])
        book = Book(brew.title, brew.subtitle, chapters(brew, prose))
        files = {name: "".join(f"{line.text}\n" for line in each.lines) for name, each in book.files.items()}
        files = {"system.yaml": manifest(book)} | files
        faults = [_in_brew(fault, book, source) for fault in _faults(files)]
        # Only the paginator knows whether a stat block fits. If not, it becomes a note, which can part.
        more = {fault.place.line for fault in faults if "too tall" in fault.message} - too_tall
        if not more:
            omissions = sorted(set(brew.omissions))
            return Imported(files | {LIST_FILE: _listed(source, omissions)}, omissions, faults)
        too_tall |= more


def _faults(files: dict[str, str]) -> list[Problem]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "brew")
        (folder / "book").mkdir(parents=True)
        for name, text in files.items():
            (folder / name).write_bytes(text.encode("utf-8"))
        try:
            build_handbook(load_system(folder))
        except ContentError as error:
            return [each for each in error.problems if each.severity == "error"]
    return []


def _in_brew(fault: Problem, book: Book, source: Source) -> Problem:
    chapter = book.files.get(f"book/{Path(fault.place.source.name).name}")
    lines = chapter.lines[: fault.place.line] if chapter else []
    return Problem(Place(source, lines[-1].number if lines else 1), fault.message, fault.hint)


def _listed(source: Source, omissions: list[Omission]) -> str:
    parts = [f"What was not carried from {Path(source.name).name}, by its line there."]
    for kind, alike in groupby(omissions, lambda each: each.kind):
        lines: dict[str, list[str]] = {}
        for each in alike:
            lines.setdefault(each.detail, []).append(str(each.line))
        rows = (f"  {', '.join(numbers)}{detail and ': '}{detail}" for detail, numbers in lines.items())
        parts.append("\n".join([kind, *rows]))
    return "\n\n".join(parts if omissions else [*parts, "Nothing."]) + "\n"
