"""The reference sections, generated from the rules. Together they are the book of a system with no prose."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence

from rulepress.formula.nodes import Expr
from rulepress.formula.prose import listed
from rulepress.handbook import document as doc
from rulepress.handbook.content.field_guide import FieldGuide
from rulepress.handbook.content.links import slug
from rulepress.handbook.content.phrasing import FormulaStyle, Phraser
from rulepress.handbook.content.rule_words import (
    banner_sentence,
    input_words,
    kinds_sentence,
    likewise,
    modifier_sentences,
    tone_sentence,
    with_likes,
)
from rulepress.handbook.content.shared_steps import SharedSteps
from rulepress.handbook.content.tables import Tabulator, cell, marked
from rulepress.handbook.content.values import TableEntries, for_prose, printed
from rulepress.handbook.content.worked_examples import WorkedExample
from rulepress.model import system as model

MOST_NARROW_COLUMNS = 4
_SHORT_BOOK = 5000  # letters; chapters would each leave most of a page blank


def _label(entry: model.Entry) -> doc.Runs:
    return marked(doc.text_runs(entry.label), entry.origin == "project")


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

    def _by_kind(self, fields: Iterable[model.Field], *headings: str) -> Iterator[doc.Block]:
        """What every character has, and then what only some kinds have."""
        groups: dict[str, list[model.Field]] = {"": []}
        by_id = {each.id: each for each in fields}
        for each in by_id.values():
            owner = by_id.get(each.pool, each)
            groups.setdefault(kinds_sentence(self.system, owner).removesuffix("."), []).append(each)
        for kinds, group in groups.items():
            if kinds:
                yield doc.Heading(4, doc.text_runs(kinds), doc.Anchor((), kinds, doc.Rank.HEADING))
            yield from FieldGuide(self.phraser, group).blocks(headings, indexed=len({*headings}) > 1)

    def _attributes(self) -> Iterator[doc.Block]:
        fields = (
            f for f in self.system.attributes.values() if not f.setting and f.id != model.CHARACTER_NAME
        )
        return self._by_kind(fields, "You choose", "You keep track of", "Worked out for you")

    def _settings(self) -> Iterator[doc.Block]:
        yield from self._by_kind((f for f in self.system.attributes.values() if f.setting), *["Setting"] * 3)
        rows = tuple((_label(each), cell(self._default(each))) for each in self.system.constants.values())
        if rows:
            yield doc.Table((doc.text_runs("Fixed value"), doc.text_runs("Is")), rows, ("left", "center"))

    def _lists(self) -> Iterator[doc.Block]:
        for rows in self.system.lists.values():
            yield from self._section(rows)
            if rows.fill:
                yield from doc.paragraphs(
                    f"The sheet adds these for you: {self._formula(rows.fill.entries)}."
                )
            yield from self._by_kind(rows.fields.values(), *["Each entry has"] * 3)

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
                body = self.tabulator.whole(list(TableEntries(self.system, table)), ())
                if isinstance(body, doc.Wide):
                    yield doc.Wide((*self._section(table), *body.blocks))
                elif len(body.head) > MOST_NARROW_COLUMNS:
                    yield doc.Wide((*self._section(table), body))
                else:
                    yield from (*self._section(table), body)

    def _functions(self) -> Iterator[doc.Block]:
        for function in (each for each in self.system.functions.values() if not each.copy_of):
            yield from self._section(function, 4)
            given = listed([name.replace("_", " ") for name in function.parameters])
            simple = self.phraser.simplified(
                function.formula, self.phraser.calculator.default_situation, FormulaStyle()
            )
            first, *rest = self.phraser.untangler().blocks(simple)
            if given and isinstance(first, doc.Paragraph):
                yield doc.Paragraph((doc.Text(f"Given {given}: "), *first.runs))
            else:
                yield from (*doc.paragraphs(given and f"Given {given}:"), first)
            yield from rest

    def _actions(self) -> Iterator[doc.Block]:
        shared = SharedSteps()
        for likes in with_likes(
            self.system, self.system.actions.values(), lambda each: repr([*self._action(each)])
        ):
            action, rest = likes[0], likewise(self.system, likes)
            yield from self._section(action, likes=likes[1:])
            for block in self._action(action):
                yield shared.shortened(action.label, block) if isinstance(block, doc.ItemList) else block
            yield from doc.paragraphs(rest and f"Likewise {rest}.")

    def _action(self, action: model.Action) -> Iterator[doc.Block]:
        def words(formula: Expr) -> str:
            return self.phraser.words(formula, action)

        rows = action.list and f"Each entry in {self.system.lists[action.list].label} has this button."
        asked = listed([input_words(each, words) for each in action.inputs.values()])
        if action.has_button:
            yield from doc.paragraphs(f"{rows} {asked and f'You are asked for {asked}.'}")
        else:
            yield from doc.paragraphs(
                f"This only follows from another action{asked and f', which gives {asked}'}."
            )
        if (steps := self.phraser.step_list(action, action.steps)).items and not (
            action.is_undo and action.help
        ):
            yield steps
        yield from doc.paragraphs(tone_sentence(action, words) or banner_sentence(action, words))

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
            anchor = doc.Anchor((slug(heading),), heading, doc.Rank.HEADING)
            return (doc.Heading(2, doc.text_runs(heading), anchor), *blocks)

        character = doc.paragraphs(self.system.description) + part("attributes", "Your character")
        chapters = {
            "Characters": character + part("lists", "Your lists"),
            "Rules": part("actions", "What you can do")
            + part("modifiers", "Modifiers")
            + part("functions", "Formulas"),
            "Tables": part("tables"),
            "Worked examples": part("examples"),
            "Running the game": part("settings", "Settings") + part("rulings", "Rulings"),
            "Credits": part("credits"),
        }
        if sum(len(doc.plain_text(blocks)) for blocks in chapters.values()) > _SHORT_BOOK:
            yield from ((title, blocks, title != "Credits") for title, blocks in chapters.items())
            return
        whole = (
            chapters["Characters"]
            + chapters["Rules"]
            + part("tables", "Tables")
            + part("examples", "Worked examples")
        )
        yield "Rules", whole + chapters["Running the game"] + part("credits", "Credits"), False
