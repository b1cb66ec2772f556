"""Puts the runtime's fixed phrases into a game's language, so that no sheet carries a table of them."""

from __future__ import annotations

import re
from collections.abc import Mapping

from tree_sitter import Node

from rulepress.javascript.formulas import literal
from rulepress.javascript.linker import parse, source_of
from rulepress.model.language import SLOT


def in_language(runtime: str, words: Mapping[str, str]) -> str:
    """`words` are by their English, in which {1} stands for a template's first substitution."""
    return _Translator(words).written(parse(runtime)) + "\n" if words else runtime


class _Translator:
    def __init__(self, words: Mapping[str, str]) -> None:
        self.words = words

    def written(self, node: Node) -> str:
        source = source_of(node)
        if node.type == "string":
            return literal(self.words[source[1:-1]]) if source[1:-1] in self.words else source
        if node.type == "regex":
            return self._opening_test(source)
        if node.type == "template_string" and (said := self._template(list(node.named_children))):
            return said
        text, at, parts = node.text or b"", 0, []
        for child in node.children:
            parts += [text[at : child.start_byte - node.start_byte].decode(), self.written(child)]
            at = child.end_byte - node.start_byte
        return "".join(parts) + text[at:].decode()

    def _opening_test(self, regex: str) -> str:
        """The runtime knows a phrase of its own by its first word, as in /^Imported/."""
        said = self.words.get(f"{regex[2:-1]} {{1}}.")
        if not said:
            return regex
        return f"new RegExp({literal('^' + '.*'.join(map(re.escape, SLOT.split(said)[::2])))})"

    def _template(self, parts: list[Node]) -> str:
        """Blank if it is no phrase. A choice between two fixed words makes two phrases."""
        english, values = "", []
        for at, part in enumerate(parts):
            if part.type != "template_substitution":
                english += source_of(part)
                continue
            value = part.named_children[0]
            test, *branches = value.named_children if value.type == "ternary_expression" else [value]
            if branches and all(each.type == "string" for each in branches):
                yes, no = (
                    self._template([*parts[:at], *each.named_children, *parts[at + 1 :]]) for each in branches
                )
                if yes and no:
                    return f"({source_of(test)} ? {yes} : {no})"
            values.append(value)
            english += f"{{{len(values)}}}"
        if english not in self.words:
            return ""
        pieces = (
            f"({self.written(values[int(piece) - 1])})" if at % 2 else literal(piece)
            for at, piece in enumerate(SLOT.split(self.words[english]))
        )
        return f"({' + '.join(pieces)})"
