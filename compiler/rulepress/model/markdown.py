"""Reads the Markdown that content may use: emphasis, lists and simple tables."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

# What a place can draw: everything; emphasis alone; or nothing.
Room = Literal["blocks", "lines", "plain"]

GAP = "\ufdd5"  # stands where a formula's text will go
MOST_COLUMNS = 8

_INLINE = ["emphasis", "newline", "escape"]
_PARSER = MarkdownIt("zero").enable([*_INLINE, "list", "table"])
_MAY_BE_MARKUP = re.compile(r"[*_]|\n")
# A star in 2*3 is a times sign, and a backslash hides only what could be markup here.
_NO_MARKUP = re.compile(rf"(?<=[\w){GAP}])\*(?=[\w({GAP}])|\\(?![*_|])")


class Run(NamedTuple):
    text: str
    weight: int = 0  # 1 for italic, 2 for bold, 3 for both


class Block(NamedTuple):
    style: str  # blank for a paragraph; else bullet, item, subitem, or head-N or cell-N in N columns
    runs: tuple[Run, ...]


@lru_cache(maxsize=4096)
def read_markdown(text: str, room: Room) -> tuple[Block, ...]:
    """Nothing if it has no markup."""
    if not _MAY_BE_MARKUP.search(text):
        return ()
    source = _NO_MARKUP.sub(r"\\\g<0>", text.strip())
    # One line that starts with a dash or a number is no list.
    tokens = _PARSER.parse(source) if "\n" in source else _PARSER.parseInline(source)
    blocks = list(_blocks(SyntaxTreeNode(tokens).children, room))
    is_plain = not any(style or any(run.weight for run in runs) for style, runs in blocks)
    has_blocks = any(token.type in ("list_item_open", "table_open") for token in tokens)
    if is_plain and not has_blocks and not re.search(r"\\[*_]", text):
        return ()
    before, after = text[: -len(text.lstrip())], text[len(text.rstrip()) :]
    blocks = [Block("", (Run(before),)), *blocks, Block("", (Run(after),))]
    weighted = room != "plain"
    return tuple(
        Block(style, tuple(Run(words, weight * weighted) for words, weight in runs if words))
        for style, runs in blocks
        if style or any(run.text for run in runs)
    )


def rooms_of_gaps(blocks: Iterable[Block], room: Room) -> Iterator[Room]:
    """What can be drawn at each gap."""
    for style, runs in blocks:
        for text, weight in runs:
            inside: Room = "plain" if weight else "lines" if style else room
            yield from [inside] * text.count(GAP)


def _blocks(nodes: Iterable[SyntaxTreeNode], room: Room, depth: int = 0) -> Iterator[Block]:
    for place, node in enumerate(nodes):
        follows_words = node.previous_sibling is not None and node.previous_sibling.type == "paragraph"
        if place and (room != "blocks" or (follows_words and node.type == "paragraph")):
            yield Block("", (Run("\n\n" if node.type == "paragraph" else "\n"),))
        if node.type == "table":
            yield from _table(node, room)
        elif node.type.endswith("_list"):
            yield from _list(node, room, depth)
        else:
            yield Block("", _runs(node))


def _list(node: SyntaxTreeNode, room: Room, depth: int) -> Iterator[Block]:
    is_numbered = node.type == "ordered_list"
    style = "subitem" if depth else "item" if is_numbered else "bullet"
    for number, item in zip(count(int(node.attrs.get("start", 1))), node.children, strict=False):
        lead = f"{number}. " if is_numbered else "" if style == "bullet" and room == "blocks" else "• "
        runs = [run for each in item.children if each.type == "paragraph" for run in (Run(" "), *_runs(each))]
        if room == "blocks":
            yield Block(style, (Run(lead), *runs[1:]))
        else:
            yield Block("", (Run("\n" * bool(depth or item.previous_sibling) + lead), *runs[1:]))
        for inner in (each for each in item.children if each.type != "paragraph"):
            yield from _table(inner, room) if inner.type == "table" else _list(inner, room, depth + 1)


def _table(node: SyntaxTreeNode, room: Room) -> Iterator[Block]:
    for number, row in enumerate(each for each in node.walk() if each.type == "tr"):
        width = len(row.children)
        for place, cell in enumerate(row.children):
            if room == "blocks" and width <= MOST_COLUMNS:
                yield Block(f"{'cell' if number else 'head'}-{width}", _runs(cell))
            else:
                yield Block("", (Run(" | " if place else "\n" * bool(number)), *_runs(cell)))


def _runs(node: SyntaxTreeNode) -> tuple[Run, ...]:
    inline = next(each for each in node.walk() if each.type == "inline").token
    tokens: list[Token] = (inline and inline.children) or []
    runs: list[Run] = []
    depths = {"em": 0, "strong": 0}
    for token in tokens:
        if token.tag in depths:
            depths[token.tag] += token.nesting
            continue
        text, weight = (
            "\n" if token.tag == "br" else token.content,
            bool(depths["em"]) + 2 * bool(depths["strong"]),
        )
        if runs and runs[-1].weight == weight:
            text = runs.pop().text + text
        runs.append(Run(text, weight))
    return tuple(runs)


def as_plain_text(text: str) -> str:
    blocks = read_markdown(text, "plain")
    return "".join(run.text for block in blocks for run in block.runs) if blocks else text
