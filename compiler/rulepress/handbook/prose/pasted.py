"""Finds GMBinder and Homebrewery markup in a chapter, and says what to write in its place."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Collection, Iterator
from itertools import accumulate, islice

from jinja2 import Environment, TemplateSyntaxError

from rulepress.problems import Place, Report, Source

HTML_TAGS = (
    "a|abbr|article|aside|b|big|blockquote|br|caption|center|cite|code|col|colgroup|dd|del|details|div|dl|dt|em|"
    "figcaption|figure|font|h[1-6]|hr|i|iframe|img|ins|kbd|li|link|mark|meta|nobr|ol|p|pre|s|script|section|"
    "small|span|strike|strong|style|sub|summary|sup|table|tbody|td|tfoot|th|thead|tr|tt|u|ul|wbr"
)
# What follows `{{` on Homebrewery: classes, ids and styles, with commas between them.
BRACE_TAGS = r"""(?:[\w#%.,:=-]|(?<=[:=])"[^"\n]{0,300}")*+"""

_MOST_ADVICE = 50  # to a chapter
_WHOLE_BOOK = "`rulepress new DIR --from FILE` converts a whole document"
_NOTE = 'write {% call note("Title") %} above the text, and {% endcall %} below it'
_STAT_BLOCK = 'write {% call stat_block("Name") %} above the text, and {% endcall %} below it'
_WIDE = "write {% call wide() %} above the text, and {% endcall %} below it"
_GENERATED = "delete it: the contents, footers and page numbers are generated"
_BY_CLASS = {
    "monster": _STAT_BLOCK,
    **dict.fromkeys(("note", "descriptive", "quote"), _NOTE),
    **dict.fromkeys(("toc", "footnote", "pageNumber"), _GENERATED),
    **dict.fromkeys(("wide", "classTable", "spellList"), _WIDE),
}
_BY_TAG = {
    "style": "delete it and its rules: colours and fonts come from `theme`",
    "img": 'write {{ image("map.png", width=300, height=200, alt="A map") }}',
    "table": "write a pipe table",
    "a": "write [words](https://...)",
    **dict.fromkeys(("b", "strong"), "write **bold**"),
    **dict.fromkeys(("i", "em"), "write *italic*"),
}
_TABLE_PARTS = ("tbody", "td", "tfoot", "th", "thead", "tr")  # their table has the advice

_NOT_RUN = re.compile(r"\{%[-+]?\s*raw\b.*?(?:endraw\s*[-+]?%\}|\Z)|\{#.*?(?:#\}|\Z)", re.DOTALL)
_NOT_MARKUP = re.compile(r"\{[{%].*?(?:[%}]\}|\Z)|```.*?(?:```|\Z)|`[^`\n]*`|\\[<:]", re.DOTALL)
_BRACES = re.compile(rf"\{{\{{(?!-)({BRACE_TAGS})(?=\s|\}}\}}|\Z)(?P<alone>[ \t]*$)?", re.MULTILINE)
_PRINTED = re.compile(
    rf"<(?P<tag>(?!br\s*/?>)(?i:{HTML_TAGS}))(?P<attributes>[\s/][^<>]{{0,1000}})?>"
    r"|(?P<comment><!--)"
    r"|^(?P<spacer>:+)[ \t]*$"
    r"|^(?P<stat_block>(?:___+[ \t]*\n){1,2})>"
    r"|(?<=[ *])(?P<definition>::)(?= )",
    re.MULTILINE,
)

_Advice = tuple[int, str, str]  # an offset in the chapter, a message and a fix


def refuse_braces(source: Source, names: Collection[str], report: Report) -> bool:
    """Reports Homebrewery's braces, which Jinja would misread, and says whether there were any."""
    found = list(islice(_braces(source.text, names), _MOST_ADVICE))
    # Only a chapter that cannot run is refused, so that no tag of the author's own is mistaken for these.
    if not found or (_parses(source.text) and not (found := _undefined(found, source.text, names))):
        return False
    for place, message, hint in _placed(source, found):
        report.error(place, message, f"{hint}. {_WHOLE_BOOK}")
    return True


def warn_of_markup(source: Source, report: Report) -> None:
    """Warns of markup that the sites act on, and that the book prints as it is typed."""
    text = _blanked(_NOT_MARKUP, _blanked(_NOT_RUN, source.text))
    for place, message, hint in _placed(source, list(islice(_printed(text), _MOST_ADVICE))):
        report.warn(place, message, hint)


def _blanked(pattern: re.Pattern[str], text: str) -> str:
    return pattern.sub(lambda found: re.sub(r"[^\n]", "?", found[0]), text)


def _placed(source: Source, advice: list[_Advice]) -> Iterator[tuple[Place, str, str]]:
    starts = [0, *accumulate(len(line) + 1 for line in source.lines)]
    for offset, message, hint in sorted(advice):
        line = bisect_right(starts, offset)
        yield Place(source, line, offset - starts[line - 1] + 1), message, hint


def _parses(text: str) -> bool:
    try:
        Environment().parse(text)
    except TemplateSyntaxError:
        return False
    return True


def _for_classes(classes: str, otherwise: str) -> str:
    words = re.findall(r"\w+", classes)
    return next((hint for name, hint in _BY_CLASS.items() if name in words), otherwise)


def _braces(whole: str, names: Collection[str]) -> Iterator[_Advice]:
    text = _blanked(_NOT_RUN, whole)
    for found in _BRACES.finditer(text):
        tags, first = found[1], re.split(r"\W", found[1])[0]
        end = text.find("}}", found.start(), found.start() + 2000)
        tag = text[found.start() : end + 2] if end >= 0 else "{{"
        known = first in _BY_CLASS
        if tags:
            pasted = known or (first not in names and "." not in tags.partition(":")[0] and not _parses(tag))
        else:  # a block with no class
            pasted = found["alone"] is not None and "(" not in tag and not _parses(tag)
        if pasted and not (tag == f"{{{{{first}}}}}" and first in names):
            hint = _for_classes(tags, "delete the braces and their classes, and keep the text")
            yield (
                found.start(),
                f"`{{{{{tags[:40]}` is Homebrewery's markup, which a chapter cannot use",
                hint,
            )
    if unclosed := re.compile(r"\{#[\w-]+[,}]").search(whole, whole.rfind("#}") + 1):
        yield (
            unclosed.start(),
            "this is Homebrewery's id, which a chapter cannot use",
            'write {{ anchor("name") }}',
        )


def _undefined(advice: list[_Advice], text: str, names: Collection[str]) -> list[_Advice]:
    """The advice for tags that are sound Jinja by chance, such as `{{pageNumber,auto}}`."""
    statements = " ".join(re.findall(r"\{%.*?(?:%\}|\Z)", text, re.DOTALL))
    defined = {*names, *re.findall(r"\w+", statements)}
    bare = ((each, re.match(r"\{\{(\w+)[\w,\s]*\}\}", text[each[0] : each[0] + 200])) for each in advice)
    return [each for each, tag in bare if tag and tag[1] in _BY_CLASS and tag[1] not in defined]


def _printed(text: str) -> Iterator[_Advice]:
    for found in _PRINTED.finditer(text):
        at, tag = found.start(), (found["tag"] or "").lower()
        if tag and tag not in _TABLE_PARTS:
            hint = _BY_TAG.get(tag) or _for_classes(
                found["attributes"] or "", "delete the tag, and keep its text"
            )
            yield at, f"`<{tag}>` is HTML, which is printed as text", f"{hint}. To print it, write \\<{tag}>"
        elif found["comment"]:
            yield at, "an HTML comment is printed as text", "write {# ... #}"
        elif found["spacer"]:
            yield at, "Homebrewery's spacer is printed as a colon", "leave the line blank"
        elif found["definition"]:
            yield at, "Homebrewery's `::` is printed as text", "delete it, and end the line with <br>"
        elif found["stat_block"]:
            yield at, "`___` above a quotation gives a rule and a note, not a stat block", _STAT_BLOCK
