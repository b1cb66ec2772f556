"""Reads the author's Markdown into blocks."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Any, cast

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.tree import SyntaxTreeNode

from rulepress.handbook import document as doc
from rulepress.handbook.content.faults import GAP
from rulepress.handbook.content.links import slug
from rulepress.handbook.prose.fragments import Fragments
from rulepress.handbook.prose.source_map import SourceMap
from rulepress.problems import Place

_BREAK = re.compile(r"\\(page|column)(break(Num)?)?\s*")
_LINE_BREAK = re.compile(r"<br\s*/?>[ \t]*\n?[ \t]*", re.IGNORECASE)
_WEB_ADDRESS = re.compile(r"(https?://|mailto:)\S+", re.IGNORECASE)
_DEEPEST_EMPHASIS = 60
_WORK_PER_CHARACTER = 5
_WORK_PER_MARK = 100  # each of these may become a node of its own
_MARKS = re.compile(r"""[\n|*_`~\[\]>"'-]""")


def _forced_break(block: StateBlock, line: int, _last_line: int, silent: bool) -> bool:
    found = _BREAK.fullmatch(block.src, block.bMarks[line] + block.tShift[line], block.eMarks[line])
    if found and not silent:
        token = block.push("break", "", 0)
        token.info, token.map = found[1], [line, line + 1]
        block.line = line + 1
    return bool(found)


def _line_break(inline: StateInline, silent: bool) -> bool:
    """`<br>` is the one HTML tag that is read, since a table's cell has no other way to break a line."""
    found = _LINE_BREAK.match(inline.src, inline.pos, inline.posMax)
    if found:
        if not silent:
            inline.pending = inline.pending.rstrip(" ")
            inline.push("hardbreak", "br", 0)
        inline.pos = found.end()
    return bool(found)


class _MarkdownParser(MarkdownIt):
    """Leaves links as typed, since they may hold tokens; the reader checks them once those are filled in."""

    def normalizeLink(self, url: str) -> str:
        return url

    def validateLink(self, url: str) -> bool:
        return True


class MarkdownReader:
    def __init__(self, fragments: Fragments) -> None:
        self.fragments = fragments
        self.state = fragments.state
        self.chapter_id = ""
        self._source_map = SourceMap(self.state.source)
        self._lines: list[str] = []  # of the Markdown being read
        self._breaks: dict[int, Place] = {}  # by the id of each, since breaks are all equal
        self._reached = 1  # in the prose
        self.parser = _MarkdownParser("commonmark", {"html": False, "typographer": True})
        # Indented code and underlined headings are off, so that prose may be indented inside a loop.
        self.parser.enable(["table", "strikethrough", "smartquotes"]).disable(["code", "lheading"])
        self.parser.block.ruler.before("table", "break", _forced_break, {"alt": ["paragraph", "blockquote"]})
        self.parser.inline.ruler.before("autolink", "line_break", _line_break)

    def chapter(self, text: str, first_line: int = 1) -> doc.Blocks:
        self.state.budget.spend(len(text) * _WORK_PER_CHARACTER + len(_MARKS.findall(text)) * _WORK_PER_MARK)
        if self._source_map.source is not self.state.source:
            self._source_map = SourceMap(self.state.source)
        self._lines, self._reached = re.split(r"\r\n?|\n", text), first_line
        tokens = self.parser.parse(text)
        if any(each.level > _DEEPEST_EMPHASIS for token in tokens for each in token.children or ()):
            self.state.report.error(
                Place(self.state.source), f"emphasis nests more than {_DEEPEST_EMPHASIS} deep"
            )
            return ()
        return tuple(self._blocks(SyntaxTreeNode(tokens).children))

    def boxed(self, text: str, first_line: int) -> doc.Blocks:
        return self._unbroken(self.chapter(text, first_line))

    def _unbroken(self, blocks: Iterable[doc.Block]) -> doc.Blocks:
        blocks = tuple(blocks)
        for block in blocks:
            if isinstance(block, doc.Break):
                place = self._breaks.pop(id(block), Place(self.state.source))
                self.state.report.error(place, "a break cannot go inside a box or a list")
        return blocks

    def _place(self, node: SyntaxTreeNode) -> Place:
        first, end = node.map or (0, 1)
        place = self._source_map.place(self._lines[first], self._reached)
        self._reached = place.line + (end - first if node.type == "fence" else 1)
        return place

    def _blocks(self, nodes: Iterable[SyntaxTreeNode]) -> Iterator[doc.Block]:
        for node in nodes:
            match node.type:
                case "paragraph":
                    held = self.fragments.blocks(node.children[0].content)
                    yield from held if held is not None else [doc.Paragraph(self._runs(node))]
                case "heading":
                    yield self._heading(node)
                case "bullet_list" | "ordered_list":
                    items = tuple(self._unbroken(self._blocks(item.children)) for item in node.children)
                    start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                    yield doc.ItemList(items, start)
                case "blockquote":
                    place = self._place(node)
                    inside = self._unbroken(self._blocks(node.children))
                    if inside and isinstance(first := inside[0], doc.Heading):
                        yield doc.Box("note", (first.anchor, *first.runs), inside[1:], place=place)
                    else:
                        yield doc.Box("note", (), inside, place=place)
                case "table":
                    yield self._table(node)
                case "fence":
                    lines = map(self.fragments.plain, node.content.splitlines())
                    yield doc.Code("\n".join(lines), self._place(node))
                case "hr":
                    yield doc.Divider()
                case "break":
                    forced = doc.Break("page" if node.info == "page" else "column")
                    self._breaks[id(forced)] = self._place(node)
                    yield forced

    def _heading(self, node: SyntaxTreeNode) -> doc.Heading:
        runs = self._runs(node)
        label = doc.plain_text(runs).strip()
        anchor = doc.Anchor((slug(label), slug(f"{self.chapter_id}/{label}")), label, doc.Rank.HEADING)
        return doc.Heading(min(max(int(node.tag[1]), 2), 5), runs, anchor, self._place(node))

    def _table(self, node: SyntaxTreeNode) -> doc.Table:
        rows = [row.children for section in node.children for row in section.children]
        head, *body = (tuple(map(self._runs, row)) for row in rows)
        styles = (str(cell.attrs.get("style", "left")).removeprefix("text-align:") for cell in rows[0])
        alignments = tuple(cast("doc.Alignment", style) for style in styles)
        return doc.Table(head, tuple(body), alignments, place=self._place(node))

    def _runs(self, parent: SyntaxTreeNode) -> doc.Runs:
        nodes = list(parent.children)
        while parent.type == "inline" and nodes and nodes[-1].type == "hardbreak":
            nodes.pop()  # it would start a line with nothing on it
        return tuple(run for node in nodes for run in self._inline(node))

    def _inline(self, node: SyntaxTreeNode) -> doc.Runs:
        match node.type:
            case "text":
                return self.fragments.runs(node.content)
            case "softbreak":
                return (doc.Text(" "),)
            case "hardbreak":
                return (doc.LineBreak(),)
            case "code_inline":
                return (doc.Styled("code", self.fragments.runs(node.content)),)
            case "strong" | "em" | "s":
                return (doc.Styled(cast("Any", node.type), self._runs(node)),)
            case "link":
                return (self._link(self.fragments.plain(str(node.attrs["href"])), self._runs(node)),)
            case "image":
                hint = 'write {{ image("map.png", width=300, height=200, alt="A map") }}'
                place = self.state.find_in_chapter(f"![{node.content}]({node.attrs['src']}")
                self.state.report.error(place, "an image needs a stated size", hint)
                return ()
        return self._runs(node)

    def _link(self, address: str, runs: doc.Runs) -> doc.Run:
        if address.startswith("#") and (words := self.state.words_of_dead_link(address[1:])):
            return doc.Text(words if words == GAP else doc.plain_text(runs))
        if address.startswith("#"):
            return doc.Reference(address[1:], runs, False, self.state.find_in_chapter(f"({address}"))
        if not _WEB_ADDRESS.fullmatch(address):
            hint = "start it with https://, or with # for a heading in the book"
            place = self.state.find_in_chapter(f"({address}")
            self.state.report.error(place, f"cannot link to `{address[:80]}`", hint)
        return doc.Link(address, runs)
