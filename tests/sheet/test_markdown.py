"""What counts as formatting in content's text."""

import pytest

from rulepress.model.markdown import read_markdown


def read(text, room="blocks"):
    return [
        (style, *(f"{weight}:{words}" for words, weight in runs)) for style, runs in read_markdown(text, room)
    ]


@pytest.mark.parametrize(
    "text",
    [
        "2 * 3 * 4",
        "2*3*4",
        "(a)*b*(c)",
        "snake_case_name",
        "- 2 to hit",
        "1. Go",
        "one\ntwo",
        "a | b",
        "C:\\new_one",
        "<b>x</b>",
        "[a](b)",
    ],
)
def test_ordinary_text_is_left_alone(text):
    assert read(text) == []


def test_emphasis_never_nests():
    assert read("a *b **c*** \\*d") == [("", "0:a ", "1:b ", "3:c", "0: *d")]


def test_lists_and_tables():
    text = "3. one\n   - two\n\n| a | b |\n| - | - |\n| *c* | |"
    assert read(text) == [
        ("item", "0:3. ", "0:one"),
        ("subitem", "0:• ", "0:two"),
        ("head-2", "0:a"),
        ("head-2", "0:b"),
        ("cell-2", "1:c"),
        ("cell-2",),
    ]
    flat = "".join(run.text for block in read_markdown(text, "plain") for run in block.runs)
    assert flat == "3. one\n• two\na | b\nc | "
