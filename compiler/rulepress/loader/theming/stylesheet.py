"""Reads an author's CSS file into rules, and reports whatever Roll20 would reject or drop."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator
from typing import Any

import tinycss2

from rulepress.formula.vocabulary import suggestion
from rulepress.loader.limits import DEEPEST, LONGEST_STYLESHEET
from rulepress.model.styling import Selector, StyleRule
from rulepress.problems import Place, Report, Source
from rulepress.roll20.css_filter import REJECTED, SUSPECTED, UNSAVED, why_rejected, why_suspected

# Strings and addresses are matched only so that a comment is not looked for inside them.
_COMMENT = re.compile(
    r""""(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|url\([^"'()\s]*\)|(/\*.*?(?:\*/|\Z))""", re.S | re.I
)
_END = "rp-end-of-file"
_ID_CLASS = "rp-id-"
_CONDITIONS = ("media", "supports", "container")
_USE_WEB_FONTS = "name the font in the theme's `web_fonts`"
_FIXES = {
    "@import": f"{_USE_WEB_FONTS}, or list the other file in `stylesheet`",
    "@charset": "remove the line",
    "<": "write a query as (max-width: 600px)",
    "\\": "type the character itself",
    "data:": "put the picture on a public site, and give its https address",
}
_DARK = re.compile(r"(?:body)?\.sheet-darkmode(?![\w-])\s*")
_ROOT = re.compile(r"(?:(?:div)?\.rp-sheet|:root|\.sheet-rolltemplate-rulepress)(?![\w-])")
_OF_A_CARD = re.compile(r"\.(?:sheet-(?:rp|tint|rolltemplate)-|inlinerollresult)")
_AROUND_THE_SHEET = re.compile(r"(?:html|body|\.ui-dialog|\.charsheet)(?![\w-])")


def read_stylesheet(source: Source, ids: Collection[str], report: Report) -> list[StyleRule]:
    """`ids` are those that the system declares."""
    if len(source.text) > LONGEST_STYLESHEET:
        report.error(Place(source), f"a stylesheet may have {LONGEST_STYLESHEET:,} characters")
        return []
    # Comments never reach Roll20, so they may say anything.
    text = _COMMENT.sub(lambda found: re.sub(".", " ", found[0]) if found[1] else found[0], source.text)
    return _Reader(source, ids, report).read(text)


def _inside(token: Any) -> list[Any]:
    return [each for part in ("prelude", "content", "arguments") for each in getattr(token, part, None) or ()]


def _every_token(tokens: list[Any]) -> Iterator[tuple[Any, int]]:
    """Each with its depth. It does not recurse, since the depth is yet to be checked."""
    waiting = [(token, 1) for token in reversed(tokens)]
    while waiting:
        token, depth = waiting.pop()
        yield token, depth
        waiting += [(each, depth + 1) for each in reversed(_inside(token))]


def _written(tokens: Iterable[Any]) -> str:
    """On one line, without changing the spaces in a string."""
    return re.sub(r"\s*\n\s*", " ", tinycss2.serialize(tokens).strip(), flags=re.ASCII)


class _Reader:
    def __init__(self, source: Source, ids: Collection[str], report: Report) -> None:
        self.source, self.ids, self.report = source, ids, report
        self.is_rejected = False

    def read(self, text: str) -> list[StyleRule]:
        self._filter(text)
        # The parser closes whatever is left open, and then it swallows this last rule.
        *nodes, last = tinycss2.parse_stylesheet(f"{text}\n{_END}{{}}", skip_whitespace=True)
        if not self._check_tokens([*nodes, last]):
            return []
        if last.type != "qualified-rule" or _written(last.prelude) != _END:
            self.report.error(self._at(last), "this rule is never finished", "look for a missing bracket")
        return list(self._rules(nodes, ()))

    def _at(self, node: Any) -> Place:
        return Place(self.source, node.source_line, node.source_column)

    def _filter(self, text: str) -> None:
        for number, line in enumerate(text.split("\n"), 1):
            for found in REJECTED.finditer(line):
                fixes = (fix for start, fix in _FIXES.items() if found[0].lower().startswith(start))
                fix = next(fixes, "reword or remove it, even inside a longer name")
                self.report.error(Place(self.source, number, found.start() + 1), why_rejected(found[0]), fix)
                self.is_rejected = True
            for found in UNSAVED.finditer(line):
                message = f"Roll20 cannot save a sheet that holds {found[0]!a}"
                self.report.error(Place(self.source, number, found.start() + 1), message, "remove it")
            for found in SUSPECTED.finditer(line):
                place = Place(self.source, number, found.start() + 1)
                self.report.warn(place, why_suspected(found[0]), "avoid it if you can")

    def _check_tokens(self, nodes: list[Any]) -> bool:
        """Tells whether the rules are whole enough to be read."""
        for token, depth in _every_token(nodes):
            if depth > DEEPEST:
                self.report.error(self._at(token), f"brackets may be nested {DEEPEST} deep")
                return False
            if token.type == "error" and token.kind != "invalid":
                self.report.error(self._at(token), f"this is not CSS: {token.message.lower()}")
                return False
            if token.type == "ident" and token.value.startswith(_ID_CLASS):
                self._check_id(token)
            elif token.type == "url":
                self._check_address(token)
            elif token.type == "function" and token.lower_name in ("url", "image-set"):
                for each in (each for each in token.arguments if each.type == "string"):
                    self._check_address(each)
        return True

    def _check_id(self, token: Any) -> None:
        """The sheet makes some ids of its own, so only a near miss is blamed."""
        name = token.value.removeprefix(_ID_CLASS)
        if name not in self.ids and (hint := suggestion(name, self.ids, closeness=85)).startswith("did"):
            self.report.warn(self._at(token), f"nothing has the id `{name}`", hint)

    def _check_address(self, token: Any) -> None:
        if not token.value.lower().startswith(("https://", "data:")):  # the filter reports the second
            message = f"Roll20 cannot fetch `{token.value}`"
            self.report.error(self._at(token), message, _FIXES["data:"])

    def _rules(self, nodes: list[Any], within: tuple[str, ...]) -> Iterator[StyleRule]:
        for node in nodes:
            if node.type == "error":
                self.report.error(
                    self._at(node), "this is not a CSS rule", "write `selector { name: value; }`"
                )
            elif node.type == "qualified-rule":
                self._check_output(node)
                yield from self._style_rules(node, within)
            else:
                yield from self._at_rule(node, within)

    def _at_rule(self, node: Any, within: tuple[str, ...]) -> Iterator[StyleRule]:
        name = node.lower_at_keyword
        inside = (*within, f"@{name} {_written(node.prelude)}")
        if name in (*_CONDITIONS, "keyframes") and node.content is not None:
            self._check_output(node)
            if name == "keyframes":
                yield StyleRule(body=_written(node.content), within=inside)
            else:
                yield from self._rules(tinycss2.parse_rule_list(node.content, skip_whitespace=True), inside)
        elif f"@{name}" not in _FIXES:  # the filter reports those
            usable = "use @media, @supports, @container or @keyframes, with a block"
            hint = _USE_WEB_FONTS if name == "font-face" else usable
            self.report.error(self._at(node), f"a sheet's stylesheet cannot have this @{name}", hint)

    def _check_output(self, node: Any) -> None:
        """Writing a rule out undoes its escapes, which may spell something that the file does not."""
        text = node.serialize()
        if not self.is_rejected and (found := REJECTED.search(text)):
            self.report.error(self._at(node), why_rejected(found[0]), "write the rule without backslashes")
        elif "/*" in text.replace("/**/", ""):
            self.report.error(self._at(node), "Roll20 would take the `/*` in this rule for a comment")

    def _style_rules(self, node: Any, within: tuple[str, ...]) -> Iterator[StyleRule]:
        parts = tinycss2.parse_blocks_contents(node.content, skip_whitespace=True)
        self._check_declarations(parts)
        groups: list[list[Any]] = [[]]
        for token in node.prelude:
            groups.append([]) if token == "," else groups[-1].append(token)
        by_target: dict[bool, list[Selector]] = {}
        for text in map(_written, groups):
            by_target.setdefault(bool(_OF_A_CARD.search(text)), []).append(self._selector(text, node))
        if True in by_target:
            self._check_card_rule(node, by_target[True], parts, within)
        for for_cards, selectors in by_target.items():
            body = _written(node.content)
            yield StyleRule(selectors=tuple(selectors), body=body, within=within, for_cards=for_cards)

    def _check_declarations(self, parts: list[Any]) -> None:
        for part in parts:
            if part.type == "error":
                self.report.error(self._at(part), "this is not a declaration", "write `name: value;`")
            elif part.type == "declaration" and not part.name.startswith("--") and ":" in part.value:
                self.report.error(
                    self._at(part), f"`{part.name}` runs into the next declaration", "add a `;`"
                )

    def _selector(self, text: str, node: Any) -> Selector:
        dark = _DARK.match(text)
        rest = text[dark.end() :] if dark else text
        if not text:
            self.report.error(self._at(node), "a selector is missing", "look for a comma too many")
        elif around := _AROUND_THE_SHEET.match(rest):
            message = f"`{around[0]}` is outside the sheet, and every rule applies inside it"
            self.report.error(self._at(node), message, "leave it out, or write .rp-sheet for the whole sheet")
        root = _ROOT.match(rest)
        return Selector(rest[root.end() :] if root else rest and f" {rest}", dark=bool(dark))

    def _check_card_rule(
        self, node: Any, selectors: list[Selector], parts: list[Any], within: tuple[str, ...]
    ) -> None:
        """Chat gets a copy of the CSS that an older parser has been through (C10, C11)."""
        if within or any(part.type.endswith("rule") for part in parts):
            hint = "write it as a plain rule, outside any other"
            self.report.error(self._at(node), "a rule for cards cannot be nested", hint)
        if any("," in each.tail for each in selectors):
            hint = "write each selector out"
            self.report.error(self._at(node), "Roll20 splits a card's selector at every comma", hint)
        for token, _ in _every_token(node.content):
            if token.type == "function" and token.lower_name == "var":
                self.report.error(
                    self._at(token), "the sheet's variables do not reach chat", "write the value out"
                )
