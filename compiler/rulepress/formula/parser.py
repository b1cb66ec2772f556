"""A Pratt parser for formulas, and for text with formulas in braces."""

from __future__ import annotations

import re
from functools import lru_cache

from msgspec.structs import replace

from rulepress.formula import nodes
from rulepress.formula.dice import FATE, MOST_DICE, MOST_SIDES, Handful, clauses
from rulepress.formula.lexer import DICE_SUFFIX, Token, next_token
from rulepress.formula.nodes import Expr, FormulaError, Literal, Operation
from rulepress.formula.numbers import LONGEST_TEXT, read_number
from rulepress.formula.types import BOOLEAN, DECIMAL, INTEGER, NONE, TEXT

DEEPEST = 100
LONGEST_FORMULA = 10_000

_CONDITIONAL, _OR, _AND, _NOT, _COMPARISON, _SUM, _PRODUCT, _SIGN = range(1, 9)
_BINDING = {
    "if": _CONDITIONAL,
    "or": _OR,
    "and": _AND,
    **dict.fromkeys(("==", "!=", "<", "<=", ">", ">=", "in", "not"), _COMPARISON),
    **dict.fromkeys(("+", "-"), _SUM),
    **dict.fromkeys(("*", "/", "//", "%"), _PRODUCT),
}
_PREFIXES = {"not": ("not", _NOT), "-": ("neg", _SIGN), "+": ("", _SIGN)}
_CONSTANTS = {"true": (True, BOOLEAN), "false": (False, BOOLEAN), "none": ("", NONE)}
_NO_BRACKETS = "write table.entry, family(entry), or nth(list, 1) for a list's first item"
_BRACE = re.compile("[{}]")
_DICE = re.compile(rf"(\d*)[dD](\d*|[fF%])({DICE_SUFFIX})")
_SUFFIX = re.compile(DICE_SUFFIX)
_SUFFIXES = "dice can end in !, !!, r<2, ro<2, kh1, kl1, dh1 or dl1; to multiply, write *"


@lru_cache(maxsize=1024)  # a routine's formulas are read again for each action that runs it
def parse_formula(source: str) -> Expr:
    parser = _Parser(source, 0, _checked_length(source))
    return parser.finish(parser.expression())


def parse_loop(source: str) -> Expr:
    """Reads `item in list if condition` as the list of the items that meet the condition."""
    parser = _Parser(source, 0, _checked_length(source))
    loop = parser.loop(nodes.Name(parser.token.text))
    return parser.finish(loop if loop.condition else loop.source)


@lru_cache(maxsize=1024)
def parse_template(source: str) -> Expr:
    return _checked_depth(_template(source, 0, _checked_length(source), 0))


def _checked_length(source: str) -> int:
    if len(source) > LONGEST_FORMULA:
        raise FormulaError(f"this is longer than {LONGEST_FORMULA:,} characters", 0, "split it up")
    return len(source)


def _too_deep(at: int) -> FormulaError:
    return FormulaError(f"this formula is more than {DEEPEST} operations deep", at, "split it up")


def _checked_depth(tree: Expr) -> Expr:
    level = [tree]
    for _ in range(DEEPEST):
        level = [child for node in level for child in nodes.children(node)]
        if not level:
            return tree
    raise _too_deep(0)


def _template(source: str, start: int, stop: int, depth: int) -> Expr:
    parts: list[Expr] = []
    words, position = "", start
    while position < stop:
        character = source[position]
        if character in "{}" and source.startswith(character * 2, position, stop):
            words += character
            position += 2
        elif character == "{":
            parser = _Parser(source, position + 1, stop, depth)
            parts += [Literal(words, type=TEXT), parser.expression()]
            if parser.token.text != "}":
                raise parser.unexpected("}", "a brace that is plain text is written twice: {{")
            words, position = "", parser.token.end
        else:
            brace = _BRACE.search(source, position + 1, stop)
            end = brace.start() if brace else stop
            words, position = words + source[position:end], end
    parts.append(Literal(words, type=TEXT))
    said = (
        part for part in parts if not (isinstance(part, Literal) and part.type == TEXT and not part.value)
    )
    return nodes.Template(tuple(said), at=start)


def _number(text: str, at: int) -> Literal:
    if len(text) > LONGEST_TEXT:
        raise FormulaError(f"a number has at most {LONGEST_TEXT} digits", at)
    value = read_number(text)
    assert value is not None, "the lexer passes only numbers"
    return Literal(value, type=INTEGER if value.denominator == 1 else DECIMAL, at=at)


def _checked_suffix(written: str, at: int) -> str:
    rules, bracket, label = written.partition("[")
    if re.search(r"\d{8}", rules):
        raise FormulaError(f"a die has between 1 and {MOST_SIDES:,} sides", at)
    rules = re.sub(r"\d+", lambda number: str(int(number[0])), rules)
    if any(not 1 <= int(count) <= MOST_DICE for count in re.findall(r"[kd][hl](\d+)", rules)):
        raise FormulaError(f"keep between 1 and {MOST_DICE} dice", at)
    if clauses(rules) is None:
        raise FormulaError(
            "dice explode, reroll and keep in one way each", at, "to reroll 1 and 2, write r<2"
        )
    return rules + bracket + label


def _check_reroll(handful: Handful, at: int) -> None:
    if "reroll" in (clauses(handful.suffix) or {}) and not handful.rules.reroll:
        raise FormulaError("this rerolls every face", at, "`r<2` means 2 or less; `ro` rerolls only once")


class _Parser:
    def __init__(self, source: str, start: int, stop: int, depth: int = 0) -> None:
        self.source, self.stop, self.depth = source, stop, depth
        self.previous_end, self.dice_end = start, -1
        self.token = next_token(source, start, stop)

    def finish(self, tree: Expr) -> Expr:
        if self.token.kind != "end":
            raise self.unexpected("an operator")
        return _checked_depth(tree)

    def advance(self) -> Token:
        token = self.token
        self.previous_end = token.end
        self.token = next_token(self.source, token.end, self.stop)
        return token

    def take(self, text: str) -> bool:
        found = self.token.text == text
        if found:
            self.advance()
        return found

    def require(self, text: str, hint: str = "") -> None:
        if not self.take(text):
            raise self.unexpected(f"`{text}`", hint)

    def name(self) -> Token:
        if self.token.kind != "name":
            raise self.unexpected("a name")
        return self.advance()

    def unexpected(self, wanted: str, hint: str = "") -> FormulaError:
        token = self.token
        if token.kind == "end":
            return FormulaError(f"the formula ends where {wanted} should follow", token.at, hint)
        if token.text == "**":
            hint = "there is no power operator; write x * x"
        elif token.text == "," and not hint:
            is_decimal = self.source[token.at - 1 : token.at + 2 : 2].isdigit()
            hint = (
                "a decimal is written with a point, as in 0.5"
                if is_decimal
                else "put a list in brackets: [a, b]"
            )
        elif (token.at == self.dice_end and token.kind in ("name", "number")) or (
            wanted == "an operator" and re.search(r"\d[dD][\dF]", self.source[token.at - 1 : token.at + 2])
        ):
            hint = _SUFFIXES
        elif wanted == "an operator" and (token.kind in ("name", "number") or token.text == "("):
            hint = "to multiply, write *; text goes in quotes"
        return FormulaError(f"expected {wanted}, found `{token.text}`", token.at, hint)

    def expression(self, above: int = 0) -> Expr:
        self.depth += 1
        if self.depth > DEEPEST:
            raise _too_deep(self.token.at)
        left = self.prefix()
        while (binding := _BINDING.get(self.token.text, 0)) > above:
            if binding == _CONDITIONAL:
                left = self.conditional(left)
            elif binding == _COMPARISON:
                left = self.comparison(left)
            else:
                operator = self.advance()
                args = (left, self.expression(binding))
                left = Operation(operator.text.replace("//", "/"), args, at=left.at)
                if operator.text == "//":
                    left = nodes.Call("floor", (left,), at=left.at)
        self.depth -= 1
        return left

    def conditional(self, then: Expr) -> Expr:
        self.advance()
        condition = self.expression(_CONDITIONAL)
        self.require("else", "write `a if condition else b`")
        return nodes.Conditional(condition, then, self.expression(), at=then.at)

    def comparison(self, left: Expr) -> Expr:
        """Reads `a < b < c` as `a < b and b < c`."""
        chain: Expr | None = None
        while _BINDING.get(self.token.text) == _COMPARISON:
            if chain and not all(_can_repeat(node) for node in nodes.walk(left)):
                raise FormulaError("this chain would work its middle out twice", left.at, "name it first")
            negated = self.take("not")
            if negated and self.token.text != "in":
                raise self.unexpected("`in`")
            operator = self.advance().text
            right = self.expression(_COMPARISON)
            link: Expr = Operation(operator, (left, right), at=left.at)
            if negated:
                link = Operation("not", (link,), at=left.at)
            chain = Operation("and", (chain, link), at=chain.at) if chain else link
            left = right
        return chain or left

    def prefix(self) -> Expr:
        if self.token.text in _PREFIXES:
            sign = self.advance()
            op, binding = _PREFIXES[sign.text]
            operand = self.expression(binding)
            return Operation(op, (operand,), at=sign.at) if op else operand
        node = self.atom()
        while self.take("."):
            member = self.name()
            if self.take("("):  # a family of the row's fields
                node = nodes.Call(f".{member.text}", (node, *self.items(")")), at=member.at)
            else:
                node = nodes.Member(node, member.text, at=member.at)
        if self.token.text == "[":
            raise self.unexpected("an operator", _NO_BRACKETS)
        return node

    def atom(self) -> Expr:
        token = self.token
        if token.kind in ("end", "symbol", "keyword") and token.text not in ("(", "[", *_CONSTANTS):
            raise self.unexpected("a value")
        self.advance()
        if token.kind == "number":
            return _number(token.text, token.at)
        if token.kind == "text":
            return Literal(token.text[1:-1], type=TEXT, at=token.at)
        if token.kind == "template":
            return _template(self.source, token.at + 2, token.end - 1, self.depth)
        if token.kind == "keyword":
            value, value_type = _CONSTANTS[token.text]
            return Literal(value, type=value_type, at=token.at)
        if token.kind == "dice":
            return self.dice(token, None)
        if token.text == "[":
            items = self.items("]")
            bare = len(items) == 1 and isinstance(items[0], nodes.Comprehension)
            return items[0] if bare else nodes.ListOf(items, at=token.at)
        if token.text == "(":
            return self.bracketed(token.at)
        if self.take("("):
            return nodes.Call(token.text, self.items(")"), at=token.at)
        return nodes.Name(token.text, at=token.at)

    def bracketed(self, at: int) -> Expr:
        items = self.items(")")
        if len(items) != 1:
            return nodes.ListOf(items, at=at)
        touching = self.token.at == self.previous_end
        if touching and self.token.text[:1] in ("d", "D") and _DICE.fullmatch(self.token.text):
            return replace(self.dice(self.advance(), items[0]), at=at)
        return items[0]

    def dice(self, token: Token, count: Expr | None) -> Expr:
        match = _DICE.fullmatch(token.text)
        assert match is not None
        count_text, sides_text, suffix = match.groups("")
        if count is None:
            count = _number(count_text or "1", token.at)
            if count.value > MOST_DICE:
                raise FormulaError(f"Roll20 throws at most {MOST_DICE} dice at once", token.at)
        sides: Expr
        if sides_text:
            sides = _number({"f": "3", "%": "100"}.get(sides_text.lower(), sides_text), token.at)
            if not 1 <= sides.value <= MOST_SIDES:
                raise FormulaError(f"a die has between 1 and {MOST_SIDES:,} sides", token.at)
        else:
            self.require("(")
            sides = self.expression()
            if self.token.text == ")" and (after := _SUFFIX.match(self.source, self.token.end, self.stop)):
                suffix, self.token = after[0], replace(self.token, end=after.end())
            self.require(")")
        self.dice_end = self.previous_end
        suffix = FATE * (sides_text.upper() == FATE) + _checked_suffix(suffix, token.at)
        if isinstance(sides, Literal) and sides.type == INTEGER:
            _check_reroll(Handful(1, int(sides.value), suffix), token.at)
        return nodes.Dice(count, sides, suffix, at=token.at)

    def loop(self, element: Expr) -> nodes.Comprehension:
        variable = self.name().text
        self.require("in", "write `item in list`")
        source = self.expression(_CONDITIONAL)
        condition = self.expression(_CONDITIONAL) if self.take("if") else None
        return nodes.Comprehension(element, variable, source, condition, at=element.at)

    def items(self, closer: str) -> tuple[Expr, ...]:
        items: list[Expr] = []
        while self.token.text != closer:
            item = self.expression()
            if self.take("for"):
                item = self.loop(item)
            items.append(item)
            if not self.take(","):
                break
        cut_short = self.token.kind == "end"
        self.require(closer, "inside {...} or [...] a comma ends the formula: quote it" if cut_short else "")
        return tuple(items)


def _can_repeat(node: Expr) -> bool:
    """Dice would be thrown twice, and chains inside chains would double the tree at each level."""
    return not isinstance(node, nodes.Dice) and not (isinstance(node, Operation) and node.op == "and")
