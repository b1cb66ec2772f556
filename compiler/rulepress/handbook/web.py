"""The book as one web page."""

from __future__ import annotations

import html

from rulepress.handbook import document as doc
from rulepress.handbook.markup import MARK_LEGEND, MarkupWriter, has_marks
from rulepress.handbook.pages import contents_of
from rulepress.handbook.styles import stylesheet, template


class _WebWriter(MarkupWriter):
    def __init__(self, document: doc.Document) -> None:
        super().__init__(document)
        self.ids: dict[doc.Anchor, str] = {}
        self.placed: set[doc.Anchor] = set()
        listed = (line.anchor for chapter in document.chapters for line in contents_of(chapter))
        uses: dict[str, int] = {}
        for anchor in dict.fromkeys([*listed, *document.targets.values()]):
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

    def contents(self) -> str:
        return "\n".join(
            f"<li class='rp-contents-{'chapter' if line.is_chapter else 'section'}'>"
            f"{self.reference(self.escape(line.title), line.anchor, False)}</li>"
            for chapter in self.document.chapters
            for line in contents_of(chapter)
        )

    def chapter(self, chapter: doc.Chapter) -> str:
        title = f"{self.anchor(chapter.anchor)}{self.chapter_number(chapter)}{self.escape(chapter.title)}"
        legend = f"\n<p class='rp-legend'>{MARK_LEGEND}</p>" if has_marks(chapter.blocks) else ""
        return f"<section>\n<h1>{title}</h1>\n{self.blocks(chapter.blocks)}{legend}\n</section>"


def write_web(document: doc.Document) -> str:
    writer = _WebWriter(document)
    return template("web.html.j2").render(
        title=writer.escape(document.title),
        style=stylesheet(document.theme, "web", ".rp-book"),
        cover=writer.cover(),
        contents=writer.contents(),
        chapters="\n".join(map(writer.chapter, document.chapters)),
    )
