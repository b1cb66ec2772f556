"""Tables and charts made from the rules."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import compress

from rulepress.formula import nodes
from rulepress.formula.nodes import Expr
from rulepress.formula.types import Type, Value
from rulepress.handbook import document as doc
from rulepress.handbook.content.calculator import Calculator, Situation
from rulepress.handbook.content.faults import ProseError, pick
from rulepress.handbook.content.links import slug
from rulepress.handbook.content.values import (
    CellText,
    TableEntries,
    TableEntry,
    exact,
    for_formula,
    for_prose,
    printed,
    sequence,
)
from rulepress.model import system as model
from rulepress.model.icons import ICONS
from rulepress.model.wording import describe, humanise

_WORK_PER_CELL = 40
_PAGE_LETTERS = 115  # about as many as fit across a page
_BROADEST_COLUMN = 25
_LONGEST_FACT = 40  # letters; a longer text is a description
_FRACTIONS = {"0.25": "¼", "0.5": "½", "0.75": "¾"}
_DOT = doc.Text(" · ")
NOTHING: doc.Runs = (doc.Text("—"),)


def badge(entry: TableEntry) -> doc.Runs:
    if entry.colour or entry.icon:
        return (doc.Badge(str(entry), entry.colour, entry.icon),)
    return doc.text_runs(str(entry))


def marked(runs: doc.Runs, from_project: bool) -> doc.Runs:
    return (*runs, doc.ProjectMark()) if from_project else runs


def entry_anchor(entry: TableEntry, rank: doc.Rank, indexed: bool = True) -> doc.Anchor:
    return doc.Anchor((slug(entry.target), slug(str(entry))), str(entry), rank, indexed)


def cell(value: object) -> doc.Runs:
    if isinstance(value, TableEntry):
        return badge(value) or NOTHING
    if (
        isinstance(value, list)
        and value
        and all(isinstance(each, TableEntry) and each.colour for each in value)
    ):
        return tuple(run for each in value for run in (*badge(each), doc.Text(" ")))[:-1]
    if isinstance(value, CellText):
        return CellText(value.strip()).runs or NOTHING
    return doc.text_runs(printed(value).strip()) or NOTHING


def printed_columns(table: model.Table) -> list[model.Field]:
    """A colour, and an icon that is built in, are shown by the entry's badge."""
    has_icons = all(cells.get("icon") in (*ICONS, "") for cells in table.rows.values())
    return [
        each
        for each in table.columns.values()
        if each.kind != "colour" and not (each.id == "icon" and has_icons)
    ]


def is_too_broad(table: doc.Table) -> bool:
    """Whether even a whole page's width would split its words, or squeeze its sentences into ribbons."""

    def least(column: Sequence[doc.Runs]) -> int:
        texts = [doc.plain_text(each) for each in column]
        longest = max((len(word) for text in texts for word in text.split()), default=0)
        return 2 + min(_BROADEST_COLUMN, max(longest, max(map(len, texts)) // 4))

    return sum(map(least, zip(table.head, *table.rows, strict=True))) > _PAGE_LETTERS


def _description(table: model.Table) -> str:
    """The column of sentences, which needs no label: the one with the most text, if any is long."""
    lengths = {
        each.id: [len(cells[each.id]) for cells in table.rows.values()]
        for each in table.columns.values()
        if each.kind == "text"
    }
    long = (name for name in lengths if max(lengths[name]) > _LONGEST_FACT)
    return max(long, key=lambda name: sum(lengths[name]), default="")


def _entry_name(entry: TableEntry) -> doc.Runs:
    return badge(entry) if entry.colour or entry.icon else (doc.strong(str(entry)),)


def _fact(column: model.Field, value: object) -> doc.Runs:
    label = doc.Styled("em", doc.text_runs(column.label))
    return (label,) if value is True else (label, doc.Text(" "), *cell(value))


def _joined(parts: Sequence[doc.Runs], joint: doc.Run = _DOT) -> doc.Runs:
    return tuple(run for part in parts if part for run in (joint, *part))[1:]


def _alignment(of: Type) -> doc.Alignment:
    return "center" if of.is_number or of.kind in ("boolean", "dice") else "left"


class Tabulator:
    def __init__(self, calculator: Calculator) -> None:
        self.calculator = calculator
        self.system = calculator.system

    def entries(self, source: object, where: object = "", sort: object = "") -> list[TableEntry]:
        if isinstance(source, str):
            source = TableEntries(self.system, pick("table", source, self.system.tables))
        given = sequence(source)
        found = [each for each in given if isinstance(each, TableEntry)]
        if len(found) != len(given) or len({each.table.id for each in found}) > 1:
            raise ProseError("expected a table's id, or entries of one table")
        found = [each for each in found if each]
        if where:
            found = list(compress(found, self._about_each(found, where)))
        for key in reversed(sequence(sort) if sort else []):
            keyed = zip(self._about_each(found, key), found, strict=True)
            found = [entry for _, entry in sorted(keyed, key=lambda pair: pair[0])]
        return found

    def _about_each(self, entries: list[TableEntry], text: object) -> list[Value]:
        """A formula's value for each of some entries of one table."""
        situations = [self.calculator.for_entry(entry.table, entry.id) for entry in entries]
        if not situations:
            return []
        formula = self.calculator.compile(text, situations[0].local_types)
        return [self._value(formula, situation) for situation in situations]

    def _value(self, formula: Expr, situation: Situation) -> object:
        self.calculator.budget.spend(_WORK_PER_CELL)
        return for_prose(self.system, formula.type, self.calculator.evaluate(formula, situation))

    def _columns(
        self, columns: object, situation: Situation, fields: Mapping[str, model.Field]
    ) -> Iterator[tuple[str, Expr]]:
        def label(node: Expr) -> str | None:
            return fields[node.id].label if isinstance(node, nodes.Name) and node.id in fields else None

        for column in sequence(columns):
            for heading, text in column.items() if isinstance(column, dict) else [(None, column)]:
                formula = self.calculator.compile(text, situation.local_types)
                own = describe(self.system, formula, label).removeprefix("the ")
                yield (own if heading is None else printed(heading)), formula

    def table(
        self, entries: Sequence[TableEntry], columns: object, title: doc.Runs, indexed: bool = True
    ) -> doc.Table:
        if not entries:
            raise ProseError("this table would have no rows")
        table = entries[0].table
        columns = columns or [column.id for column in printed_columns(table)]
        chosen = list(self._columns(columns, self.calculator.for_entry(table, entries[0].id), table.columns))
        rows = []
        for entry in entries:
            situation = self.calculator.for_entry(table, entry.id)
            cells = [self._entry_cell(entry, formula, situation) for _, formula in chosen]
            first = (entry_anchor(entry, doc.Rank.TABLE_ROW, indexed), *marked(cells[0], entry.from_project))
            rows.append((first, *cells[1:]))
        head = tuple(doc.text_runs(heading) for heading, _ in chosen)
        return doc.Table(head, tuple(rows), tuple(_alignment(formula.type) for _, formula in chosen), title)

    def whole(
        self, entries: Sequence[TableEntry], title: doc.Runs, indexed: bool = True
    ) -> doc.Table | doc.Wide:
        """Every column: as a grid if that fits, or else each entry beside what sets it apart."""
        grid = self.table(entries, None, title, indexed)
        if not is_too_broad(grid):
            return grid
        table = entries[0].table
        columns = [each for each in printed_columns(table) if each.id != table.title_column]
        prose = _description(table)

        def row(entry: TableEntry) -> tuple[doc.Runs, doc.Runs]:
            unusual = [each for each in columns if table.cell(entry.id, each.id) != each.default]
            lines = [_joined([_fact(each, entry.get(each.id)) for each in unusual if each.id != prose])]
            lines += [cell(entry.get(each.id)) for each in unusual if each.id == prose]
            name = marked(_entry_name(entry), entry.from_project)
            return (entry_anchor(entry, doc.Rank.TABLE_ROW, indexed), *name), _joined(
                lines, doc.LineBreak()
            ) or NOTHING

        usual = _joined(
            [_fact(each, for_prose(self.system, each.type, each.default)) for each in columns if each.default]
        )
        head = (doc.text_runs(table.columns[table.title_column].label), doc.text_runs("Details"))
        listing = doc.Table(head, tuple(map(row, entries)), ("left", "left"), title)
        lead = doc.Paragraph((doc.Text("Unless an entry says otherwise: "), *usual, doc.Text(".")))
        return doc.Wide((lead, listing) if usual else (listing,))

    def _entry_cell(self, entry: TableEntry, formula: Expr, situation: Situation) -> doc.Runs:
        match formula:
            case nodes.Name(name) if name == entry.table.title_column:
                return _entry_name(entry)
            case nodes.Name(name) if name in entry.table.columns and formula.type.kind == "text":
                return cell(CellText(self._value(formula, situation)))
        return cell(self._value(formula, situation))

    def progression(
        self, attribute: model.Field, situations: Sequence[Situation], columns: object, title: doc.Runs
    ) -> doc.Table:
        if not situations:
            raise ProseError("this table would have no rows")
        chosen = list(self._columns([attribute.id, *sequence(columns)], situations[0], {}))
        rows = tuple(tuple(cell(self._value(formula, each)) for _, formula in chosen) for each in situations)
        head = tuple(doc.text_runs(heading) for heading, _ in chosen)
        return doc.Table(head, rows, tuple(_alignment(formula.type) for _, formula in chosen), title)

    def chart(
        self,
        function: model.Function,
        axes: tuple[object, object],
        title: doc.Runs,
        blank: object,
        colours: Mapping[object, str],
    ) -> doc.Chart:
        if len(function.parameters) != 2:
            raise ProseError(
                f"a chart needs a function of two things, unlike `{function.id}`", word=function.id
            )
        (down, down_type), (across, across_type) = function.parameters.items()
        rows, columns = self._axis(down, down_type, axes[0]), self._axis(across, across_type, axes[1])
        shades = {printed(value): colour for value, colour in colours.items()}
        unprinted = None if blank is None else printed(blank)

        def square(row: Value, column: Value) -> doc.Badge:
            situation = Situation(
                self.calculator.default_situation.character, {}, {down: row, across: column}
            )
            text = printed(self._value(function.formula, situation))
            return doc.Badge("" if text == unprinted else _FRACTIONS.get(text, text), shades.get(text, ""))

        body = tuple((head, tuple(square(row, column) for _, column in columns)) for head, row in rows)
        return doc.Chart(title, (humanise(down), humanise(across)), tuple(head for head, _ in columns), body)

    def _axis(self, name: str, of: Type, given: object) -> list[tuple[doc.Badge, Value]]:
        if of.kind == "choice":
            entries = self.entries(given or of.of)
            if any(entry.table.id != of.of for entry in entries):
                raise ProseError(f"`{name}` takes entries of {of.of}")
            return [(doc.Badge(str(entry), entry.colour), entry.id) for entry in entries]
        if not given:
            raise ProseError(f"`{name}` is not a choice, so list its values", "give `rows` and `columns`")
        return [
            (doc.Badge(printed(each), ""), exact(each) if of.is_number else for_formula(each)[1])
            for each in sequence(given)
        ]
