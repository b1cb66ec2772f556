"""Reads `each: skill in skills`, and words that name the entry in braces."""

from __future__ import annotations

import re
from fractions import Fraction

from rulepress.formula import nodes, types
from rulepress.formula.checker import Bound, Checker
from rulepress.formula.nodes import Expr, Literal
from rulepress.formula.numbers import show_number
from rulepress.formula.parser import parse_loop, parse_template
from rulepress.formula.types import Type, Value
from rulepress.loader.readers.fields import check_id
from rulepress.loader.resolver import Resolver, Scope
from rulepress.loader.source.yaml_tree import Text
from rulepress.model.wording import humanise

_KEYS = ("choice", "integer", "text")


def read_each(written: Text, resolver: Resolver, bound: Bound) -> tuple[str, Type, list[Literal]]:
    """The loop's name, and the type and values that it takes."""
    name = Text.at(written.place, next(iter(written.split()), ""))

    def check(checker: Checker, tree: Expr) -> Expr:
        source = checker.iterable(tree)
        known = resolver.fixed(source)
        if (
            source.type != types.UNKNOWN
            and not checker.errors
            and not (known and known.type.element.kind in _KEYS)
        ):
            message = "`each` goes through a table, or whole numbers or words that never change"
            return checker.fail(
                message, source.at, "write `each: skill in skills` or `each: n in range(1, 9)`"
            )
        return known or Literal(())

    source = resolver.compile(written, Scope(bound=bound), check, parse=parse_loop)
    if source.type == types.UNKNOWN:
        return str(name), types.UNKNOWN, []
    check_id(name, resolver.report)
    of, values = source.type.element, source.value if isinstance(source, Literal) else ()
    return str(name), of, [Literal(value, type=of) for value in dict.fromkeys(values) if value != ""]


def title_of(key: Literal, resolver: Resolver) -> str:
    if key.type.kind == "choice":
        return resolver.tables[key.type.of].title(key.value)
    return show_number(key.value) if key.type.is_number else humanise(key.value)


def as_id(value: Value) -> str:
    text = show_number(value) if isinstance(value, Fraction) else str(value)
    return re.sub("[^a-z0-9]+", "_", re.sub("^-", "minus_", text.lower())).strip("_")


def has_formula(words: str) -> bool:
    return bool(re.search(r"(?<!\{)\{\s*[a-z_][^{}]*\}", words))


def filled_in(written: Text, resolver: Resolver, bound: Bound, *, ids: bool = False) -> Text:
    """Words with their braces worked out. With `ids`, a choice reads as its id, not its name."""
    if "{" not in written:
        return written

    def check(checker: Checker, tree: Expr) -> Expr:
        parts = [checker.infer(part) for part in nodes.children(tree)]
        texts = [part if ids and part.type.kind == "choice" else checker.as_text(part) for part in parts]
        known = [resolver.fixed(each) for each in texts]
        if all(known):
            return Literal("".join(each.value for each in known if each), type=types.TEXT)
        if checker.errors:
            return Literal("")
        return checker.fail("this can use only the entry, tables and constants", 0)

    made = resolver.compile(written, Scope(bound=bound), check, parse=parse_template)
    return Text.at(written.place, made.value if isinstance(made, Literal) else "", written.style)
