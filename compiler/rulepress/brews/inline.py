"""Turns the markup within one line of a brew into Markdown that a chapter can hold."""

from __future__ import annotations

import html
import re

from markdown_it import MarkdownIt

from rulepress.brews.brew import Brew, Line
from rulepress.handbook.prose.pasted import BRACE_TAGS, HTML_TAGS

FOOTERS = "Footers and page numbers"
_ADDRESS = r"\(\s*(<[^<>]*>|(?:[^()\s]|\([^()\s]*\))*)(?:\s[^()]*)?\)"
_LINK = re.compile(rf"(?<!\\)\[((?:[^\[\]]|\[[^\[\]]*\])*)\]{_ADDRESS}")
_IMAGE = re.compile(rf"!\[([^\[\]]*)\]{_ADDRESS}")
_USE = re.compile(r"(?<!\\)([$!]?)\[([^\[\]]+)\](?:\[([^\[\]]*)\])?(?!\()")
_WEB = re.compile(r"(https?://|mailto:)\S+", re.IGNORECASE)
_SPAN = re.compile(rf"\{{\{{((?:{BRACE_TAGS}(?:\([^()]*\))?)*+)(?: ([^{{}}]*))?\}}\}}")
_INJECTED = re.compile(
    r"(?<!\{)\{(?![\s%{])(?:[\w,-]*[\w-][:=][^\s{}][^{}]*|#[\w,-]+)\}(?!\})|^ *\{[\w,-]+\} *$"
)
_ICON = re.compile(r":(?:fa[srb]?|df|ei|gi)_\w+:")
_TAG = re.compile(rf"</?({HTML_TAGS})(?:[\s/][^<>]*)?>", re.IGNORECASE)
_SEPARATING = ("p", "div", "li", "td", "th", "tr", "dd", "dt", "hr", "center")
_EMPHASIS = {
    "b": "**",
    "strong": "**",
    "i": "*",
    "em": "*",
    "cite": "*",
    "s": "~~",
    "del": "~~",
    "strike": "~~",
}
_RAISED = str.maketrans("0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻")
_LOWERED = str.maketrans("0123456789+-", "₀₁₂₃₄₅₆₇₈₉₊₋")
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("strikethrough")


def markdown(brew: Brew, line: Line) -> str:
    number, text = line
    text = _USE.sub(lambda found: _defined(brew, number, found), text)
    text = _IMAGE.sub(lambda found: _picture(brew, number, found[2], found[1]), text)
    text = re.sub(
        r"(?i)<img\b[^<>]*>", lambda found: _picture(brew, number, _attribute(found[0], "src")), text
    )
    if brew.v3:
        text = _without_braces(brew, number, text)
    text = _without_html(text)
    text = _LINK.sub(lambda found: _link(brew, number, found), text)
    # What still looks like a tag is the author's own text, such as <your name>.
    return re.sub(r"(?i)(?<!\\)<(?=[a-z!/])(?!br>|(?:https?://|mailto:)[^\s<>]+>)", r"\\<", text)


def plain(brew: Brew, text: str) -> str:
    """The words of converted Markdown, for a title."""
    tokens = _MARKDOWN.parseInline(brew.with_code(text).replace("<br>", " "))[0].children or []
    return " ".join("".join(token.content for token in tokens).split())


def is_footer(classes: list[str], text: str) -> bool:
    """Some authors use the footer for a real footnote, so a sentence there is kept."""
    words = html.unescape(_TAG.sub("", text)).strip(" *_")
    sentence = re.search(r"[^\W\d][.!?][\"”')]*(?: |$)", words) and len(words.split()) > 3
    return bool({"footnote", "pageNumber"} & set(classes)) and not sentence


def _attribute(tag: str, name: str) -> str:
    found = re.search(rf"""(?i)\b{name}\s*=\s*(?:"([^"]*)|'([^']*)|([^\s>]+))""", tag)
    return "".join(found.groups("")) if found else ""


def _picture(brew: Brew, line: int, address: str, words: str = "") -> str:
    brew.omit("Pictures", line, f"{words} {'(embedded)' if address.startswith('data:') else address}")
    return ""


def _defined(brew: Brew, line: int, found: re.Match[str]) -> str:
    sign, words, name = found.groups()
    value = brew.definitions.get((name or words).casefold())
    if value is None:
        if sign == "$":
            brew.omit("Variables and sums, printed as typed", line, found[0])
        return found[0]
    if sign == "$":
        return value
    return f"{sign}[{words}]({value.split()[0]})" if sign or re.match(r"#|<?\w+:", value) else value


def _link(brew: Brew, line: int, found: re.Match[str]) -> str:
    words, address = found[1], found[2].strip("<>")
    if _WEB.fullmatch(address):
        return f"[{words}]({address})"
    if re.fullmatch(r"#(?!p\d+$)[\w-]+", address):  # the chapters decide, once the headings are known
        return f"[{words}]({address})"
    if not re.search(r"[#/.:]", address) and found[0] != f"[{words}]()":  # brackets that happen to meet
        return f"\\{found[0]}"
    brew.omit("Links, whose words are kept", line, address)
    return words


def _without_braces(brew: Brew, line: int, text: str) -> str:
    def span(found: re.Match[str]) -> str:
        words = found[2] or ""
        if is_footer(found[1].split(","), words):
            brew.omit(FOOTERS, line, words)
            return ""
        if not found[1] and found.string[: found.start()].endswith("{"):
            return words
        brew.omit("Styles", line, "" if words else found[0])
        return words

    def dropped(kind: str, found: re.Match[str]) -> str:
        brew.omit(kind, line, found[0])
        return ""

    text = _INJECTED.sub(lambda found: dropped("Styles", found), text)
    text = _ICON.sub(lambda found: dropped("Icons", found), text)
    for _ in range(5):  # spans within spans
        text = _SPAN.sub(span, text)
    text = re.sub(r"\^\^([\d+-]+)\^\^", lambda found: found[1].translate(_LOWERED), text)
    text = re.sub(r"^ *(?::-:?|-:) ", "", re.sub(r":>+", " ", text))  # alignment, and blank space
    if "::" in text and "|" not in text:
        text = re.sub(r" *:: *", " ", text).strip() + "<br>"
    return text


def _without_html(text: str) -> str:
    def emphasised(found: re.Match[str]) -> str:
        mark, words = _EMPHASIS[found[1].lower()], found[2].strip()
        before, _, after = found[2].partition(words or "\n")
        if found.string[found.end() : found.end() + 1].isalnum() and not after and not words[-1:].isalnum():
            words, after = words[:-1], words[-1:]  # Markdown cannot close between a stop and a letter
        return f"{before}{mark}{words}{mark}{after}" if words else found[2]

    def raised(found: re.Match[str]) -> str:
        words = found[1] or found[2]
        return words.translate(_RAISED) if re.fullmatch(r"[\d+-]+", words) else words

    def bare(found: re.Match[str]) -> str:
        tag = found[1].lower()
        return "<br>" if tag == "br" else " " * (tag in _SEPARATING)

    text = re.sub(r"(?i)<sup>([^<>]+)</sup>|\^(\w+)\^", raised, text)
    text = re.sub(r"(?i)<sub>([\d+-]+)</sub>", lambda found: found[1].translate(_LOWERED), text)
    text = re.sub(r"(?i)(<a\s[^<>]*>)(.*?)</a>", lambda a: f"[{a[2]}]({_attribute(a[1], 'href')})", text)
    for _ in range(2):  # bold within italic
        text = re.sub(rf"(?i)<({'|'.join(_EMPHASIS)})(?:\s[^<>]*)?>(.*?)</\1>", emphasised, text)
    return _TAG.sub(bare, text)
