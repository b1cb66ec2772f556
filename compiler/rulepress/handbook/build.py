"""Composes a system's document, and builds the book's files from it."""

from __future__ import annotations

from collections.abc import Iterator

from rulepress.formula.prose import listed
from rulepress.handbook import document as doc
from rulepress.handbook.content import links
from rulepress.handbook.content.budget import OverBudget, WorkBudget
from rulepress.handbook.content.calculator import Calculator
from rulepress.handbook.content.phrasing import Phraser
from rulepress.handbook.content.reference import ReferenceBook
from rulepress.handbook.content.tables import Tabulator
from rulepress.handbook.layout.pages import paginate
from rulepress.handbook.prose.fragments import Fragments
from rulepress.handbook.prose.functions import ProseFunctions, prose_names
from rulepress.handbook.prose.markdown_reader import MarkdownReader
from rulepress.handbook.prose.sandbox import Sandbox
from rulepress.handbook.prose.state import ProseState
from rulepress.handbook.writers.markdown_writer import GMBINDER, HOMEBREWERY, write_markdown
from rulepress.handbook.writers.web_writer import write_web
from rulepress.model.system import System
from rulepress.problems import Place, Problem, Source

_NUMERALS = {"C": 100, "XC": 90, "L": 50, "XL": 40, "X": 10, "IX": 9, "V": 5, "IV": 4, "I": 1}


def build_handbook(system: System, warnings: list[Problem] | None = None) -> dict[str, str]:
    """Each file's name and text. Raises one ContentError with every fault in the prose."""
    document = compose(system)
    if warnings is not None:
        warnings += document.warnings
    sites = write_markdown(document, paginate(document))
    return {
        "handbook.html": write_web(document),
        "handbook.gmbinder.md": sites[GMBINDER],
        "handbook.homebrewery.md": sites[HOMEBREWERY],
    }


def compose(system: System, dead_links: frozenset[str] = frozenset()) -> doc.Document:
    """If inherited chapters have dead links, it runs again with those as `dead_links`."""
    manifest = Source(f"{system.id}/system.yaml", "")
    state = ProseState(manifest, WorkBudget(), dead_links)
    calculator = Calculator(system, state.budget)
    reference = ReferenceBook(Phraser(calculator), Tabulator(calculator))
    chapters: list[doc.Chapter] = []
    complete = True
    try:
        for chapter_id, title, blocks, numbered in _chapters(reference, state):
            complete = complete and blocks is not None
            number = _roman(1 + sum(bool(each.number) for each in chapters)) if numbered else ""
            anchor = doc.Anchor((links.slug(chapter_id),), title, doc.Rank.CHAPTER)
            chapters.append(doc.Chapter(title, number, anchor, blocks or (), Place(state.source)))
    except OverBudget:
        complete = False
        hint = "look for a loop, macro or formula that runs away"
        state.report.error(Place(state.source, state.line), "the book takes too much work", hint)
    # An inherited chapter may print or link to what house rules took out, and their author cannot edit it.
    inherited = {each.prose.name for each in system.book.chapters if each.folder != system.folders[0]}
    if complete and system.removed:
        faults = state.report.problems
        faults[:] = [each for each in faults if each.place.source.name not in inherited]
    if complete and inherited and not dead_links and (dead := links.dead_links(chapters, inherited)):
        return compose(system, dead)
    # The headings of a chapter that could not be read are unknown, so references are not checked.
    found = links.resolve(chapters, state.report) if complete else {}
    state.report.raise_errors()
    return doc.Document(
        title=system.book.title or system.name,
        subtitle=system.book.subtitle,
        authors=listed(list(system.authors)),
        version=system.version,
        theme=system.theme,
        paper=system.book.paper,
        chapters=tuple(chapters),
        place=Place(manifest),
        targets=found,
        warnings=tuple(state.report.problems),
    )


def _chapters(
    reference: ReferenceBook, state: ProseState
) -> Iterator[tuple[str, str, doc.Blocks | None, bool]]:
    """Each chapter's id, title, blocks (None after a fault) and whether it is numbered."""
    system = reference.system
    if not system.book.chapters:
        yield from (
            (title, title, blocks, numbered) for title, blocks, numbered in reference.chapters() if blocks
        )
        return
    reader = MarkdownReader(Fragments(state))
    sandbox = Sandbox(reader.fragments, prose_names(system, ProseFunctions(reader, reference)))
    for chapter in system.book.chapters:
        reader.chapter_id = chapter.id
        markdown = sandbox.run(chapter.prose)
        yield (
            chapter.id,
            chapter.label,
            None if markdown is None else reader.chapter(markdown),
            chapter.numbered,
        )


def _roman(number: int) -> str:
    numeral = ""
    for letters, worth in _NUMERALS.items():
        times, number = divmod(number, worth)
        numeral += letters * times
    return numeral
