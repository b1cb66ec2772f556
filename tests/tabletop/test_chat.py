"""Macros, templates and custom roll parsing. Tests name the facts of docs/roll20-facts.md."""

import json

import pytest

from rulepress.tabletop.records import Prompt, Turn

GO = '<button type="action" name="act_go">Go</button>'
ASK = """on("clicked:go", async () => {
    const {rollId, results} = await startRoll(
      "! {{q0=[[0[?{Bonus|2}]]]}} {{q1=[[0[?{Edge|None,0|Good,1}]]]}} {{again=[[?{Bonus}]]}}");
    finishRoll(rollId);
    setAttrs({got: [results.q0.expression, results.q1.expression, results.again.result].join()}); });"""


def card(body):
    return f'<rolltemplate class="sheet-rolltemplate-card">{body}</rolltemplate>'


def texts(table):
    return [message.text for message in table.chat(clear=True)]


def kinds(table):
    return [problem.kind for problem in table.problems()]


@pytest.mark.parametrize(("listed", "dice"), [(True, [2, 5]), (False, [5])])
def test_w40_w41_results_with_and_without_dropped_dice(play, listed, dice):
    worker = """on("clicked:go", () => startRoll("! {{r=[[2d6kh1+1]]}} {{plain=x}}", ({rollId, results}) => {
        setAttrs({got: JSON.stringify(results)}); finishRoll(rollId); }));"""
    table = play(GO, worker, list_dropped_dice=listed)
    table.press("go", dice=[2, 5])
    [(name, result)] = json.loads(table.stored()["got"]).items()
    assert (name, result["result"], result["dice"], result["expression"]) == ("r", 6, dice, "2d6kh1+1")
    assert table.chat() == []
    assert table.chat(hidden=True)[0].dice == [2, 5]


def test_w43_an_unfinished_roll_becomes_a_bare_notice(play):
    table = play(
        GO + card("{{x}}"), 'on("clicked:go", () => startRoll("&{template:card} {{x=1}}", () => {}));'
    )
    table.press("go")
    assert (kinds(table), table.chat()) == (["unfinished-roll"], [])
    table.clear()
    table.configure(roll_timeout=20)
    table.press("go")
    table.page.wait_for_selector(".tt-notice")
    assert [message.template for message in table.chat()] == [None]
    assert kinds(table) == ["unfinished-roll"]


def test_w44_w45_w46_computed_fields_and_their_limits(play):
    body = """{{v}}|{{computed::v}}|{{computed::new}}|{{computed::late}}|
        {{#computed::v}}always{{/computed::v}}|
        {{#rollTotal() computed::v 7}}seven{{/rollTotal() computed::v 7}}"""
    filler = " ".join(f"{{{{f{number}=x}}}}" for number in range(9))
    worker = """on("clicked:go", async () => {
        const {rollId} = await startRoll("&{template:card} {{v=[[0]]}} FILLER {{late=[[0]]}}");
        finishRoll(rollId, {v: 7, new: 1, late: 2}); });""".replace("FILLER", filler)
    table = play(GO + card(body), worker)
    table.press("go")
    assert texts(table) == ["0|7||2| always| seven"]
    assert kinds(table) == ["roll", "unverified"]


@pytest.mark.parametrize(
    ("answers", "got"),
    [(["-3", "Good"], "0[-3],0[1],-3"), ([..., ...], "0[2],0[0],2"), ([4, 1], "0[4],0[1],4")],
)
def test_w47_r22_queries_in_a_hidden_roll(play, answers, got):
    table = play(GO, ASK)
    table.press("go", answers=answers)
    assert table.stored() == {"got": got}
    assert table.prompts() == [Prompt("Bonus", "2", []), Prompt("Edge", "None", ["None", "Good"])]
    assert (table.chat(), table.problems()) == ([], [])


def test_w47_a_cancelled_query_never_calls_back_and_an_unexpected_one_is_a_problem(play):
    table = play(GO, ASK)
    table.press("go", answers=[1, None])
    assert (table.stored(), table.problems()) == ({}, [])
    table.press("go")
    assert (table.stored(), kinds(table)) == ({}, ["prompt"])


def test_w49_a_chat_link_presses_an_action_with_its_payload(play):
    table = play(GO, 'on("clicked:go", e => setAttrs({payload: e.originalRollId}));')
    table.say("[Again](~Hero|go||abc)")
    table.page.get_by_role("link", name="Again").click()
    assert table.stored() == {"payload": "abc"}


def test_h21_h24_h25_h27_roll_buttons_and_calls(play):
    table = play(
        """<input type="hidden" name="attr_bonus" value="1"><fieldset class="repeating_gear">
          <input type="hidden" name="attr_power"><input type="hidden" name="attr_call">
          <button type="roll" name="roll_hit" value="[[@{power}+@{bonus}]]">Hit</button>
          <button type="roll" name="roll_drag" value="@{call}">Use</button>
          <button type="action" name="act_use" hidden></button></fieldset>""",
        """on("sheet:opened", () => setAttrs({
            "repeating_gear_-rowa_call": "%{" + getActiveCharacterId() + "|repeating_gear_-rowa_use}"}));
        on("clicked:repeating_gear:use", e => setAttrs({used: e.sourceAttribute}));""",
        stored={"repeating_gear_-RowA_power": "4"},
    )
    table.press("hit", row="-RowA")
    table.say("%{Hero|repeating_gear_$0_hit}")
    table.press("drag", row="-RowA")
    assert texts(table) == ["5", "5"]
    assert table.stored()["used"] == "repeating_gear_-rowa_use"


def test_h21_a_call_to_a_name_that_two_kinds_of_button_share_is_refused(play):
    table = play(GO + '<button type="roll" name="roll_go" value="Hello"></button>')
    table.say("%{Hero|go}")
    assert "both a roll button and an action button" in table.problems()[0].message


def test_r19_r20_r21_h11_attributes_expand_as_macro_code(play):
    table = play(stored={"hp": 3, "hp_max": 9, "nested": "[[@{hp}*2]]", "loop": "@{loop}"})
    table.say("@{Hero|hp} of @{selected|hp|max}, @{Hero|nested}")
    assert texts(table) == ["3 of 9, 6"]
    for macro in ("@{Hero|nothing}", "@{Hero|hp_max}", "@{hp}", "@{Hero|loop}", "%{Hero|nothing}"):
        table.say(macro)
    assert kinds(table) == ["attribute", "unverified", "macro", "macro", "macro"]


def test_w11_a_stored_attribute_has_a_blank_maximum(play):
    table = play(stored={"luck": 3})
    table.say("@{Hero|luck}/@{Hero|luck|max}.")
    assert (texts(table), table.problems()) == (["3/."], [])


def test_h27_a_rows_formula_is_read_in_its_own_row(play):
    table = play(stored={"rank": 1, "repeating_art_-RowA_rank": 4, "repeating_art_-RowA_sum": "@{rank}*10"})
    table.say("[[@{Hero|repeating_art_$0_sum} + @{Hero|rank}]]")
    assert (texts(table), table.problems()) == (["41"], [])


def test_r31_a_macro_reads_a_turn_by_its_name(play):
    table = play()
    table.say("[[14 &{tracker}]]")
    table.say("[[@{tracker|Hero} - 10]]")
    table.say("@{tracker|Nobody}")
    assert (texts(table)[1], kinds(table)) == ("4", ["token"])


def test_r23_the_tracker_needs_a_selected_token(play):
    table = play()
    table.say("[[1d20+2 &{tracker}]]\n[[3 &{tracker:-}]]", dice=[10])
    table.select_token(None)
    table.say("[[1 &{tracker}]]")
    assert (table.tracker(), kinds(table)) == ([Turn("Hero", 9)], ["token"])


def test_r24_r25_a_whisper_covers_one_line_and_a_field_may_hold_two(play):
    table = play(card('<div class="sheet-tint-{{tint}}">{{x}}</div>'))
    table.say("/w gm &{template:card} {{tint=red}} {{x=one\ntwo}}\n/roll 1d6+1", dice=[3])
    secret, public = table.chat()
    assert (secret.whisper, secret.template, secret.text) == (True, "card", "one\ntwo")
    assert '<div class="sheet-tint-red">' in secret.html
    assert (public.whisper, public.text) == (False, "rolling 1d6+1 = 4")


def test_r18_r26_markdown_and_reused_rolls(play):
    table = play()
    table.say("**a** *b* ``c`` <script>d</script>")
    table.say("[[1d6]] $[[0]]", dice=[4])
    marked, reused = table.chat()
    assert marked.html == "<strong>a</strong> <em>b</em> <code>c</code> "
    assert (reused.text, reused.dice) == ("4 4", [4])


def test_r26_a_templates_own_markup_takes_bold_text_and_links(play):
    table = play(card("**{{who}}:** [{{who}}](https://example.com/{{page}})"))
    table.say("&{template:card} {{who=Ann}} {{page=7}}")
    assert '<strong>Ann:</strong> <a href="https://example.com/7">Ann</a>' in table.chat()[0].html


def test_r27_r28_entities_keep_text_as_text(play):
    text = "}} [[9d9]] @{x} ?{y} %{z} *a* [b](c) <i> &amp;"
    escaped = "".join(char if char.isalnum() or char == " " else f"&#{ord(char)};" for char in text)
    table = play(card("{{x}}"))
    table.say("&{template:card} {{x=" + escaped + "}}")
    [message] = table.chat(clear=True)
    assert (message.text, message.fields, message.dice, table.problems()) == (text, {"x": text}, [], [])
    table.say("?{Outer|A,?{Inner&#124;1&#125;|B,2}", answers=["A", "deep"])
    assert texts(table) == ["deep"]


def test_r4_to_r10_sections_and_helpers(play):
    shown = ["r", "rollWasCrit() r", "rollTotal() r 7", "rollGreater() r 6", "rollBetween() r 7 9"]
    shown += ["^rollLess() r 7", "rollGreater() r other"]
    hidden = ["empty", "^missing", "rollWasFumble() r", "rollGreater() r 7", "rollTotal() text 7"]
    body = "".join(f"{{{{#{tag}}}}}<p>{tag}</p>{{{{/{tag}}}}}" for tag in shown + hidden)
    body += "{{^missing}}<p>absent</p>{{/missing}}"
    body += "{{#allprops() r empty}}<p>{{key}}:{{value}}</p>{{/allprops() r empty}}"
    table = play(card(body))
    table.say("&{template:card} {{r=[[1d6+1]]}} {{empty=}} {{text=7}} {{other=[[2]]}}", dice=[6])
    assert texts(table)[0].split("\n\n") == [*shown, "absent", "text:7", "other:2"]


def test_r1_r2_r10_templates_must_be_written_exactly(play):
    table = play(card("{{#a}}{{/b}}") + "<rolltemplate class='sheet-rolltemplate-quoted'></rolltemplate>")
    table.problems(clear=True)
    table.say("&{template:card} {{a=1}}\n&{template:quoted} {{a=1}}\n&{template:default} {{name=N}} {{a=1}}")
    assert kinds(table) == ["template", "template"]
    assert texts(table)[-1].split() == ["N", "a", "1"]


def test_the_speaker_of_a_sheets_message_is_the_player(play):
    table = play('<button type="roll" name="roll_wave" value="@{character_name} waves">Wave</button>')
    table.press("wave")
    assert [(message.speaker, message.text) for message in table.chat()] == [("You", "Hero waves")]
