"""The functions that prose can call: one public method for each in docs/writing/handbook.md."""

from __future__ import annotations

from collections.abc import Callable

from msgspec.structs import replace

from rulepress.colours import COLOUR
from rulepress.formula.limits import LONGEST_RANGE
from rulepress.formula.nodes import Expr, free_names
from rulepress.handbook import document as doc
from rulepress.handbook.content.calculator import Calculator, Situation
from rulepress.handbook.content.faults import GAP, ProseError, Stale, pick, unknown
from rulepress.handbook.content.links import slug
from rulepress.handbook.content.phrasing import FormulaStyle, Phraser
from rulepress.handbook.content.reference import ReferenceBook
from rulepress.handbook.content.tables import (
    Tabulator,
    badge,
    entry_anchor,
    is_too_broad,
    marked,
    printed_columns,
)
from rulepress.handbook.content.values import (
    Namespace,
    TableEntries,
    TableEntry,
    clean,
    for_prose,
    mapping,
    printed,
    sequence,
)
from rulepress.handbook.content.worked_examples import WorkedExample
from rulepress.handbook.prose.images import Images
from rulepress.handbook.prose.markdown_reader import MarkdownReader
from rulepress.handbook.upkeep.gaps import has_gap
from rulepress.model import system as model

Caller = Callable[[], str]  # gives the Markdown between {% call %} and {% endcall %}


def _colour(given: object) -> str:
    colour = given.colour if isinstance(given, TableEntry) else printed(given)
    if colour and not COLOUR.fullmatch(colour):
        raise ProseError(f"`{colour[:40]}` is not a colour", 'write it like "#3a7d44"', colour)
    return colour


def _not_blank(given: object) -> object:
    if isinstance(given, TableEntry) and not given:
        raise Stale(f"it names a blank entry of `{given.table.id}`")
    return given


def _own_words(words: object) -> dict[str, str]:
    return {str(name): printed(text) for name, text in mapping(words, "words").items()}


def _style(without: object, expand: object, plain: bool, words: object) -> FormulaStyle:
    return FormulaStyle(
        tuple(map(str, sequence(without))), tuple(map(str, sequence(expand))), bool(plain), _own_words(words)
    )


def prose_names(system: model.System, functions: ProseFunctions) -> dict[str, object]:
    """Everything that a chapter can name."""

    def defaults(fields: dict[str, model.Field]) -> dict[str, object]:
        return {name: for_prose(system, each.type, each.default) for name, each in fields.items()}

    about = {name: clean(getattr(system, name)) for name in ("name", "version", "description", "credits")}
    return {
        **{name: getattr(functions, name) for name in vars(ProseFunctions) if not name.startswith("_")},
        "system": Namespace("part of system", about | {"authors": list(map(clean, system.authors))}),
        "constants": Namespace("constant", defaults(dict(system.constants))),
        "settings": Namespace("setting", defaults({n: f for n, f in system.attributes.items() if f.setting})),
        "tables": Namespace(
            "table", {name: TableEntries(system, table) for name, table in system.tables.items()}
        ),
        "rulings": list(system.rulings),
    }


class ProseFunctions:
    def __init__(self, reader: MarkdownReader, reference: ReferenceBook) -> None:
        self._reader = reader
        self._fragments = reader.fragments
        self._reference = reference
        self._phraser: Phraser = reference.phraser
        self._tabulator: Tabulator = reference.tabulator
        self._calculator: Calculator = self._phraser.calculator
        self._system = reference.system
        self._images = Images(self._system, self._fragments.state)

    # Values

    def value(self, formula: object, /, example: object = "", **given: object) -> object:
        situation = self._calculator.situation(example, given)
        checked = self._calculator.compile(formula, situation.local_types)
        self._check_given(checked, situation, given)
        return for_prose(self._system, checked.type, self._calculator.evaluate(checked, situation))

    def assumes(self, formula: object, /, example: object = "", **given: object) -> bool:
        if not self.value(formula, example, **given):
            raise Stale(f"it assumes `{formula}`, which does not hold", word="assumes")
        return True

    def label(self, name: object) -> str:
        return clean(self._named(name).label)

    def help(self, name: object) -> str:
        return clean(self._named(name).help)

    def entries(self, table: object, where: object = "", sort: object = "") -> list[TableEntry]:
        return self._tabulator.entries(table, where, sort)

    def range(self, *bounds: int) -> list[int]:
        numbers = range(*bounds)
        if len(numbers) > LONGEST_RANGE:
            raise ProseError(f"a range may hold {LONGEST_RANGE:,} numbers", word="range")
        return list(numbers)

    # Formulas in words

    def formula(
        self,
        name: object,
        without: object = (),
        expand: object = (),
        plain: bool = False,
        words: object = None,
    ) -> str:
        style, situation = _style(without, expand, plain, words), self._calculator.default_situation
        rule, action = self._calculator.rule(name, situation)
        simple = self._phraser.simplified(rule, situation, style, action)
        if self._phraser.untangler(action, style.words).is_tangled(simple):
            state, hint = self._fragments.state, "put rule(...) on a line of its own, to set it out in steps"
            state.report.warn(state.place("formula"), "this formula is hard to follow as one sentence", hint)
        return self._formula_text(self._phraser.words(simple, action, style.words))

    def rule(
        self,
        name: object,
        without: object = (),
        expand: object = (),
        plain: bool = False,
        words: object = None,
    ) -> str:
        style, situation = _style(without, expand, plain, words), self._calculator.default_situation
        rule, action = self._calculator.rule(name, situation)
        simple = self._phraser.simplified(rule, situation, style, action)
        return self._fragments.hold_blocks(*self._phraser.untangler(action, style.words).blocks(simple))

    def working(
        self,
        name: object,
        /,
        example: object = "",
        without: object = (),
        expand: object = (),
        plain: bool = False,
        words: object = None,
        **given: object,
    ) -> str:
        style, situation = _style(without, expand, plain, words), self._calculator.situation(example, given)
        rule, action = self._calculator.rule(name, situation)
        if action:
            raise ProseError("an action's working needs its dice", "print it with example(...)", str(name))
        self._check_given(rule, situation, given)
        simple = self._phraser.simplified(rule, situation, style)
        return self._formula_text(self._phraser.worked(simple, situation, style.words))

    # Blocks

    def table(
        self,
        table: object,
        columns: object = None,
        where: object = "",
        sort: object = "",
        title: object = "",
        wide: bool = False,
        index: bool = True,
    ) -> str:
        entries = self._tabulator.entries(table, where, sort)
        if not columns:
            whole = self._tabulator.whole(entries, self._runs(title), bool(index))
            return self._block(whole, wide and isinstance(whole, doc.Table))
        grid = self._tabulator.table(entries, columns, self._runs(title), bool(index))
        if is_too_broad(grid):
            state, hint = (
                self._fragments.state,
                "choose fewer, or leave `columns` out to list each entry's details",
            )
            state.report.warn(
                state.place("table"), f"these {len(grid.head)} columns are too broad for a page", hint
            )
        return self._block(grid, wide)

    def progression(
        self,
        attribute: object,
        values: object,
        columns: object,
        /,
        title: object = "",
        wide: bool = False,
        example: object = "",
        **given: object,
    ) -> str:
        varied = pick("attribute", attribute, self._system.attributes)
        situations = [self._calculator.situation(example, given | {varied.id: v}) for v in sequence(values)]
        return self._block(self._tabulator.progression(varied, situations, columns, self._runs(title)), wide)

    def chart(
        self,
        function: object,
        title: object = "",
        blank: object = None,
        colours: object = None,
        wide: bool = True,
        rows: object = None,
        columns: object = None,
    ) -> str:
        charted = pick("function", function, self._system.functions)
        shades = {value: _colour(colour) for value, colour in mapping(colours, "colours").items()}
        return self._block(
            self._tabulator.chart(charted, (rows, columns), self._runs(title), blank, shades), wide
        )

    def example(
        self,
        name: object,
        show: object = (),
        title: object = "",
        words: object = None,
        assumes: object = "",
        caller: Caller | None = None,
    ) -> str:
        chosen = pick("example", name, self._calculator.examples)
        box = WorkedExample(self._phraser, chosen, _own_words(words)).box(self._runs(title), sequence(show))
        if assumes and not self.value(assumes, name):
            self._fragments.state.fault(
                Stale(f"its story assumes `{assumes}`, which does not hold", word="assumes")
            )
        elif (story := self._body(caller)) and not has_gap(story):
            box = replace(box, blocks=(*story, *(b for b in box.blocks if isinstance(b, doc.ItemList))))
        return self._block(box)

    def steps(self, action: object) -> str:
        chosen = pick("action", action, self._system.actions)
        return self._block(self._phraser.step_list(chosen, chosen.steps))

    def ruling(self, name: object) -> str:
        return self._block(self._reference.ruling(pick("ruling", name, self._system.rulings)))

    def reference(self, part: object) -> str:
        return self._fragments.hold_blocks(*pick("part", part, self._reference.parts)())

    def note(self, title: object = "", colour: object = "", *, caller: Caller) -> str:
        heading, shade = self._runs(title), _colour(colour)
        return self._block(doc.Box("note", heading, self._body(caller), shade))

    def stat_block(
        self,
        title: object,
        colour: object = "",
        subtitle: object = "",
        stats: object = None,
        caller: Caller | None = None,
    ) -> str:
        heading, fellows = self._runs(_not_blank(title)), []
        if isinstance(title, TableEntry):
            fellows = list(map(self._fellow_block, self._fragments.state.fellows.printed(title)))
            anchor, heading = entry_anchor(title, doc.Rank.STAT_BLOCK), marked(heading, title.from_project)
            colour = colour or title
        else:
            name = doc.plain_text(heading)
            anchor = doc.Anchor((slug(name),), name, doc.Rank.STAT_BLOCK, indexed=True)
        pairs = ((self._runs(label), self._runs(value)) for label, value in mapping(stats, "stats").items())
        filled = tuple(pair for pair in pairs if pair[1])
        shade, below = _colour(colour), self._runs(subtitle)
        own = self._block(doc.StatBlock((anchor, *heading), below, filled, self._body(caller), shade))
        return "\n\n".join([own, *fellows])

    def image(self, file: object, *, width: object, height: object, alt: object, url: object = "") -> str:
        words = map(self._plain, (file, alt, url))
        return self._block(self._images.image(*words, width=width, height=height))

    def wide(self, *, caller: Caller) -> str:
        return self._block(doc.Wide(self._body(caller)))

    # Within a line

    def badge(self, text: object, colour: object = "") -> str:
        if isinstance(text, TableEntry) and (not text or ((text.colour or text.icon) and not colour)):
            return self._fragments.hold_runs(*badge(text))
        icon = text.icon if isinstance(text, TableEntry) else ""
        return self._fragments.hold_runs(doc.Badge(self._plain(text), _colour(colour), icon))

    def see(self, target: object, text: object = "", page: bool = True) -> str:
        _not_blank(target)
        name = target.target if isinstance(target, TableEntry) else self._plain(target)
        if words := self._fragments.state.words_of_dead_link(name):
            return self._fragments.hold_runs(*self._runs(words if words == GAP else text or words))
        place = self._fragments.state.place(name)
        return self._fragments.hold_runs(doc.Reference(name, self._runs(text), bool(page), place))

    def anchor(self, name: object, label: object = "") -> str:
        names = (slug(self._plain(name)),)
        return self._fragments.hold_runs(doc.Anchor(names, self._plain(label or name), doc.Rank.NAMED))

    def term(self, text: object, index: object = "") -> str:
        return self.index(index or text) + self._fragments.hold_runs(doc.Styled("strong", self._runs(text)))

    def index(self, text: object) -> str:
        label = self._plain(_not_blank(text))
        return self._fragments.hold_runs(doc.Anchor((slug(label),), label, doc.Rank.TERM, indexed=True))

    def mark(self, entry: object = None) -> str:
        if isinstance(entry, TableEntry):
            from_project = entry.from_project
        else:
            from_project = entry is None or self._named(entry).origin == "project"
        return self._fragments.hold_runs(*marked((), from_project))

    def _fellow_block(self, entry: TableEntry) -> str:
        """For an entry whose fellows' blocks are written out one by one, with no macro to call."""
        columns = printed_columns(entry.table)
        cells = {
            each.label: entry.get(each.id) or "" for each in columns if each.id != entry.table.title_column
        }
        return self.stat_block(entry, stats=cells)

    def _named(self, name: object) -> model.Entry:
        if found := self._calculator.named(str(name)):
            return found
        raise unknown("name", str(name), [*self._calculator.names(), *self._system.actions])

    def _check_given(self, formula: Expr, situation: Situation, given: dict[str, object]) -> None:
        """Refuses a given name that nothing reads, since a misspelt attribute would give a wrong number."""
        needed = free_names(formula)
        if stray := sorted(given.keys() - self._system.attributes.keys() - needed):
            raise unknown("attribute", stray[0], [*self._system.attributes, *sorted(needed)])
        if missing := sorted(needed - situation.local_types.keys()):
            raise ProseError(f"this formula needs `{missing[0]}`", f"add {missing[0]}=...")

    def _runs(self, value: object) -> doc.Runs:
        return self._fragments.runs(printed(value).strip())

    def _plain(self, value: object) -> str:
        return doc.plain_text(self._runs(value))

    def _formula_text(self, words: str) -> str:
        return self._fragments.hold_runs(doc.Styled("formula", doc.text_runs(words)))

    def _body(self, caller: Caller | None) -> doc.Blocks:
        if not caller:
            return ()
        state = self._fragments.state
        line = state.line
        blocks = self._reader.boxed(caller(), line)
        state.line = line  # the block belongs to the line of its call, not the last of its body
        return blocks

    def _block(self, block: doc.Block, wide: bool = False) -> str:
        return self._fragments.hold_blocks(doc.Wide((block,)) if wide else block)
