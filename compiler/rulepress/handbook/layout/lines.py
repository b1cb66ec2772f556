"""Breaks runs into lines as a browser would. Where it cannot be sure, it errs towards more lines."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from functools import cache
from typing import assert_never

from msgspec import Struct
from msgspec.structs import replace

from rulepress.handbook import document as doc
from rulepress.handbook.layout import fonts, geometry
from rulepress.handbook.layout.geometry import TextStyle
from rulepress.handbook.layout.scripts import SQUARE, SQUARE_BREAK, joined
from rulepress.model.language import Language

# Page numbers are measured as three digits, so the breaks never depend on them and one pass is enough.
_PAGE_NUMBER = "000"
_SLACK = 0.75  # pixels of each line left for rounding
_UNKNOWN_EMS = 1.3  # a character that the font lacks may come from any other, even as an emoji
_NO_SPACE = "\0"  # stands for a break between two characters
_MONOSPACE_EMS = 0.61
_LONGEST_PIECE = 200  # characters; text with no spaces may be split after so many
_PIECES = re.compile(
    rf"([^ \t\n]{{0,{_LONGEST_PIECE}}}?[a-zA-Z]-(?=[a-zA-Z])|[^ \t\n]{{1,{_LONGEST_PIECE}}}|^)([ \t\n]*)"
)


class Word(Struct):
    start: int | None  # where `cut` can split the runs before this word, if anywhere
    width: float = 0
    space: float = 0  # after it
    ends_line: bool = False
    has_badge: bool = False


def _text_width(text: str, style: TextStyle) -> float:
    advances = fonts.advances(style.family, style.bold, style.italic) if style.family else {}
    unknown = _UNKNOWN_EMS if style.family else _MONOSPACE_EMS
    shown = text.upper() if style.display else text
    shown = shown if shown.isascii() else joined(shown)
    ems = sum(
        advances.get(letter) or (unknown if letter.isascii() else 1 if SQUARE.match(letter) else _UNKNOWN_EMS)
        for letter in shown
    )
    return ems * style.size + len(shown) * style.tracking


def page_words(language: Language, page: object) -> tuple[str, str]:
    """What stands before and after a reference's own words. The number stays with the word before it."""
    phrase = language.say("{1}, page {2}").replace(" {2}", "\u00a0{2}").replace("{2}", str(page))
    before, _, after = phrase.partition("{1}")
    return before, after


def _pieces(text: str) -> Iterator[tuple[str, str]]:
    """The letters up to each place where a line may end, and the spaces there."""
    at = 0
    for stop in () if text.isascii() else SQUARE_BREAK.finditer(text):
        *first, (last, _) = _PIECES.findall(text[at : stop.start()])
        yield from (*first, (last, _NO_SPACE))
        at = stop.start()
    yield from _PIECES.findall(text[at:])


def within(style: TextStyle, inner: str) -> TextStyle:
    """The style of a styled run. Code has no family: it is in the reader's own monospace font."""
    if inner == "code":
        return replace(style, family="", size=style.size * geometry.CODE_SCALE)
    if style.display or inner == "s":
        return style
    return replace(style, italic=True) if inner == "em" else replace(style, bold=True)


class LineBreaker:
    def __init__(self, document: doc.Document, tightness: int = 0) -> None:
        self.targets = document.targets
        self.styles = geometry.type_styles(document.theme, document.language.code, tightness)
        self.page_words = page_words(document.language, _PAGE_NUMBER)
        self.text_width = cache(_text_width)

    def words(self, runs: doc.Runs, style: TextStyle) -> list[Word]:
        words = [Word(0)]
        self._add(words, runs, style, 0)
        if not words[-1].width:
            words.pop()
        return words

    def _add(self, words: list[Word], runs: doc.Runs, style: TextStyle, at: int | None) -> None:
        """Adds the runs to `words`, continuing the last word until a space ends it."""
        for run in runs:
            match run:
                case doc.Text(text):
                    self._add_text(words, text, style, at)
                case doc.Styled(inner, inside):
                    self._add(words, inside, within(style, inner), at)
                case doc.Link(_, inside):
                    self._add(words, inside, style, at)
                case doc.Reference(name, inside, with_page):
                    before, after = self.page_words if with_page else ("", "")
                    self._add_text(words, before, style, None)
                    self._add(words, inside or (doc.Text(self.targets[name].label),), style, None)
                    self._add_text(words, after, style, None)
                case doc.Badge(text, _, icon):
                    padding = 2 * geometry.BADGE_PADDING + bool(icon) * (
                        geometry.ICON_SIZE + geometry.ICON_GAP
                    )
                    words[-1].width += self.text_width(text, self.styles["badge"]) + padding
                    words[-1].has_badge = True
                case doc.ProjectMark():
                    words[-1].width += 2 + 0.6 * style.size
                case doc.LineBreak():
                    words[-1].ends_line = True
                    words.append(Word(None if at is None else at + 1))
                case doc.Anchor():
                    pass
                case _:
                    assert_never(run)
            if at is not None:
                at += _length(run)

    def _add_text(self, words: list[Word], text: str, style: TextStyle, at: int | None) -> None:
        space = self.text_width(" ", style)
        word = words[-1]
        shown = text if style.family else text.expandtabs()  # only code keeps its tabs
        at = at if shown == text else None
        unspaced = 0
        for letters, spaces in _pieces(shown):
            may_end, spaces = bool(spaces), spaces.strip(_NO_SPACE)
            word.width += self.text_width(letters, style)
            unspaced += len(letters)
            if at is not None:
                at += len(letters) + len(spaces)
            if may_end or unspaced >= _LONGEST_PIECE:
                word.space, unspaced = space * len(spaces), 0
                words.append(word := Word(at))
            elif letters[-1:] == "-" and letters[-2:-1].isalpha():
                words.append(word := Word(None))

    def height(self, runs: doc.Runs, style: TextStyle, width: float) -> int:
        return len(line_starts(self.words(runs, style), style, width)) * style.leading


def natural_width(words: list[Word]) -> float:
    """The width in which no line would wrap."""
    widest = used = 0.0
    for word in words:
        widest = max(widest, used + word.width)
        used = 0 if word.ends_line else used + word.width + word.space
    return widest + _SLACK


def least_width(words: list[Word]) -> float:
    """The width in which no word would be broken."""
    return max((word.width for word in words), default=0) + _SLACK


def line_starts(words: list[Word], style: TextStyle, width: float) -> list[int | None]:
    """For each line, the `start` of its first word."""
    starts: list[int | None] = []
    width -= _SLACK
    used = math.inf
    for word in words:
        if used + word.width > width + 1e-6:
            starts.append(word.start)
            used = 0
        used += word.width + word.space
        if word.width > width + 1e-6:
            # It is broken between letters. A badge breaks between its words, which can waste half a line.
            step = max(width - style.size * _UNKNOWN_EMS, style.size / 2) / (2 if word.has_badge else 1)
            starts += [None] * int(word.width // step)
            used = math.inf if word.has_badge else word.width % step + word.space
        if word.ends_line:
            used = math.inf
    return starts


def _length(run: doc.Run) -> int:
    if isinstance(run, doc.Text):
        return len(run.text)
    return sum(map(_length, run.runs)) if isinstance(run, doc.Styled | doc.Link) else 1


def cut(runs: doc.Runs, start: int, stop: int | None) -> doc.Runs:
    """The runs between two words' starts, with their styles."""
    kept: list[doc.Run] = []
    at = 0
    for run in runs:
        length = _length(run)
        low, high = max(start - at, 0), length if stop is None else min(stop - at, length)
        at += length
        if low >= high:
            continue
        if isinstance(run, doc.Text):
            kept.append(doc.Text(run.text[low:high]))
        elif isinstance(run, doc.Styled | doc.Link):
            kept.append(replace(run, runs=cut(run.runs, low, high)))
        else:
            kept.append(run)
    return tuple(kept)
