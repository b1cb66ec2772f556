"""A rule that is too tangled for one sentence."""

import pytest


def items(section):
    return [" ".join(item.get_text().split()) for item in section.select("li")]


def test_a_plain_rule_stays_a_sentence(says):
    assert says("{{ rule('vigour_max', plain=true) }}") == "4 × Level + 2 × Grit."


@pytest.mark.parametrize(
    ("formula", "steps"),
    [
        (
            "2 * max(0, floor(1 + (4 * level + 3 * grit) / 3 - blessing))",
            [
                "Start with 4 × Level + 3 × Grit.",
                "Divide by 3.",
                "Add 1.",
                "Subtract Blessing.",
                "Round down.",
                "If the result is below 0, it becomes 0.",
                "Multiply by 2.",
            ],
        ),
        (
            "clamp(20 - ceil(60 / (level + grit)) + (2 if blessing else 0), 1, 15)",
            [
                "Start with Level + Grit.",
                "Divide 60 by the result.",
                "Round up.",
                "Subtract the result from 20.",
                "If Blessing is not 0, add 2.",
                "Keep the result between 1 and 15.",
            ],
        ),
    ],
)
def test_arithmetic_becomes_steps(chapter, formula, steps):
    assert items(chapter(f"{{{{ rule('{formula}') }}}}").ol) == steps


def test_cases_become_a_table(chapter):
    table = chapter("{{ rule('grit if level > 9 else 2 if level > 4 else -1') }}").table
    assert [[cell.get_text() for cell in row.select("th, td")] for row in table.select("tr")] == [
        ["First that applies", "Result"],
        ["Level is above 9", "Grit"],
        ["Level is above 4", "2"],
        ["Otherwise", "−1"],
    ]


def test_conditions_become_a_list(chapter):
    section = chapter("{{ rule('level > 1 and (grit // 2 > 1 or blessing > 0)') }}")
    assert section.p.get_text() == "All of these must hold:"
    assert items(section) == [
        "Level is above 1.",
        "(Grit ÷ 2, rounded down) is above 1 or Blessing is above 0.",
    ]
