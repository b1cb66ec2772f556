"""Formatted text on the page. Roll20 shows attributes as plain text, so each shape is drawn in advance."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from fractions import Fraction

from msgspec.structs import replace

from rulepress.formula import nodes
from rulepress.formula.nodes import Expr, Literal, Operation
from rulepress.formula.types import BOOLEAN, INTEGER, list_of
from rulepress.model.markdown import GAP, Block, Room, read_markdown, rooms_of_gaps
from rulepress.sheet import view
from rulepress.sheet.arranging.scope import Scope
from rulepress.sheet.formatting.formatter import source_of, unless_edited

# Every row holds all of a column's formatted cells, so a bigger column shows as plain text.
MOST_CELLS, MOST_LETTERS = 200, 40_000

Pieces = tuple[view.Piece, ...]


def prose(text: Expr, scope: Scope) -> Pieces:
    """Nothing if the text is never formatted."""
    return () if scope.sheet.formatter.formatted(text, "blocks") == text else _pieces(text, scope, "blocks")


def _pieces(text: Expr, scope: Scope, room: Room) -> Pieces:
    formatter = scope.sheet.formatter
    if formatter.formatted(text, room) == text:
        return (view.Words(fixed=text.value) if isinstance(text, Literal) else _plain(text, scope),)
    match text:
        case Literal() | nodes.Template():
            source, formulas = source_of(text)
            blocks = read_markdown(source, room)
            if len(rooms := list(rooms_of_gaps(blocks, room))) == len(formulas) and blocks:
                gaps = (_pieces(each, scope, inside) for each, inside in zip(formulas, rooms, strict=True))
                return _drawn(blocks, gaps)
            parts = text.parts if isinstance(text, nodes.Template) else ()
            return tuple(
                piece
                for each in parts
                for piece in (
                    (view.Words(each.value),) if isinstance(each, Literal) else _pieces(each, scope, room)
                )
            )
        case nodes.Conditional(condition, then, otherwise):
            return _either(condition, _pieces(then, scope, room), _pieces(otherwise, scope, room), scope)
        case Operation("otherwise", (first, second)):
            return _pieces(
                nodes.Conditional(Operation("truth", (first,), type=BOOLEAN), first, second, type=text.type),
                scope,
                room,
            )
        case nodes.Member(owner) if owner.type.kind == "choice":
            return _cell(text, scope, room)
    rule, is_sure = formatter.rule_behind(text)
    if rule is None:
        return (_plain(formatter.formatted(text, "plain"), scope),)
    if is_sure:
        return _pieces(rule, scope, room)
    is_unedited = unless_edited(text, rule, rule).condition
    return _either(is_unedited, _pieces(rule, scope, room), (_plain(text, scope),), scope)


def _plain(text: Expr, scope: Scope) -> view.Words:
    return view.Words(name=scope.words(text))


def _either(condition: Expr, then: Pieces, otherwise: Pieces, scope: Scope) -> Pieces:
    return (_switch(scope.flag(condition), (otherwise, then), scope),)


def _switch(name: str, cases: tuple[Pieces, ...], scope: Scope) -> view.Switch:
    scope.sheet.most_cases = max(scope.sheet.most_cases, len(cases))
    return view.Switch(name, cases)


def _cell(text: nodes.Member, scope: Scope, room: Room) -> Pieces:
    table, owner = scope.system.tables[text.owner.type.of], text.owner
    found = {row: blocks for row in table.rows if (blocks := read_markdown(table.cell(row, text.name), room))}
    if len(found) > MOST_CELLS or sum(len(table.cell(row, text.name)) for row in found) > MOST_LETTERS:
        return (_plain(scope.sheet.formatter.formatted(text, "plain"), scope),)
    listed = nodes.ListOf(tuple(Literal(row, type=owner.type) for row in found), type=list_of(owner.type))
    place = Operation("position", (owner, listed), type=INTEGER)
    is_plain = Operation("==", (place, Literal(Fraction(0), type=INTEGER)), type=BOOLEAN)
    others = _plain(nodes.Conditional(is_plain, text, Literal("", type=text.type), type=text.type), scope)
    cases = ((others,), *(_drawn(blocks, iter(())) for blocks in found.values()))
    return (_switch(scope.number(place), cases, scope),)


def _drawn(blocks: Iterable[Block], gaps: Iterator[Pieces]) -> Pieces:
    drawn: list[view.Piece] = []
    for style, runs in blocks:
        inner: list[view.Piece] = []
        for text, weight in runs:
            for place, words in enumerate(text.split(GAP)):
                inner += (_weighed(each, weight) for each in (next(gaps) if place else ()))
                inner += [view.Words(fixed=words, weight=weight)] * bool(words)
        drawn += [view.Block(style, tuple(inner))] if style else inner
    return tuple(drawn)


def _weighed(piece: view.Piece, weight: int) -> view.Piece:
    if isinstance(piece, view.Switch) and weight:
        return replace(
            piece, cases=tuple(tuple(_weighed(each, weight) for each in case) for case in piece.cases)
        )
    return replace(piece, weight=weight) if isinstance(piece, view.Words) and weight else piece
