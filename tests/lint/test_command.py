"""What `rulepress lint` prints, and the comments that silence it."""

import json

import pytest
from click.testing import CliRunner

from authoring import TINY_QUEST
from linting import CARD, lint, roll, worker
from rulepress.cli import rulepress

LOST = '<input type="text" name="c">'
NARROW = "input[type=number] { width: 2em; }"


def run(*args):
    return CliRunner().invoke(rulepress, list(map(str, args)))


@pytest.fixture
def printed(tmp_path, monkeypatch):
    def run_on(html, *flags):
        lint(tmp_path, html)
        return run("lint", "sheet.html", *flags)

    monkeypatch.chdir(tmp_path)
    return run_on


def test_json_gives_places(printed):
    found = printed(worker('// é\n  /* ü */ getAttrs(["a"], f);'), "--json")
    places = [(each["line"], each["column"], each["rule"]) for each in json.loads(found.stdout)]
    assert (found.exit_code, places) == (1, [(4, 11, "L8")])


def test_our_own_sheet_is_clean(tmp_path):
    run("build", TINY_QUEST, "--out", tmp_path)
    assert run("lint", tmp_path / "tiny_quest" / "sheet.html", "--strict").stdout == "0 errors, 0 warnings.\n"


def test_repeated_findings_are_grouped_with_errors_last(printed):
    html = "".join(f'<input type="text" name="c{number}">\n' for number in range(5)) + "<lable></lable>"
    assert printed(html).stdout.splitlines() == [
        "sheet.html:8:1: warning: L15 Roll20 does not know `<lable>`",
        "    fix: use a div or a span",
        "",
        "sheet.html:3:1: error: L2 `c0` lacks attr_, so it is not saved",
        "sheet.html:4:1: error: L2 `c1` lacks attr_, so it is not saved",
        "sheet.html:5:1: error: L2 `c2` lacks attr_, so it is not saved",
        '    fix: name it "attr_..."',
        "    and 2 more like these, 5 in all",
        "",
        "5 errors, 1 warning. --all shows the 2 left out.",
    ]
    everything = printed(html, "--all").stdout
    assert (everything.count("error: L2"), everything.splitlines()[-1]) == (5, "5 errors, 1 warning.")
    listed = json.loads(printed(html, "--json").stdout)
    assert [list(each) for each in listed] == [
        ["file", "line", "column", "rule", "level", "reason", "fix"]
    ] * 6


def test_each_place_keeps_a_fix_of_its_own(printed):
    text = printed("".join(f'<fieldset class="repeating_my_{name}"></fieldset>' for name in "xy")).stdout
    assert ("call it repeating_myx" in text, "call it repeating_myy" in text) == (True, True)


def test_warnings_fail_only_a_strict_run(printed):
    assert [printed("<lable></lable>", *flags).exit_code for flags in ((), ("--strict",))] == [0, 1]


def test_silenced_findings_are_counted_and_fail_nothing(printed):
    html = f"<!-- rulepress-ignore-sheet L2 -->\n{LOST}\n{LOST}"
    result = printed(html, "--strict")
    assert (result.exit_code, result.stdout) == (0, "0 errors, 0 warnings, 2 silenced.\n")
    assert json.loads(printed(html, "--json").stdout) == []


@pytest.mark.parametrize(
    ("html", "css", "left"),
    [
        (f"<!-- rulepress-ignore L2 -->\n\n{LOST}\n{LOST}", "", ["L2"]),
        (f"{LOST} <!--rulepress-ignore l2-->\n{LOST}", "", ["L2"]),
        (f"<!-- rulepress-ignore L2 -->{LOST}\n{LOST}", "", ["L2"]),
        (f"<!-- rulepress-ignore L2 -->\n<!-- rulepress-ignore L6 -->\n{LOST}{roll('@{c}')}", "", []),
        (f"<!-- rulepress-ignore L2, L6: kept for L4 -->\n{LOST}{roll('@{c}')}<button></button>", "", ["L4"]),
        (CARD.format("\n<!-- rulepress-ignore L13 -->\n{{#v}}"), "", []),
        (worker("// é\n// rulepress-ignore L8\nsetAttrs({});\nsetAttrs({});"), "", ["L8"]),
        (worker("setAttrs({}); /* rulepress-ignore L8 */\nsetAttrs({});"), "", ["L8"]),
        (worker('x = "// rulepress-ignore-sheet L2";') + LOST, "", ["L2"]),
        ("", f"/* rulepress-ignore L17 */\n{NARROW}\n{NARROW}", ["L17"]),
        ("", f"@media print {{\n/* rulepress-ignore L17 */\n{NARROW} }}", []),
        (LOST, '.x { content: "/* rulepress-ignore-sheet L2 */"; }', ["L2"]),
        (LOST + "\r\n", f"/* rulepress-ignore-sheet L2 L17 L20 */\r\n{NARROW}", []),
        (f"<p></p>{LOST}", "\n\np {} /* rulepress-ignore L2 */", ["L2"]),
    ],
)
def test_a_comment_silences_only_what_it_names(tmp_path, html, css, left):
    assert [rule for rule, _ in lint(tmp_path, html, css)] == left


@pytest.mark.parametrize(
    ("comment", "said"),
    [
        ("rulepress-ignore L99", "there is no rule `L99`"),
        ("rulepress-ignore-sheet 2", "there is no rule `2`"),
        ("rulepress-ignore", "names no rule"),
        ("rulepress-ignor L2", "`rulepress-ignor` silences nothing"),
    ],
)
def test_a_misspelt_comment_is_reported(printed, comment, said):
    text = printed(f"<!-- {comment} -->\n{LOST}").stdout
    assert (said in text, "warning: L21" in text, text.splitlines()[-1]) == (
        True,
        True,
        "1 error, 1 warning.",
    )


@pytest.mark.parametrize("directive", ["rulepress-ignore", "rulepress-ignore-sheet"])
def test_the_comments_pass_the_css_filter_even_where_it_searches_them(tmp_path, directive):
    # A star inside a comment keeps Roll20 from removing it (C4).
    assert lint(tmp_path, css=f"/* {directive} L17: a * */\n{NARROW}") == []
