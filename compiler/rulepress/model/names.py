"""A system's names as the formula checker sees them, and formulas compiled against a finished system."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping

from rulepress.formula import nodes, types
from rulepress.formula.checker import Checker
from rulepress.formula.evaluate import evaluate
from rulepress.formula.limits import Budget, PastLimit
from rulepress.formula.nodes import Expr, FormulaError, free_names
from rulepress.formula.parser import parse_formula
from rulepress.formula.types import Type, Value
from rulepress.model.system import Family, Field, Function, RowList, System, Table


class TablesAlone:
    """Implements `formula.evaluate.World` where there is no character."""

    def __init__(self, tables: Mapping[str, Table]) -> None:
        self.tables = tables
        self.budget = Budget()

    def collection(self, of: Type) -> tuple[Value, ...]:
        return tuple(self.tables[of.of].rows)

    def member(self, of: Type, owner: Value, name: str) -> Value:
        return self.tables[of.of].cell(owner, name)

    def attribute(self, name: str) -> Value:
        raise AssertionError("the formula was checked without attributes")

    def function(self, name: str) -> tuple[tuple[str, ...], Expr]:
        raise AssertionError("the formula was checked without functions")


def _is_content(node: Expr) -> bool:
    is_characters = isinstance(node, nodes.Attribute | nodes.Call | nodes.Dice | nodes.Throw | nodes.Lookup)
    return (
        not is_characters
        and node.type != types.UNKNOWN
        and "row" not in (node.type.kind, node.type.element.kind)
    )


class Names:
    """Implements `formula.vocabulary.Vocabulary`."""

    def __init__(
        self,
        constants: Mapping[str, Field],
        attributes: Mapping[str, Field],
        lists: Mapping[str, RowList],
        tables: Mapping[str, Table],
        functions: Mapping[str, Function],
        families: Iterable[Family] = (),
    ) -> None:
        self.constants, self.attributes, self.lists = constants, attributes, lists
        self.tables, self.defined = tables, functions
        self.families = {(each.list, each.id): each for each in families if not each.of_actions}

    def resolve(self, name: str) -> Expr | None:
        if name in self.attributes:
            return nodes.Attribute(name, type=self.attributes[name].type)
        if name in self.constants:
            return nodes.Literal(self.constants[name].default, type=self.constants[name].type)
        if name in self.lists:
            return nodes.Collection(name, type=types.list_of(types.row_of(name)))
        if name in self.tables:
            return nodes.Collection(name, type=types.list_of(types.choice_from(name)))
        return None

    def names(self) -> Iterable[str]:
        tables = (table.id for table in self.tables.values() if not table.inline)
        return [*self.attributes, *self.constants, *self.lists, *tables, *(name for _, name in self.families)]

    def members(self, owner: Type) -> Mapping[str, Field]:
        return self.lists[owner.of].fields if owner.kind == "row" else self.tables[owner.of].columns

    def member_type(self, owner: Type, name: str) -> Type:
        return self.members(owner)[name].type

    def title_member(self, owner: Type) -> str | None:
        return self.lists[owner.of].title_field if owner.kind == "row" else self.tables[owner.of].title_column

    def options(self, table: str) -> Collection[str] | None:
        return self.tables[table].rows if table in self.tables else None

    def functions(self) -> Collection[str]:
        return self.defined

    def family(self, list_id: str, name: str) -> Family | None:
        return self.families.get((list_id, name))

    def fixed(self, node: Expr) -> nodes.Literal | None:
        if free_names(node) or not all(map(_is_content, nodes.walk(node))):
            return None
        try:
            return nodes.Literal(evaluate(node, TablesAlone(self.tables), {}), type=node.type, at=node.at)
        except PastLimit as error:
            raise FormulaError(f"this cannot be worked out: {error}", node.at) from None

    def variant(self, function: str, args: tuple[Expr, ...]) -> str:
        return function

    def parameters(self, function: str) -> Mapping[str, Type]:
        return self.defined[function].parameters

    def result(self, function: str) -> Type:
        return self.defined[function].formula.type

    def excused(self, name: str) -> bool:
        return False


def names_in(system: System) -> Names:
    return Names(
        system.constants, system.attributes, system.lists, system.tables, system.functions, system.families
    )


def reference(field: Field, list_id: str) -> Expr:
    """The formula that reads an attribute, or a field of the row at hand."""
    if list_id:
        return nodes.Member(nodes.Name(nodes.OWN_ROW, type=types.row_of(list_id)), field.id, type=field.type)
    return nodes.Attribute(field.id, type=field.type)


def compile_formula(
    system: System, text: str, local_types: Mapping[str, Type] | None = None, rolls: Collection[str] = ()
) -> Expr:
    """Parses and checks a formula. Raises the first FormulaError."""
    checker = Checker(names_in(system), local_types or {}, rolls)
    formula = checker.infer(parse_formula(text))
    if checker.errors:
        raise checker.errors[0]
    return formula
