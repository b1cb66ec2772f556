"""The cover's words, and the chapters that say what changed."""

from __future__ import annotations

from collections.abc import Iterable

from rulepress.changes.news import WHAT_WE_CHANGE, News, news_for_book
from rulepress.changes.summary import Section
from rulepress.formula.prose import listed
from rulepress.handbook import document as doc
from rulepress.handbook.content.links import slug
from rulepress.model.system import System


def cover_subtitle(system: System) -> str:
    """House rules add whose games they change."""
    games = [
        f"{each.name} {each.version}" + f" by {listed(list(each.authors))}" * bool(each.authors)
        for each in system.changed_games
    ]
    based_on = f"House rules for {', and for '.join(games)}" * bool(games)
    return "\n".join(filter(None, [system.book.subtitle, based_on]))


def cover_authors(system: System) -> str:
    return listed(list(system.chain[-1].authors if system.changed_games else system.authors))


def with_news(system: System, chapters: Iterable[doc.Chapter]) -> tuple[doc.Chapter, ...]:
    """What house rules change is the first thing to read. A newcomer needs no history, so that goes last."""
    news = news_for_book(system)
    found = [_chapter(each, system.language.say(each.title)) for each in news]
    first = sum(each.title == WHAT_WE_CHANGE for each in news)
    return (*found[:first], *chapters, *found[first:])


def _chapter(news: News, title: str) -> doc.Chapter:
    name = f"changes.{slug(news.title)}"  # no author's chapter can have this id
    blocks = (
        *doc.paragraphs(news.lead),
        *(block for each in news.sections for block in _section(name, each)),
    )
    return doc.Chapter(title, "", doc.Anchor((name,), title, doc.Rank.CHAPTER), blocks)


def _section(chapter: str, section: Section) -> doc.Blocks:
    anchor = doc.Anchor((slug(f"{chapter}/{section.title}"),), section.title, doc.Rank.HEADING)
    lines = ((doc.strong(f"{each.subject}."), doc.Text(f" {each.words}")) for each in section.lines)
    items = doc.ItemList(tuple((doc.Paragraph(runs),) for runs in lines))
    return doc.Heading(3, doc.text_runs(section.title), anchor), items
