"""Writes a brew's boxes and lines as the prose of a chapter."""

from __future__ import annotations

import json
import re
from collections.abc import Collection, Iterator
from itertools import groupby

from rulepress.brews import inline
from rulepress.brews.boxes import BREAK, Box
from rulepress.brews.brew import HELD, Brew, Line
from rulepress.brews.tables import regular_tables

HEADING = re.compile(r"(#{1,6}) +(.*)")
_NOTES = {"note", "descriptive", "quote", "example", "read", "sidebar"}
_RULE = re.compile(r" *(?:___+|(?i:<hr\b[^<>]*>)) *")
_CONTENTS_ENTRY = re.compile(r" *(?:[-*+] |\d+\. )[ #*]*\[.*\]\(#p\d+\)[ *]*")
_CONTENTS_TITLE = re.compile(r"(?i) *#+ *table of contents\W*")
_IN_CONTENTS = re.compile(r"(?i)[-+*#\d. ]*(?:\[.*\]\(#.*\)|contents)\W*| *[-+*#|][^.!?]*[ .|]\d+[\s*}|]*")
_PROPERTY = re.compile(r" *[-*] +(\*\*.*)")
_EDGE_BREAKS = re.compile(r"^(?:\s*<br>)+\s*|(?:<br>\s*)+$")
# A stray fence, or a line that Markdown would take for a link's definition and never print.
_HIDES_TEXT = re.compile(r"^((?:[ >]|[-*+] |\d+[.)] )*)(?=```|~~~|\[[^\[\]]*\]:)")
_OPENS_TAG = re.compile(r"\{(?=[{%#])")
_NOT_PARAGRAPH = re.compile(r" *(?:$|[#|{]|[-*+] |\d+\. |---)")


class ProseWriter:
    def __init__(self, brew: Brew, too_tall: Collection[int]) -> None:
        self.brew = brew
        self.too_tall = too_tall  # the lines of stat blocks that fit no page

    def write(self, parts: list[Box | Line], within: tuple[str, ...] = ()) -> list[Line]:
        """`within` has the calls that are open around these parts."""
        written: list[Line] = []
        for kind, run in groupby(parts, type):
            alike = list(run)
            if kind is Line:
                written += self._text([each for each in alike if isinstance(each, Line)], within)
            for box in (each for each in alike if isinstance(each, Box)):
                written += [Line(box.line, ""), *self._box(box, within), Line(box.line, "")]
        return _tidied(written)

    def _box(self, box: Box, within: tuple[str, ...]) -> list[Line]:
        brew, classes = self.brew, set(box.classes)
        if classes & {"footnote", "pageNumber", "cover-header", "cover-footer"}:
            words = " ".join(line.text for line in box.lines())
            if inline.is_footer(box.classes, words):
                brew.omit(inline.FOOTERS, box.line, words)
                return []
            for name, part in (("cover-header", "title"), ("cover-footer", "subtitle")):
                if name in classes and not getattr(brew, part) and len(words) < 100:
                    setattr(brew, part, inline.plain(brew, inline.markdown(brew, Line(box.line, words))))
                    return []
        if "toc" in classes:
            return self.write(self._without_contents(box), within)
        if "wide" in classes and not within:
            inside = self._box(
                Box(box.line, [each for each in box.classes if each != "wide"], box.parts), ("wide",)
            )
            return _call(box.line, "wide()", inside) if inside else []
        if classes & {"monster", *_NOTES}:
            return self._titled(box, within)
        if styles := [each for each in box.classes if each and each != "wide"]:
            brew.omit("Styles", box.line, " ".join(styles))
        return self.write(box.parts, within)

    def _without_contents(self, box: Box) -> list[Box | Line]:
        """A contents box that was never closed holds the rest of its page too."""
        self.brew.omit("Contents", box.line)
        return [line for line in box.lines() if not _IN_CONTENTS.fullmatch(line.text)]

    def _titled(self, box: Box, within: tuple[str, ...]) -> list[Line]:
        monster = "monster" in box.classes
        body = self.write(box.parts, (*within, "stat_block" if monster else "note"))
        body = _without_spare_rules(body)
        title = ""
        if body and (heading := HEADING.match(body[0].text)) and "](" not in heading[2]:
            title, body = inline.plain(self.brew, heading[2]), _tidied(body[1:])
        if not title and not body:
            return []
        if monster and box.line in self.too_tall:
            self.brew.omit("Stat blocks taller than a page, now notes", box.line, title)
        if not monster or not title or box.line in self.too_tall:
            return _call(box.line, f"note({_literal(title) if title else ''})", body)
        options = ""
        if body and re.fullmatch(r"\*[^*\[]+\*|_[^_\[]+_", body[0].text.strip()):
            options, body = f", subtitle={_literal(inline.plain(self.brew, body[0].text))}", _tidied(body[1:])
        return _call(
            box.line, f"stat_block({_literal(title)}{options})", body[bool(body and body[0].text == "---") :]
        )

    def _text(self, lines: list[Line], within: tuple[str, ...]) -> Iterator[Line]:
        lines = [line for at, line in enumerate(lines) if not self._heads_contents(lines, at)]
        converted = [each for line in self._underlined(lines) for each in self._line(line, within)]
        for number, text in regular_tables(self.brew, converted):
            # A backslash between the two signs hides them from Jinja, and Markdown takes it out again.
            yield Line(number, _OPENS_TAG.sub(r"{\\", text))

    def _heads_contents(self, lines: list[Line], at: int) -> bool:
        """A heading "Contents" may as well be that of a chest."""
        titled = re.fullmatch(r"(?i) *#+ *contents\W*", lines[at].text)
        return bool(titled) and any(_CONTENTS_ENTRY.fullmatch(line.text) for line in lines[at : at + 4])

    def _underlined(self, lines: list[Line]) -> list[Line]:
        done: list[Line] = []
        for line in lines:
            rule = re.fullmatch(r" *(?:(=)==+|---+) *", line.text)
            alone = len(done) == 1 or (len(done) > 1 and not done[-2].text.strip())
            if rule and alone and not _NOT_PARAGRAPH.match(done[-1].text) and done[-1].text != BREAK:
                done[-1] = Line(done[-1].number, f"{'#' if rule[1] else '##'} {done[-1].text}")
            else:
                done.append(line)
        return done

    def _line(self, line: Line, within: tuple[str, ...]) -> list[Line]:
        number, text = line
        blank, in_stat_block = Line(number, ""), within[-1:] == ("stat_block",)
        if text == BREAK:
            return [blank, line, blank]
        if _RULE.fullmatch(text):  # the sites draw it only in a stat block
            return [blank, Line(number, "---"), blank] if in_stat_block else [blank]
        if re.fullmatch(r"(?:\s|:|&nbsp;)*", text):
            return [blank]
        if _CONTENTS_ENTRY.fullmatch(text) or _CONTENTS_TITLE.fullmatch(text):
            self.brew.omit("Contents", number)
            return []
        if "|" not in text and len(pieces := re.split(r"(?i)</?p(?:\s[^<>]*)?>", text)) > 1:
            return [each for piece in pieces for each in (blank, *self._line(Line(number, piece), within))][
                1:
            ]
        text = inline.markdown(self.brew, line).replace("::", ":\\:")
        if heading := re.fullmatch(r" *(#{1,6})(?: +|(?=[^\W\d])|$)(.*)", text):
            words = _EDGE_BREAKS.sub("", re.sub(r" #+ *$", "", heading[2])).strip()
            marks = "##" if within and heading[1] == "#" else heading[1]
            named = inline.plain(self.brew, words)
            return [blank, Line(number, f"{marks} {words}"), blank] if named else [blank]
        if in_stat_block and (stat := _PROPERTY.fullmatch(text)):
            text = _EDGE_BREAKS.sub("", stat[1]) + "<br>"
        if not text.replace("<br>", "").strip():
            return [blank]
        return [Line(number, _HIDES_TEXT.sub(r"\1\\", text))]


def with_code(brew: Brew, text: str) -> str:
    """Puts the code back. A backslash would show there, so Jinja prints the brace itself."""
    return re.sub(
        rf"{HELD}\d+{HELD}", lambda held: _OPENS_TAG.sub('{{ "{" }}', brew.with_code(held[0])), text
    )


def _without_spare_rules(lines: list[Line]) -> list[Line]:
    """A table has edges of its own, and room in a stat block is short."""

    def beside_table(at: int) -> bool:
        return any(line.text.startswith("|") for line in lines[max(at - 2, 0) : at + 3])

    return _tidied([line for at, line in enumerate(lines) if line.text != "---" or not beside_table(at)])


def _literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _call(line: int, call: str, body: list[Line]) -> list[Line]:
    return [Line(line, f"{{% call {call} %}}"), *_tidied(body), Line(line, "{% endcall %}")]


def _tidied(lines: list[Line]) -> list[Line]:
    """Without spare blank lines and manual breaks. A sentence that a break had cut is joined again."""
    done: list[Line] = []
    gap = cut = False
    for line in lines:
        if line.text == BREAK or not line.text.strip():
            gap, cut = True, cut or line.text == BREAK
            continue
        runs_on = cut and done and line.text[0].islower() and re.search(r"^[^#].*[\w,] *$", done[-1].text)
        if gap and done and not runs_on:
            done[-1] = Line(done[-1].number, re.sub(r"(?:\s|<br>)+$", "", done[-1].text))
            done.append(Line(line.number, ""))
        done.append(line)
        gap = cut = False
    return done
