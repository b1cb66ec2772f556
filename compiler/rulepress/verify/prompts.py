"""The questions that an action asks, and how a player answers them."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from msgspec import Struct

from rulepress.engine.character import Character
from rulepress.engine.outcome import Refused
from rulepress.engine.prompts import NotOffered
from rulepress.engine.prompts import Prompt as EnginePrompt
from rulepress.engine.record import Row
from rulepress.formula.nodes import OWN_ROW, free_names
from rulepress.formula.types import Value
from rulepress.model.system import Action, Field
from rulepress.roll20.stored_text import stored_text
from rulepress.tabletop.driver import Answer
from rulepress.tabletop.records import Prompt
from rulepress.verify.findings import Comparison, Unplayable


class Question(Struct, frozen=True):
    field: Field
    options: Mapping[str, str]  # the label of each, by its stored form, in order. Empty if it is typed in
    preset: str


def questions_of(
    character: Character,
    action: Action,
    given: Mapping[str, object],
    answer: Callable[[Question], str | None],
) -> list[tuple[Question, str | None]]:
    """Each prompt that a press brings, with its answer. `given` has the row, and what is never asked."""
    values: dict[str, Value] = {OWN_ROW: given.get(OWN_ROW)}
    asked: list[tuple[Question, str | None]] = []
    waiting: dict[str, bool] = {}  # the questions that are put together, and whether each answer is refused
    if not character.state.has(action):
        return []
    for name, field in action.inputs.items():
        if action.form and field.kind != "row":
            continue
        if any(free_names(each) & waiting.keys() for each in (field.among, field.follow, field.when) if each):
            if any(waiting.values()):
                break
            waiting = {}
        prompt, text = EnginePrompt(character.state, field, values), given.get(name)
        question = None if name in given else _question(character, prompt)
        if question:
            text = answer(question)
            asked.append((question, text))
            waiting[name] = False
        try:
            is_row = field.kind == "row" and text is not None
            values[name] = prompt.answer(character.find_row(field.type.of, str(text)) if is_row else text)
        except (Refused, NotOffered):
            if not question:
                return asked[: len(asked) - len(waiting)]
            waiting[name] = True
    return asked


def _question(character: Character, prompt: EnginePrompt) -> Question | None:
    """With fewer than two options there is nothing to ask."""
    field = prompt.field
    if not prompt.is_asked:
        return None
    options = options_of(character, field, prompt.offered)
    if len(options) < 2 and (prompt.offered is not None or field.kind == "choice"):
        return None
    return Question(field, options, _stored(character, field, prompt.preset))


def _stored(character: Character, field: Field, value: Value) -> str:
    if isinstance(value, Row):
        return f"#{character.rows(value.list_id).index(value) + 1}"
    return stored_text(character.system, field, value)


def options_of(character: Character, field: Field, offered: Sequence[Value] | None = None) -> dict[str, str]:
    if field.kind == "boolean":
        return {"0": "No", "1": "Yes"}
    if field.kind == "choice":
        table = character.system.tables[field.type.of]
        every = [""] * field.optional + list(table.rows)
        return {row: table.title(row) for row in (every if offered is None else offered)}
    texts = ((_stored(character, field, each), each) for each in offered or ())
    return {text: each.title if isinstance(each, Row) else text for text, each in texts}


def reply(question: Question, answer: str | None) -> Answer:
    options = question.options
    if answer is None or not options:
        return ... if answer is None else answer
    index = str(list(options).index(answer))
    # The tabletop tries an answer as a label first, so a number that is also a label would pick wrongly.
    return options[answer] if index in options.values() else index


def answering_with(answers: Mapping[str, str]) -> Callable[[Question], str | None]:
    def answer(question: Question) -> str | None:
        text = answers.get(question.field.id)
        if text is not None and question.options and text not in question.options:
            raise Unplayable(f"{question.field.label} has no option `{text}`")
        return text

    return answer


def compare_prompts(asked: Sequence[Question], shown: Sequence[Prompt], check: Comparison) -> None:
    if not check.same("Prompts", len(asked), len(shown)):
        return
    for question, prompt in zip(asked, shown, strict=True):
        label = question.field.label
        check.same(f"Options in the prompt for {label}", len(question.options), len(prompt.options))
        if question.field.type.is_number and not question.options:
            check.same(f"The default in the prompt for {label}", question.preset, prompt.default)
