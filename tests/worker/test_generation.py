"""What the generated script must be, whatever the content says."""

import re

import pytest
import quickjs
import tree_sitter
import tree_sitter_javascript

from rulepress import load_system
from rulepress.javascript.linker import link_runtime
from rulepress.javascript.rules import write_rules
from rulepress.javascript.syntax import tightened
from rulepress.sheet.arrange import arrange
from rulepress.sheet.worker import generate_worker

HEAD = 'format: 1\nname: Probe\nversion: "1"\n'


def worker_for(tmp_path, content):
    (tmp_path / "system.yaml").write_text(HEAD + content, encoding="utf-8")
    return generate_worker(arrange(load_system(tmp_path)))


def test_content_cannot_end_the_script_or_trip_roll20s_filters(tmp_path):
    script = worker_for(
        tmp_path,
        """
attributes:
  medieval: {type: text, default: "</script><!-- Évaluer 🐉 EVAL"}
  constructor: {type: integer}
  new: {formula: constructor + 1}
""",
    )
    assert script.isascii()
    assert not re.search("eval|</script|<!--", script, re.IGNORECASE)
    context = quickjs.Context()
    context.eval("const heard = []; function on(events) { heard.push(events); }" + script)
    assert {"change:medieval", "change:constructor", "sheet:opened"} <= set(
        context.eval("heard.join(' ')").split()
    )


def test_features_that_a_system_lacks_are_left_out(tmp_path):
    script = worker_for(tmp_path, "attributes: {luck: {type: integer}}")
    assert "function watchEdits" in script
    assert not re.search("startRoll|function undo|function fillList|function sqrt", script)
    assert not re.search("function migrate|class ActionRun", script)


def tokens(node):
    if node.type == "comment":
        return []
    if node.child_count == 0 or node.type in ("string", "regex"):
        return [node.text]
    return [token for child in node.children for token in tokens(child)]


def test_tightening_changes_no_token():
    parser = tree_sitter.Parser(tree_sitter.Language(tree_sitter_javascript.language()))
    rules = write_rules(load_system("instinct")) + 'const odd = ["a // b", "/* c */ `d`  e", "f\\" + g"];'
    script = link_runtime(f"{rules} watchEdits(); watchActions();", "roll20") + rules
    before, after = (parser.parse(each.encode()).root_node for each in (script, tightened(script)))
    assert not after.has_error
    assert tokens(after) == tokens(before)
    assert after.end_byte < 0.95 * before.end_byte


@pytest.mark.parametrize(
    ("steps", "openly"),
    [
        ("[{roll: {a: 1d20 + luck}}, {set: {luck: a}}]", True),
        ("[{if: luck > 0, roll: {a: 1d6}}]", True),
        ("[{roll: {a: 1d6}}, {roll: {b: (a)d6}}]", False),
        ("[{roll: {a: (1d4)d6}}]", False),
        ("[{roll: {a: 1d6}}, {if: a == 6, roll: {b: 1d6}}]", False),
        ("[{roll: {a: 1d6}}, {set: {luck: a}}, {roll: {b: (double)d6}}]", False),
        ("[{roll: {a: 1d6}}, {if: a == 1, refuse: Unlucky}]", False),
        ("[{roll: {a: 1d6}}, {if: a == 1, say: '{character_name} trips'}]", False),
        ("[{roll: {a: 1d6}}, {whisper: 'It is {a}'}]", False),
    ],
)
def test_dice_are_rolled_on_the_card_only_where_one_message_can_hold_them(tmp_path, steps, openly):
    attributes = "attributes: {luck: {type: integer}, double: {formula: 2 * luck}}\n"
    script = worker_for(tmp_path, f"{attributes}actions: {{try: {{steps: {steps}, show: [a]}}}}")
    assert ("openRolls:{" in script) == openly
