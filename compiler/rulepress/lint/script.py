"""A worker's JavaScript, as a syntax tree."""

from __future__ import annotations

import bisect
import re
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
_DECLARED = """[(function_declaration name: (identifier) @it) (variable_declarator name: (identifier) @it)
    (formal_parameters (identifier) @it) (arrow_function parameter: (identifier) @it)]"""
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


def first_argument(call: Node) -> Node | None:
    return next(iter(arguments(call)), None)


def operator(node: Node) -> str:
    return text_of(node.child_by_field_name("operator")) if node.type == "binary_expression" else ""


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


def written_names(call: Node) -> dict[str, Node]:
    """Those that a call of setAttrs spells out."""
    return {name.lower(): key for name, key in keys_of(first_argument(call)).items()}


def read_names(call: Node) -> dict[str, Node]:
    """Those that a call of getAttrs spells out."""
    given = first_argument(call)
    items = given.named_children if given and given.type == "array" else ()
    return {name.lower(): item for item in items if (name := literal_text(item))}


class Script:
    def __init__(self, text: str, start: int) -> None:
        self.text, self._start = text, start
        encoded = text.encode()
        self.root = Parser(_LANGUAGE).parse(encoded).root_node
        # The tree counts bytes, and these are the ones that start no character.
        self._continuations = [match.start() for match in re.finditer(b"[\x80-\xbf]", encoded)]

    def offset(self, node: Node) -> int:
        """In the sheet's HTML."""
        return self._start + node.start_byte - bisect.bisect_left(self._continuations, node.start_byte)

    @cached_property
    def calls(self) -> dict[str, list[Node]]:
        """Calls of Roll20's functions, by name. A name that the script declares may be its own function."""
        own = {text_of(name) for name in find(self.root, _DECLARED)}
        found = defaultdict(list)
        for name in find(self.root, "(call_expression function: (identifier) @it)"):
            if text_of(name) not in own:
                found[text_of(name)].append(name.parent or name)
        return found

    def calls_within(self, scope: Node, name: str) -> list[Node]:
        first, last = (
            bisect.bisect_left(self.calls[name], byte, key=lambda call: call.start_byte)
            for byte in (scope.start_byte, scope.end_byte)
        )
        return self.calls[name][first:last]

    @cached_property
    def strings(self) -> list[Node]:
        return find(self.root, "[(string) (template_string)] @it")
