"""Composes a system's document, and builds the book's files from it."""

from __future__ import annotations

from collections.abc import Iterator

from msgspec.structs import replace

from rulepress.handbook import document as doc
from rulepress.handbook.content import links
from rulepress.handbook.content.budget import OverBudget, WorkBudget
from rulepress.handbook.content.calculator import Calculator
from rulepress.handbook.content.phrasing import Phraser
from rulepress.handbook.content.reference import ReferenceBook
from rulepress.handbook.content.tables import Tabulator
from rulepress.handbook.front_matter import cover_authors, cover_subtitle, with_news
from rulepress.handbook.layout.pages import paginate
from rulepress.handbook.prose.fragments import Fragments
from rulepress.handbook.prose.functions import ProseFunctions, prose_names
from rulepress.handbook.prose.markdown_reader import MarkdownReader
from rulepress.handbook.prose.sandbox import Sandbox
from rulepress.handbook.prose.state import ProseState
from rulepress.handbook.upkeep.coverage import warn_of_omissions
from rulepress.handbook.upkeep.fellows import Fellows
from rulepress.handbook.upkeep.gaps import lost_targets, without_gaps
from rulepress.handbook.upkeep.typed_numbers import warn_of_typed_numbers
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


def compose(system: System) -> doc.Document:
    """Links that have lost their targets, and entries with no place, show only in a first draft."""
    manifest = Source(f"{system.id}/system.yaml", "")
    state = ProseState(manifest, WorkBudget(), system, {}, Fellows())
    chapters, whole = _draft(system, state)
    if whole is not None:
        lost = lost_targets(links.anchors(whole), links.anchors(chapters))
        dead = state.upkeep.dead_links(links.dead_links(chapters), lost)
        unplaced = state.fellows.unplaced(
            system, {name for each in links.anchors(whole) for name in each.names}
        )
        if dead or unplaced:
            state = ProseState(manifest, WorkBudget(), system, dead, Fellows(unplaced))
            chapters, whole = _draft(system, state)
    # The headings of a chapter that could not be read are unknown, so references are not checked.
    found = {} if whole is None else links.resolve(chapters, state.report)
    state.report.raise_errors()
    if system.book.chapters:
        warn_of_omissions(system, chapters, state.report)
    warn_of_typed_numbers(system, state.report)
    state.upkeep.warn_of_cells()
    return doc.Document(
        title=system.book.title or system.name,
        subtitle=cover_subtitle(system),
        authors=cover_authors(system),
        version=system.version,
        theme=system.theme,
        paper=system.book.paper,
        language=system.language,
        chapters=with_news(system, chapters),
        place=Place(manifest),
        targets=found,
        warnings=tuple(state.report.problems),
    )


def _draft(system: System, state: ProseState) -> tuple[list[doc.Chapter], list[doc.Chapter] | None]:
    """The chapters, and the same with their gaps still in. The second is None if one could not be read."""
    chapters: list[doc.Chapter] = []
    complete = True
    try:
        calculator = Calculator(system, state.budget)
        if (rulings := state.upkeep.rulings(calculator)) != system.rulings:
            calculator = Calculator(replace(system, rulings=rulings), state.budget)
        reference = ReferenceBook(Phraser(calculator), Tabulator(calculator))
        for chapter_id, title, blocks, numbered in _chapters(reference, state):
            complete = complete and blocks is not None
            number = _roman(1 + sum(bool(each.number) for each in chapters)) if numbered else ""
            anchor = doc.Anchor((links.slug(chapter_id),), title, doc.Rank.CHAPTER)
            chapters.append(doc.Chapter(title, number, anchor, blocks or (), Place(state.source)))
    except OverBudget:
        complete = False
        hint = "look for a loop, macro or formula that runs away"
        state.report.error(Place(state.source, state.line), "the book takes too much work", hint)
    # Every gap comes with a warning, so a book with none is spared the search.
    kept = (
        [replace(each, blocks=without_gaps(each.blocks)) for each in chapters]
        if state.report.problems
        else chapters
    )
    return kept, chapters if complete else None


def _chapters(
    reference: ReferenceBook, state: ProseState
) -> Iterator[tuple[str, str, doc.Blocks | None, bool]]:
    """Each chapter's id, title, blocks (None after a fault) and whether it is numbered."""
    system = reference.system
    if not system.book.chapters:
        yield from (
            (title, system.language.say(title), blocks, numbered)
            for title, blocks, numbered in reference.chapters()
            if blocks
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
