"""Content that would run away is stopped with a message that names the place."""

import pytest
from click.testing import CliRunner

from authoring import write_system
from rulepress.cli import rulepress


def doubling(first, step):
    links = "".join(f"  a{n + 1}: {{formula: '{step.replace('@', f'a{n}')}'}}\n" for n in range(60))
    return f"attributes:\n  a0: {first}\n{links}"


SPIN = """
attributes: {many: {formula: "range(1, 999)"}}
actions:
  spin: {steps: [{for: i in many, do: [{for: j in many, do: [{for: k in many, do: []}]}]}]}
"""
NESTED = SPIN.replace("}}", "}, a: {formula: sum(sum(sum(many) for j in many) for i in many)}}", 1)


@pytest.mark.parametrize(
    ("content", "args", "message"),
    [
        (doubling("{type: integer, default: 9}", "@ * @"), [], ":11:3: error: `a9` cannot be worked out"),
        (doubling("{type: text, default: ab}", "@ + @"), [], "`a17` cannot be worked out: a text or list"),
        (doubling("{formula: '[1]'}", "@ + @"), [], "`a18` cannot be worked out: a text or list"),
        (NESTED, [], "`a` cannot be worked out: it takes more than 500,000 steps"),
        (SPIN, ["--do", "spin"], "`spin` cannot be worked out: it takes more than"),
    ],
    ids=["number", "text", "list", "formula", "steps"],
)
def test_a_runaway_is_a_located_error(tmp_path, content, args, message):
    result = CliRunner().invoke(rulepress, ["calc", str(write_system(tmp_path, content)), "--json", *args])
    assert (result.exit_code, message in result.stderr) == (1, True), result.stderr
