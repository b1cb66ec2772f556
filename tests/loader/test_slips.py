"""What an author is told about an ordinary mistake."""

import pytest

from authoring import described, faults_of, write_system
from rulepress import ContentError, load_system

QUOTE = 'put the whole value in quotes: "..."'
GRIT = "attributes: {grit: {type: integer}, might: {formula: grit * 2}}\n"


def steps(*lines):
    """The first step is on line 5, and its key in column 9."""
    return GRIT + "actions:\n  go:\n    steps:\n" + "".join(f"      - {line}\n" for line in lines)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (
            "description: On hit: push 1 square",
            f"1:20 a colon followed by a space starts a new key | {QUOTE}",
        ),
        ("description:\u00a0Words", "1:13 this is a no-break space | type a plain space"),
        (
            "attributes:\n  a: {type: integer, default:2}",
            "2:22 a key needs a space after its colon | write `default: 2`",
        ),
        (
            "attributes:\n  a:\n    type:integer",
            "3:5 `a` must be `key: value` pairs | put a space after the colon",
        ),
        (
            "attributes:\n  a: {type: choice, options: smith, cook, spy}",
            "2:30 inside {...}, a comma ends the value of `options` | put a list in brackets: [a, b]",
        ),
        (
            GRIT + "actions:\n  go:\n    steps: []\n    show: grit, might",
            "5:15 expected an operator, found `,` | put a list in brackets: [a, b]",
        ),
        (
            'attributes:\n  a: {formula: "Wild berries"}',
            "2:22 expected an operator, found `berries` | "
            "the outer quotes are YAML's; text in a formula needs its own: \"'...'\"",
        ),
        (
            "tables: {t: {file: t.csv}}\nattributes: {a: {formula: t.mend.name}}",
            "1:20 the system's folder has no CSV file `t.csv`",
        ),
        ("```yaml", "1:1 this is a Markdown fence, not YAML | delete the lines of backticks"),
        ("attributes:\n\ta: {type: text}", "2:1 a tab cannot indent YAML | indent with spaces"),
        (
            "attributes:\n  a: {formula: max(1, 2)}",
            f"2:16 inside {{...}}, a comma ends the value of `formula` | {QUOTE}",
        ),
        (
            "atributes:\n  a: {type: text}",
            "1:1 the system has no key called `atributes` | did you mean `attributes`?",
        ),
        (
            "attributes:\n  a: {type: text, defualt: x}",
            "2:19 `a` has no key called `defualt` | did you mean `default`?",
        ),
        ("attributes:\n  a: {type: integer, default: many}", "2:31 `many` is not a number"),
        ("attributes:\n  a: {type: integer, default: 0, min: 1}", "2:31 `0` is below the minimum of 1"),
        ("attributes:\n  hp: {type: pool}", "2:3 the pool `hp` has no `max` | add `max:` and a formula"),
        (
            "attributes:\n  a: {type: text}\n  a: {type: text}",
            "3:3 `a` is defined twice; the first is at system.yaml:2:3 | remove or rename one",
        ),
        (
            "attributes:\n  grit: {type: integer}\n  a:\n    formula: >\n      1 +\n      grti",
            "6:7 unknown name `grti` | did you mean `grit`?",
        ),
        (
            "attributes:\n  rp_x: {type: text}",
            "2:3 ids that start with rp_ are the sheet's own | choose another id",
        ),
        (
            "lists:\n  key_items: {fields: {a: {type: text}}}\n  keyitems: {fields: {b: {type: text}}}",
            "3:3 `keyitems` collides with `key_items` at system.yaml:2:3: "
            "both are repeating_keyitems in Roll20 | rename one of them",
        ),
        (steps("set: {might: 1}"), "5:15 `might` is worked out by a formula, so it cannot be set"),
        (
            steps("let: {grit: 1}"),
            "5:15 `grit` already means something here | choose another name, or change the field with `set`",
        ),
        (
            steps("{let: {a: 1}, say: Hi}"),
            "5:23 one step cannot both `let` and `say` | start a new step with `- `",
        ),
        (
            steps("run: ping") + "routines:\n  ping: {steps: [{run: ping}]}",
            "7:24 routines run each other in a cycle: ping -> ping",
        ),
        (
            GRIT + "examples:\n  - {title: A, given: {might: 2}}",
            "3:24 `might` is worked out by a formula | move it to `expect`",
        ),
    ],
)
def test_one_slip_gives_one_message(tmp_path, text, fault):
    assert faults_of(tmp_path, text) == [f"system.yaml:{fault}"]


def test_a_fault_shows_its_line_a_caret_and_the_fix(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_system(tmp_path, steps("roll: {hit: 1d20 + acuracy}").replace("might", "accuracy"))
    with pytest.raises(ContentError) as caught:
        load_system(".")
    assert str(caught.value).splitlines() == [
        "system.yaml:5:28: error: unknown name `acuracy`",
        "          - roll: {hit: 1d20 + acuracy}",
        "                               ^",
        "    fix: did you mean `accuracy`?",
    ]


def test_every_kind_of_fault_comes_in_one_run(tmp_path):
    text = """
        attributes:
          a: {type: intger}
          b: {formula: 1 + nothing + nowhere}
          c: {formula: a + from_broken_file}
          d: {formula: 1 +}
    """
    files = {"broken.yaml": "constants:\n  from_broken_file: a: b\n", "deep/er.yaml": "tabels: {}\n"}
    places = [fault.split()[0] for fault in faults_of(tmp_path, text, files)]
    assert places == [
        "broken.yaml:2:22",
        "deep/er.yaml:1:1",
        *(f"system.yaml:{place}" for place in ("2:13", "3:20", "3:30", "5:19")),
    ]


def test_a_cycle_names_its_members(tmp_path):
    [fault] = faults_of(tmp_path, "attributes:\n  a: {formula: b + 1}\n  b: {formula: a + 1}")
    assert "a -> b -> a" in fault


def test_a_key_in_two_files_names_both(tmp_path):
    assert faults_of(tmp_path, GRIT, {"more.yaml": "attributes:\n  grit: {type: text}"}) == [
        "more.yaml:2:3 `grit` is defined twice; the first is at system.yaml:1:14 | remove or rename one"
    ]


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (b"format: 2\nname: A\nversion: 1", "1:9 this Rulepress reads format 1, not 2 | upgrade Rulepress"),
        (b"format: 1\nversion: 1", "1:1 the system has no `name` | add `name: My Game` to system.yaml"),
        (b"format: 1\nname: Caf\xe9", "2:1 this file is not UTF-8 text | save it with the encoding UTF-8"),
        (b"a: " + b"[" * 100, "1:63 this is nested more than 60 levels deep"),
        (b"#" * (8 * 2**20 + 1), "1:1 this file is larger than 8 MB | make it smaller"),
    ],
    ids=["format", "name", "encoding", "depth", "size"],
)
def test_a_bad_manifest(tmp_path, content, fault):
    (tmp_path / "system.yaml").write_bytes(content)
    with pytest.raises(ContentError) as caught:
        load_system(tmp_path)
    assert described(caught.value, tmp_path) == [f"system.yaml:{fault}"]


def test_a_chapter_cannot_lie_outside_the_system(tmp_path):
    (tmp_path / "private.md").write_text("Private", encoding="utf-8")
    [fault] = faults_of(tmp_path / "game", "book: {chapters: {one: {file: ../private.md}}}")
    assert fault == "system.yaml:1:31 the system's folder has no Markdown file `../private.md`"


@pytest.mark.parametrize(
    ("text", "files", "warning"),
    [
        (steps("say: Roll on table #2 now"), {}, "# starts a comment, so the text ends here"),
        (GRIT, {"more.yaml.txt": "attributes: {}"}, "this file is not read"),
        (
            GRIT,
            {"hero.yaml": "system: Trial\nversion: '1'\nattributes: {grit: 3}"},
            "this is a character's file, so it is not read",
        ),
    ],
)
def test_what_is_left_out_is_warned_of(tmp_path, text, files, warning):
    assert [each.message for each in load_system(write_system(tmp_path, text, files)).warnings] == [warning]
