"""A worker's JavaScript, as a syntax tree."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser, Query, QueryCursor

FUNCTIONS = (
    "arrow_function",
    "function_expression",
    "function_declaration",
    "method_definition",
    "generator_function",
)
_LANGUAGE = Language(tree_sitter_javascript.language())


@cache
def _query(pattern: str) -> Query:
    return Query(_LANGUAGE, pattern)


def find(root: Node, pattern: str) -> list[Node]:
    """The nodes that the pattern captures as @it, in reading order."""
    return sorted(QueryCursor(_query(pattern)).captures(root).get("it", []), key=lambda node: node.start_byte)


def text_of(node: Node | None) -> str:
    return node.text.decode() if node and node.text else ""


def literal_text(node: Node | None) -> str | None:
    """The value of a string that is written out in full."""
    if node is None or node.type not in ("string", "template_string"):
        return None
    pieces = []
    for part in node.named_children:
        if part.type == "template_substitution":
            return None
        escaped = {"\\n": "\n", "\\t": "\t", "\\\n": "", "\\\r\n": ""}.get(text_of(part), text_of(part)[1:])
        if part.type == "escape_sequence" and len(escaped) > 1:
            return None
        pieces.append(escaped if part.type == "escape_sequence" else text_of(part))
    return "".join(pieces)


def arguments(call: Node) -> list[Node]:
    given = call.child_by_field_name("arguments")
    return [each for each in given.named_children if each.type != "comment"] if given else []


def callee(call: Node) -> str:
    """A function's name, or `.name` for a method."""
    function = call.child_by_field_name("function")
    if function and function.type == "member_expression":
        return f".{text_of(function.child_by_field_name('property'))}"
    return text_of(function) if function and function.type == "identifier" else ""


def ancestors(node: Node) -> Iterator[Node]:
    parent = node.parent
    while parent:
        yield parent
        parent = parent.parent


def enclosing_function(node: Node) -> Node | None:
    return next((each for each in ancestors(node) if each.type in FUNCTIONS), None)


def passed_to(function: Node) -> str:
    """The name of the call that a function is an argument of."""
    holder = function.parent
    return callee(holder.parent) if holder and holder.type == "arguments" and holder.parent else ""


def keys_of(node: Node | None) -> dict[str, Node]:
    """An object literal's plain keys."""
    found = {}
    for entry in node.named_children if node and node.type == "object" else ():
        key = entry.child_by_field_name("key") or entry
        name = text_of(key) if key.type.endswith("property_identifier") else literal_text(key)
        if name:
            found[name] = key
    return found


class Script:
    def __init__(self, text: str, start: int) -> None:
        self.text, self._start = text, start
        self._bytes = text.encode()
        self.root = Parser(_LANGUAGE).parse(self._bytes).root_node

    def offset(self, node: Node) -> int:
        """In the sheet's HTML."""
        return self._start + len(self._bytes[: node.start_byte].decode())

    @cached_property
    def calls(self) -> dict[str, list[Node]]:
        """Calls of plain functions, by name."""
        found = defaultdict(list)
        for name in find(self.root, "(call_expression function: (identifier) @it)"):
            found[text_of(name)].append(name.parent or name)
        return found

    @cached_property
    def strings(self) -> list[Node]:
        return find(self.root, "[(string) (template_string)] @it")
