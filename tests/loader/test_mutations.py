"""However content is mangled, loading gives a system that works or faults with places."""

import re
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from authoring import CARAVAN
from rulepress import Character, ContentError, Refused, character_data, explain, load_system
from rulepress.engine.examples import check_examples

TOKENS = re.findall(r"\w+|\s+|.", (CARAVAN / "system.yaml").read_text(encoding="utf-8"))
WORDS = [index for index, token in enumerate(TOKENS) if token[0].isalnum()]
ODDITIES = [
    "",
    "[]",
    "{}",
    "[[a]]",
    "{a: b}",
    "~",
    "-1",
    "1.5",
    "9" * 50,
    "''",
    "é",
    "\t",
    "\x00",
    "*a",
    "&a ",
]
KEYWORDS = ["row", "none", "true", "pool", "dice", "formula", "follow", "default", "many", "character_name"]
REPLACEMENTS = st.sampled_from(sorted(set(TOKENS))) | st.sampled_from(ODDITIES + KEYWORDS)
EDITS = st.lists(
    st.tuples(st.sampled_from(WORDS) | st.integers(0, len(TOKENS) - 1), REPLACEMENTS), max_size=3
)
LOST_LINES = st.sets(st.integers(0, "".join(TOKENS).count("\n")), max_size=2)


def play(system):
    check_examples(system)
    character = Character(system)
    for list_id in system.lists:
        character.add_row(list_id)
    for action in system.actions.values():
        with suppress(Refused):
            character.do(action.id, {"row": character.add_row(action.list)} if action.list else {})
    assert all(explain(character, name) for name in character_data(character)["attributes"])


def mutated(edits, lost_lines):
    tokens = TOKENS.copy()
    for index, replacement in edits:
        tokens[index] = replacement
    return [line for number, line in enumerate("".join(tokens).split("\n")) if number not in lost_lines]


def load_or_fault(folder, edits, lost_lines):
    lines = mutated(edits, lost_lines)
    (folder / "system.yaml").write_text("\n".join(lines), encoding="utf-8")
    try:
        system = load_system(folder)
    except ContentError as error:
        assert error.problems
        assert all(1 <= problem.place.line <= len(lines) + 1 for problem in error.problems)
    else:
        play(system)


@settings(max_examples=200, deadline=None, derandomize=True)
@given(edits=EDITS, lost_lines=LOST_LINES)
def test_mutated_content_gives_a_system_or_a_content_error(tmp_path_factory, edits, lost_lines):
    load_or_fault(tmp_path_factory.mktemp("mutant"), edits, lost_lines)
