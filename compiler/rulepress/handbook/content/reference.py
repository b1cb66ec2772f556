"""The reference sections, generated from the rules. Together they are the book of a system with no prose."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence

from msgspec.structs import replace

from rulepress.formula.nodes import Expr
from rulepress.formula.prose import listed
from rulepress.handbook import document as doc
from rulepress.handbook.content.links import slug
from rulepress.handbook.content.phrasing import FormulaStyle, Phraser
from rulepress.handbook.content.rule_words import (
    input_words,
    kinds_sentence,
    modifier_sentences,
    tone_sentence,
    with_likes,
)
from rulepress.handbook.content.tables import Tabulator, cell, marked
from rulepress.handbook.content.values import TableEntries, for_prose, printed
from rulepress.handbook.content.worked_examples import WorkedExample
from rulepress.model import system as model

MOST_NARROW_COLUMNS = 4
_MOST_WIDE_COLUMNS = 10  # besides the name
_HOLDS = {
    "text": "Free text.",
    "dice": "Dice, written like 2d6+1.",
    "faces": "The faces of some dice.",
    "modifiers": "Changes, written like Speed +1.",
}


def _label(entry: model.Entry) -> doc.Runs:
    return marked(doc.text_runs(entry.label), entry.origin == "project")


def _likewise(others: Sequence[model.Entry]) -> str:
    return f"Likewise {listed([each.label for each in others])}." if others else ""


def _side_parts(table: doc.Table) -> Iterator[doc.Table]:
    """Splits a table of very many columns into several, each of which repeats the first column."""
    for start in range(1, max(2, len(table.head)), _MOST_WIDE_COLUMNS):
        kept = slice(start, start + _MOST_WIDE_COLUMNS)
        head, *rows = (row[:1] + row[kept] for row in (table.head, *table.rows))
        alignments = table.alignments[:1] + table.alignments[kept]
        if start > 1:  # only the first table keeps the anchors
            rows = [(doc.text_runs(doc.plain_text(row[0])), *row[1:]) for row in rows]
        yield replace(table, head=head, rows=tuple(rows), alignments=alignments)


class ReferenceBook:
    def __init__(self, phraser: Phraser, tabulator: Tabulator) -> None:
        self.phraser = phraser
        self.tabulator = tabulator
        self.system = phraser.system
        self.parts: dict[str, Callable[[], Iterable[doc.Block]]] = {
            "attributes": self._attributes,
            "settings": self._settings,
            "lists": self._lists,
            "modifiers": self._modifiers,
            "tables": self._tables,
            "functions": self._functions,
            "actions": self._actions,
            "examples": self._examples,
            "rulings": lambda: map(self.ruling, self.system.rulings.values()),
            "credits": self._credits,
        }

    def _section(
        self, entry: model.Entry, level: int = 3, likes: Sequence[model.Entry] = ()
    ) -> Iterator[doc.Block]:
        names = tuple(slug(name) for each in (entry, *likes) for name in (each.label, each.id))
        anchor = doc.Anchor(names, entry.label, doc.Rank.TERM, indexed=True)
        yield doc.Heading(level, _label(entry), anchor)
        yield from doc.paragraphs(f"{kinds_sentence(self.system, entry)} {entry.help}".strip())

    def _formula(self, formula: Expr) -> str:
        return self.phraser.words(
            self.phraser.simplified(formula, self.phraser.calculator.default_situation, FormulaStyle())
        )

    def _default(self, field: model.Field) -> object:
        return for_prose(self.system, field.type, field.default)

    def _rule(self, field: model.Field, maximum: Expr | None) -> Iterator[str]:
        """What a field holds, in sentences."""
        if field.formula:
            words = self._formula(field.formula)
            yield f"{words[:1].upper()}{words[1:]}."
        elif maximum:
            yield f"Its maximum is {self._formula(maximum)}."
        elif field.follow:
            yield f"Follows {self._formula(field.follow)} until you change it."
        else:
            if field.type.kind == "choice":
                table = self.system.tables[field.type.of]
                options = listed([table.title(row) for row in table.rows], "or")
                yield f"{options}." if table.inline else f"One of the {table.label}."
            if field.among:
                yield f"Choose from {self._formula(field.among)}."
            if field.kind == "boolean":
                yield f"{'On' if field.default else 'Off'} unless you switch it."
            elif default := printed(self._default(field)):
                yield f"Starts at {default}."
            elif field.kind in _HOLDS and not field.help:
                yield _HOLDS[field.kind]
            limits = {"least": field.minimum, "most": field.maximum}
            yield from (f"At {end} {printed(limit)}." for end, limit in limits.items() if limit is not None)

    def _fields(self, heading: str, fields: Iterable[model.Field]) -> Iterator[doc.Block]:
        fields = list(fields)
        maxima = {each.pool: each.formula for each in fields if each.pool}

        def rule(each: model.Field) -> str:
            sentences = [kinds_sentence(self.system, each), each.help, *self._rule(each, maxima.get(each.id))]
            return " ".join(filter(None, sentences))

        rows = tuple(
            ((doc.Styled("strong", _label(first)),), cell(f"{rule(first)} {_likewise(others)}".strip()))
            for first, *others in with_likes(self.system, (each for each in fields if not each.pool), rule)
        )
        if rows:
            yield doc.Table((doc.text_runs(heading), doc.text_runs("Rule")), rows, ("left", "left"))

    def _attributes(self) -> Iterator[doc.Block]:
        fields = [
            f for f in self.system.attributes.values() if not f.setting and f.id != model.CHARACTER_NAME
        ]
        yield from self._fields("You enter", (f for f in fields if not f.derived and f.kind != "pool"))
        yield from self._fields("You spend", (f for f in fields if f.pool or f.kind == "pool"))
        yield from self._fields("Worked out", (f for f in fields if f.derived and not f.pool))

    def _settings(self) -> Iterator[doc.Block]:
        yield from self._fields("Setting", (each for each in self.system.attributes.values() if each.setting))
        rows = tuple((_label(each), cell(self._default(each))) for each in self.system.constants.values())
        if rows:
            yield doc.Table((doc.text_runs("Fixed value"), doc.text_runs("Is")), rows, ("left", "center"))

    def _lists(self) -> Iterator[doc.Block]:
        for rows in self.system.lists.values():
            yield from self._section(rows)
            if rows.fill:
                yield from doc.paragraphs(f"It gains a row for each of {self._formula(rows.fill.entries)}.")
            yield from self._fields("Field", rows.fields.values())

    def _modifiers(self) -> Iterator[doc.Block]:
        def rule(each: model.Modifier) -> str:
            sentences = [
                kinds_sentence(self.system, each),
                each.help,
                modifier_sentences(self.system, each, self._formula),
            ]
            return " ".join(filter(None, sentences))

        rows = tuple(
            ((doc.Styled("strong", _label(each)),), cell(rule(each)))
            for each in self.system.modifiers.values()
        )
        if rows:
            yield from doc.paragraphs(
                "A value starts from its own rule, or from the highest that a modifier gives instead. "
                "Then add, then multiply, and last keep to any limits."
            )
            yield doc.Table((doc.text_runs("Source"), doc.text_runs("Effect")), rows, ("left", "left"))

    def _tables(self) -> Iterator[doc.Block]:
        for table in self.system.tables.values():
            if table.rows and not table.inline:
                printed_table = self.tabulator.table(list(TableEntries(self.system, table)), None, ())
                blocks = (*self._section(table), *_side_parts(printed_table))
                yield from [doc.Wide(blocks)] if len(printed_table.head) > MOST_NARROW_COLUMNS else blocks

    def _functions(self) -> Iterator[doc.Block]:
        for function in (each for each in self.system.functions.values() if not each.copy_of):
            yield from self._section(function, 4)
            given = listed([name.replace("_", " ") for name in function.parameters])
            words = doc.Styled("formula", doc.text_runs(self._formula(function.formula)))
            yield doc.Paragraph((*doc.text_runs(given and f"Given {given}: "), words, doc.Text(".")))

    def _actions(self) -> Iterator[doc.Block]:
        for action, *others in with_likes(
            self.system, self.system.actions.values(), lambda each: repr([*self._action(each)])
        ):
            yield from self._section(action, likes=others)
            yield from self._action(action)
            yield from doc.paragraphs(_likewise(others))

    def _action(self, action: model.Action) -> Iterator[doc.Block]:
        rows = action.list and f"Each row of {self.system.lists[action.list].label} has this action."
        asked = listed(
            [
                input_words(each, lambda formula: self.phraser.words(formula, action))
                for each in action.inputs.values()
            ]
        )
        yield from doc.paragraphs(f"{rows} {asked and f'It asks for {asked}.'}")
        if (steps := self.phraser.step_list(action, action.steps)).items:
            yield steps
        yield from doc.paragraphs(tone_sentence(action, lambda formula: self.phraser.words(formula, action)))

    def _examples(self) -> Iterator[doc.Block]:
        return (
            WorkedExample(self.phraser, each).box() for each in self.system.examples if not each.inherited
        )

    def ruling(self, ruling: model.Ruling) -> doc.Box:
        lines: list[doc.Runs] = [
            (doc.Styled("em", doc.text_runs(ruling.gap.strip())),),
            doc.text_runs(ruling.ruling.strip()),
        ]
        for setting in (self.system.attributes[name] for name in ruling.settings):
            words = f" {setting.label} (by default: {printed(self._default(setting))})."
            lines.append((doc.strong("Setting:"), doc.Text(words)))
        anchor = doc.Anchor((slug(f"rulings.{ruling.id}"),), ruling.label, doc.Rank.NAMED)
        blocks = tuple(doc.Paragraph(line) for line in lines if doc.plain_text(line))
        return doc.Box("ruling", (anchor, *doc.text_runs(ruling.label)), blocks)

    def _credits(self) -> Iterator[doc.Block]:
        system = self.system
        if any(author not in system.credits for author in system.authors):
            yield from doc.paragraphs(f"{system.name} is by {listed(list(system.authors))}.")
        yield from doc.paragraphs(system.credits)

    def chapters(self) -> Iterator[tuple[str, doc.Blocks, bool]]:
        """A whole book: each chapter's title, its blocks, and whether it is numbered."""

        def part(name: str, heading: str = "") -> doc.Blocks:
            blocks = tuple(self.parts[name]())
            if not (blocks and heading):
                return blocks
            return (*self._section(model.Entry(id=name, label=heading), 2), *blocks)

        character = doc.paragraphs(self.system.description) + part("attributes", "Attributes")
        yield "Characters", character + part("lists", "Lists"), True
        yield (
            "Rules",
            part("actions", "Actions") + part("modifiers", "Modifiers") + part("functions", "Formulas"),
            True,
        )
        yield "Tables", part("tables"), True
        yield "Worked examples", part("examples"), True
        yield "Running the game", part("settings", "Settings") + part("rulings", "Rulings"), True
        yield "Credits", part("credits"), False
