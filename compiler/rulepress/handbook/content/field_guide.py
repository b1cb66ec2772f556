"""Tells a player what each field of the sheet holds."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from rulepress.formula import nodes
from rulepress.formula.nodes import Expr, Literal, Operation
from rulepress.formula.prose import listed
from rulepress.handbook import document as doc
from rulepress.handbook.content.links import slug
from rulepress.handbook.content.phrasing import FormulaStyle, Phraser
from rulepress.handbook.content.rule_words import likewise, with_likes
from rulepress.handbook.content.tables import cell, marked
from rulepress.handbook.content.untangling import capitalised
from rulepress.handbook.content.values import for_prose, printed
from rulepress.model.system import Field

_HOLDS = {
    "dice": "Dice, written like 2d6+1.",
    "faces": "The faces of some dice.",
    "modifiers": "Changes, written like Speed +1.",
}


def _unmodified(field: Field) -> Expr | None:
    return field.formula.args[0] if field.changes and isinstance(field.formula, Operation) else field.formula


def _followed(field: Field) -> Expr | None:
    return field.follow.args[0] if field.edits_for and isinstance(field.follow, Operation) else field.follow


def _is_blank(formula: Expr | None) -> bool:
    return isinstance(formula, Literal) and not formula.value


def _range(field: Field) -> str:
    least, most = printed(field.minimum), printed(field.maximum)
    if least and most:
        return f"From {least} to {most}"
    return f"{least} or more" if least else most and f"{most} or less"


class FieldGuide:
    """For the attributes, or the fields of one list. Those with little to say share a sentence."""

    def __init__(self, phraser: Phraser, fields: Iterable[Field]) -> None:
        self.phraser = phraser
        self.system = phraser.system
        every = list(fields)
        self.maxima = {each.pool: each for each in every if each.pool}
        self.fields = [each for each in every if not each.pool]

    def blocks(self, headings: Sequence[str], indexed: bool) -> Iterator[doc.Block]:
        """`headings` are for what is entered, spent and worked out. Those that are alike share a table."""
        tables: dict[str, list[Field]] = {heading: [] for heading in headings}
        sentences: dict[str, list[Field]] = {}
        for each in self.fields:
            if shared := self._shared_sentence(each):
                sentences.setdefault(shared, []).append(each)
            else:
                tables[headings[2 if each.derived else each.kind == "pool"]].append(each)
        for heading, fields in tables.items():
            if rows := tuple(
                self._row(likes, indexed) for likes in with_likes(self.system, fields, self._rule)
            ):
                yield doc.Table((doc.text_runs(heading), doc.text_runs("Rule")), rows, ("left", "left"))
        for sentence, fields in sentences.items():
            names = []
            for first, *others in with_likes(self.system, fields, lambda _: ""):
                rest = likewise(self.system, [first, *others])
                is_summed_up = rest.startswith("for ")
                names += (
                    [f"{first.label} (likewise {rest})"]
                    if is_summed_up
                    else [e.label for e in (first, *others)]
                )
            before, _, after = sentence.rpartition("{}")
            yield doc.Paragraph(doc.text_runs(f"{before}{listed(names)}{after}"))

    def _shared_sentence(self, field: Field) -> str:
        if field.help or field.setting or field.origin == "project":
            return ""
        match _followed(field):
            case nodes.Member(nodes.Attribute() | nodes.Member() as choice) if choice.type.kind == "choice":
                return f"Your choice of “{self._words(choice)}” fills in {{}}, unless you enter your own."
        if field.changes and _is_blank(_unmodified(field)):
            return "Only modifiers give {}."
        if field.rule or field.default:
            return ""
        return {"text": "Boxes to write in: {}.", "boolean": "Boxes to tick: {}."}.get(field.kind, "")

    def _row(self, likes: Sequence[Field], indexed: bool) -> tuple[doc.Runs, doc.Runs]:
        first, rest = likes[0], likewise(self.system, likes)
        anchor = doc.Anchor((slug(first.label),), first.label, doc.Rank.TABLE_ROW, indexed)
        name = doc.Styled("strong", marked(doc.text_runs(first.label), first.origin == "project"))
        return (anchor, name), cell(f"{self._rule(first)} {rest and f'Likewise {rest}.'}")

    def _words(self, formula: Expr) -> str:
        situation = self.phraser.calculator.default_situation
        return self.phraser.words(self.phraser.simplified(formula, situation, FormulaStyle()))

    def _rule(self, field: Field) -> str:
        return " ".join(filter(None, [field.help, *self._sentences(field)]))

    def _sentences(self, field: Field) -> Iterator[str]:
        if formula := _unmodified(field):
            if _is_blank(formula) and field.changes:
                yield "Only modifiers give it."
            elif field.kind == "boolean" and not isinstance(formula, Literal):
                also = ", unless a modifier decides it" if field.changes else ""
                yield f"Applies when {self._words(formula)}{also}."
            else:
                yield f"{capitalised(self._words(field.formula or formula))}."
        elif (maximum := self.maxima.get(field.id)) and maximum.formula:
            yield f"Its maximum is {self._words(maximum.formula)}."
        elif (followed := _followed(field)) and field.kind == "boolean":
            yield f"The sheet marks it when {self._words(followed)}. You may overrule that."
        elif followed:
            yield f"Unless you enter your own, it is {self._words(followed)}."
        else:
            yield from self._entered(field)

    def _entered(self, field: Field) -> Iterator[str]:
        start = printed(for_prose(self.system, field.type, field.default))
        if field.kind == "boolean":
            yield "On at first." if field.default else "Off at first." * field.setting
        elif field.type.kind == "choice":
            table = self.system.tables[field.type.of]
            options = listed([table.title(row) for row in table.rows], "or")
            source = self._words(field.among) if field.among else f"the {table.label} table"
            choice = options if table.inline and not field.among else f"Choose from {source}"
            yield f"{choice}{start and f'; {start} at first'}."
        elif field.minimum is not None and field.default == field.minimum:
            yield f"Counts up from {start}{f' to {printed(field.maximum)}' * (field.maximum is not None)}."
        elif span := _range(field):
            yield f"{span}{start and f', starting at {start}'}."
        elif start:
            yield f"Starts at {start}."
        elif not field.help:
            yield _HOLDS.get(field.kind, "")
