"""Makes a checked node fit the type that its place calls for, or says why it cannot."""

from __future__ import annotations

from msgspec.structs import replace

from rulepress.formula import nodes, types
from rulepress.formula.dice_text import read_dice
from rulepress.formula.nodes import Expr, FormulaError, Literal, Operation
from rulepress.formula.types import BOOLEAN, INTEGER, TEXT, UNKNOWN, Type
from rulepress.formula.vocabulary import Vocabulary, suggestion


class Converter:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.errors: list[FormulaError] = []

    def fail(self, message: str, at: int, hint: str = "") -> Expr:
        self.errors.append(FormulaError(message, at, hint))
        return Literal("", at=at)

    def convert(self, node: Expr, wanted: Type) -> Expr:
        found = node.type
        if UNKNOWN in (found, wanted) or found == wanted:
            return node
        if wanted.is_number and found.is_number:
            return Operation("floor", (node,), type=INTEGER, at=node.at) if wanted == INTEGER else node
        if wanted == BOOLEAN:
            return Operation("truth", (node,), type=BOOLEAN, at=node.at)
        if wanted == TEXT and found == types.DICE:
            return node
        if found.kind == wanted.kind == "choice" and self.within(found.of, wanted.of):
            return node
        if found.kind == wanted.kind == "list" and _fits(found.element, wanted.element):
            return node
        return self._convert_written(node, wanted) or self.fail(
            f"expected {wanted}, but this is {found}", node.at, _advice(found, wanted)
        )

    def _convert_written(self, node: Expr, wanted: Type) -> Expr | None:
        """Quoted words become choices or dice, wherever in the node they stand."""
        match node:
            case Literal() if node.type == types.NONE and wanted.kind in ("choice", "row", "text", "dice"):
                return Literal(wanted.blank, type=wanted, at=node.at)
            case Literal(value) if node.type == TEXT and wanted.kind == "choice":
                options = self.vocabulary.options(wanted.of)
                if value and options is not None and value not in options:
                    return self.fail(f"`{value}` is not in {wanted.of}", node.at, suggestion(value, options))
                return replace(node, type=wanted)
            case Literal(value) if node.type == TEXT and wanted == types.DICE:
                dice = read_dice(value, {}) if value else ""
                return None if dice is None else Literal(dice, type=wanted, at=node.at)
            case nodes.Conditional(_, then, otherwise):
                then, otherwise = self.convert(then, wanted), self.convert(otherwise, wanted)
                return replace(node, then=then, otherwise=otherwise, type=wanted)
            case Operation("concat" | "unique", args) if wanted.kind == "list":
                return replace(node, args=tuple(self.convert(arg, wanted) for arg in args), type=wanted)
            case nodes.ListOf(items) if wanted.kind == "list":
                converted = tuple(self.convert(item, wanted.element) for item in items)
                return replace(node, items=converted, type=wanted)
        return None

    def within(self, table: str, other: str) -> bool:
        options, others = self.vocabulary.options(table), self.vocabulary.options(other)
        return options is None or others is None or all(option in others for option in options)

    def agree(self, *parts: Expr) -> tuple[Type, tuple[Expr, ...]]:
        """One type for values that stand side by side, and the values in that type."""
        found = [part.type for part in parts]
        if not found or UNKNOWN in found:
            return UNKNOWN, parts
        common = self._common(found)
        if common == BOOLEAN and (odd := next((part for part in parts if part.type != BOOLEAN), None)):
            self.fail(f"expected {BOOLEAN}, but this is {odd.type}", odd.at, "write true or false")
            return UNKNOWN, parts
        return common, tuple(self.convert(part, common) for part in parts)

    def _common(self, found: list[Type]) -> Type:
        if all(each.kind == "list" for each in found):
            elements = [each.element for each in found if each.element != UNKNOWN]
            return types.list_of(self._common(elements) if elements else UNKNOWN)
        if choices := [each for each in found if each.kind == "choice"]:
            return max(choices, key=lambda choice: len(self.vocabulary.options(choice.of) or ()))
        if found[0].is_number:
            return types.widest(*(each for each in found if each.is_number))
        return next((each for each in found if each not in (TEXT, types.NONE)), TEXT)

    def as_text(self, node: Expr) -> Expr:
        """How a value reads inside a sentence."""
        found = node.type
        if found.is_number:
            return Operation("digits", (node,), type=TEXT, at=node.at)
        if found == BOOLEAN:
            return nodes.Conditional(node, Literal("yes", type=TEXT), Literal("no", type=TEXT), type=TEXT)
        if found.kind in ("choice", "row"):
            title = self.vocabulary.title_member(found)
            if title is None:
                return self.fail(f"{found} has no text to show", node.at, "name one of its fields")
            self.vocabulary.member_type(found, title)
            return nodes.Member(node, title, type=TEXT, at=node.at)
        if found.kind == "list":
            return self.joined(node, Literal(", ", type=TEXT))
        return node if found in (TEXT, UNKNOWN) else nodes.Template((node,), type=TEXT, at=node.at)

    def position(self, choice: Expr) -> Expr:
        """A choice's place in its table, from 1."""
        if choice.type == UNKNOWN:
            return choice
        if choice.type.kind != "choice":
            return self.fail(f"expected a choice, but this is {choice.type}", choice.at)
        table = nodes.Collection(choice.type.of, type=types.list_of(choice.type))
        return Operation("position", (choice, table), type=INTEGER, at=choice.at)

    def as_texts(self, items: Expr) -> Expr:
        item = nodes.Name("item", type=items.type.element, at=items.at)
        text = self.as_text(item)
        if text is not item:
            items = nodes.Comprehension(text, item.id, items, None, type=types.list_of(TEXT), at=items.at)
        return items

    def joined(self, items: Expr, separator: Expr) -> Expr:
        return Operation("join", (self.as_texts(items), separator), type=TEXT, at=items.at)


def _fits(found: Type, wanted: Type) -> bool:
    if found.is_number and wanted.is_number:
        return types.widest(found, wanted) == wanted
    return UNKNOWN in (found, wanted) or found == wanted


def _advice(found: Type, wanted: Type) -> str:
    if found == types.DICE and wanted.is_number:
        return "dice become a number only in an action's `roll` step; to multiply them, use repeat(dice, n)"
    if found == BOOLEAN and wanted.is_number:
        return "write `1 if ... else 0`"
    if found.kind == "list" and wanted.is_number:
        return "use sum(...) or count(...)"
    if wanted == TEXT:
        return "to put a value in text, write f'{...}'"
    if found.kind in ("choice", "row") and wanted.is_number:
        return "name one of its columns or fields after a dot"
    return ""
