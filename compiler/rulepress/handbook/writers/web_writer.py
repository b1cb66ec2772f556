"""Writes the book as one web page."""

from __future__ import annotations

import html
from importlib.resources import files

from rulepress.handbook import document as doc
from rulepress.handbook.layout.contents import contents_of
from rulepress.handbook.layout.fonts import font_face_css
from rulepress.handbook.layout.index import initial, is_indexed, sort_key
from rulepress.handbook.layout.scripts import scripts_of
from rulepress.handbook.writers.markup import MarkupWriter
from rulepress.handbook.writers.narrow import Narrowest
from rulepress.handbook.writers.styles import stylesheet, template


def _index_of(document: doc.Document) -> dict[str, dict[str, doc.Anchor]]:
    """For each label, in order, its best anchor in each chapter that has one. The best of all is first."""
    found = [
        (part, chapter.title)
        for chapter in document.chapters
        for part in chapter.landmarks
        if isinstance(part, doc.Anchor) and is_indexed(part)
    ]
    index: dict[str, dict[str, doc.Anchor]] = {}
    for anchor, title in sorted(found, key=lambda each: (sort_key(each[0].label), each[0].rank)):
        index.setdefault(anchor.label, {}).setdefault(title, anchor)
    return index


class _WebWriter(MarkupWriter):
    def __init__(self, document: doc.Document) -> None:
        super().__init__(document)
        self.ids: dict[doc.Anchor, str] = {}
        self.narrowest = Narrowest(document)
        self.least_widths: set[int] = set()  # of the tables and charts written so far
        self.placed: set[doc.Anchor] = set()
        listed = (line.anchor for chapter in document.chapters for line in contents_of(chapter))
        self.entries = _index_of(document)
        indexed = (anchor for places in self.entries.values() for anchor in places.values())
        uses: dict[str, int] = {}
        for anchor in dict.fromkeys([*listed, *document.targets.values(), *indexed]):
            name = anchor.names[0] or "section"
            uses[name] = uses.get(name, 0) + 1
            self.ids[anchor] = name if uses[name] == 1 else f"{name}_{uses[name]}"  # a slug has no underscore

    def escape(self, text: str) -> str:
        return html.escape(text)

    def anchor(self, anchor: doc.Anchor) -> str:
        if anchor not in self.ids or anchor in self.placed:
            return ""
        self.placed.add(anchor)
        return f"<span id='{self.ids[anchor]}'></span>"

    def reference(self, words: str, target: doc.Anchor, with_page: bool) -> str:
        return f"<a href='#{self.ids[target]}'>{words}</a>"

    def captioned(self, classes: str, block: doc.Table | doc.Chart, table: str) -> str:
        width = self.narrowest.table(block) if isinstance(block, doc.Table) else self.narrowest.chart(block)
        if width:
            self.least_widths.add(width)
        return super().captioned(f"{classes} rp-needs-{width}" if width else classes, block, table)

    def cell_label(self, heading: doc.Runs) -> str:
        words = doc.plain_text(heading).strip()
        return words and f" data-label='{self.escape(words)}'"

    def index(self) -> dict[str, list[str]]:
        """The entries under each initial. A further place is named by its chapter, as there are no pages."""
        letters: dict[str, list[str]] = {}
        for label, places in self.entries.items():
            (_, best), *others = places.items()
            also = ", ".join(self.reference(self.escape(title), anchor, False) for title, anchor in others)
            link = self.reference(self.escape(label), best, False)
            entries = letters.setdefault(initial(label), [])
            also = also and self.escape(self.say("also in {1}")).replace("{1}", also)
            entries.append(f"{link} <small>{also}</small>" if also else link)
        return letters

    def contents(self) -> str:
        return "\n".join(
            f"<li class='rp-contents-{'chapter' if line.is_chapter else 'section'}'>"
            f"{self.reference(self.escape(line.title), line.anchor, False)}</li>"
            for chapter in self.document.chapters
            for line in contents_of(chapter)
        )

    def chapter(self, chapter: doc.Chapter) -> str:
        title = f"{self.anchor(chapter.anchor)}{self.chapter_number(chapter)}{self.escape(chapter.title)}"
        has_marks = any(isinstance(part, doc.ProjectMark) for part in chapter.landmarks)
        legend = f"\n<p class='rp-legend'>{self.escape(self.mark_legend)}</p>" if has_marks else ""
        return f"<section>\n<h1>{title}</h1>\n{self.blocks(chapter.blocks)}{legend}\n</section>"


def write_web(document: doc.Document) -> str:
    writer = _WebWriter(document)
    chapters = "\n".join(map(writer.chapter, document.chapters))
    return template("web.html.j2").render(
        title=writer.escape(document.title),
        style=stylesheet(
            document,
            "web",
            ".rp-book",
            least_widths=sorted(writer.least_widths),
            least_column=writer.narrowest.least_column,
        ),
        fonts=font_face_css(document.theme, scripts_of(document)),
        index=writer.index(),
        cover=writer.cover(),
        contents=writer.contents(),
        chapters=chapters,
        language=document.language,
        say=lambda english: writer.escape(writer.say(english)),
        search=(files("rulepress.templates") / "handbook" / "search.js").read_text("utf-8"),
    )
