import json
import re

import pytest
from bs4 import BeautifulSoup

# Roll20's CSS filter (C3), with the older copy's `script` (C4) and the suspects of C6.
REJECTED_CSS = re.compile(
    r"eval|cookie|behaviou?r|expression|moz-binding|script|@charset|@import|\b(window|parent|this)\b"
    r"|data:\w|<|\\|&|/\*|\*\*|position: *fixed|[^\t\n -~]",
    re.IGNORECASE,
)
KEPT_TAGS = set("div span h1 h2 label input textarea select option button fieldset details summary".split())  # noqa: SIM905

AWKWARD = """
name: "Medieval <b>«Quest»</b> 🐉"
theme: {heading_font: MedievalSharp, body_font: Patrick Hand}
attributes:
  description: {type: text, label: "@{hp} {{x}} </div><script>", default: 'say "hi" & EVAL'}
  story: {type: text, multiline: true, default: "one\\n  two </textarea>"}
  retrieval: {type: choice, options: {window: "<i>this</i>", parent: Cookie}}
"""


def soup(files):
    return BeautifulSoup(files["sheet.html"], "html.parser")


def named(root, name):
    return root.select(f':is(input, select, textarea)[name="attr_{name}"]')


def captions(root, selector):
    return [each.get_text() for each in root.select(selector)]


@pytest.fixture(params=["tiny", "rich"])
def files(request, built):
    return built(request.param)


@pytest.fixture
def rich(built):
    return soup(built("rich"))


def test_only_tags_that_roll20_keeps_are_used_and_no_ids(files):
    page = soup(files)
    assert {tag.name for tag in page.find_all()} <= KEPT_TAGS | {"p", "b", "rolltemplate", "script"}
    assert not page.select("[id], [disabled], [style]")


def test_one_worker_block_ends_the_file(files):
    assert files["sheet.html"].count("<script") == 1
    assert files["sheet.html"].endswith(
        f'<script type="text/worker">\n{files["worker.js"].rstrip()}\n</script>\n'
    )


def test_every_control_has_a_name_for_screen_readers(files):
    for control in soup(files).select('input:not([type="hidden"]), select, textarea, button'):
        words = control.find_parent("label") if control.get("type") == "radio" else control
        assert control.get("aria-label") or words.get_text().strip(), control


def test_every_span_has_an_input_behind_it(rich):
    for span in rich.select("span[name]"):
        assert named(span.find_parent("fieldset") or rich, span["name"].removeprefix("attr_")), span


def test_no_row_field_shares_a_name_with_an_attribute(rich):
    in_rows = {each["name"] for each in rich.select("fieldset [name]")}
    on_top = {each["name"] for each in rich.select("[name]") if not each.find_parent("fieldset")}
    assert in_rows and not in_rows & on_top


def test_fields_hold_their_defaults(rich):
    assert named(rich, "might")[0].attrs.items() >= {"value": "2", "placeholder": "2"}.items()
    assert named(rich, "guard")[0].attrs.items() >= {"value": "12", "readonly": ""}.items()
    assert named(rich, "health_max")[0]["value"] == "10"
    assert named(rich, "power")[0]["value"] == "4"
    assert named(rich, "gritty")[0].has_attr("checked")


def test_following_fields_start_blank(rich):
    assert [named(rich, name)[0]["value"] for name in ("health", "pace", "charges")] == ["", "", ""]
    (blank,) = named(rich, "rival")[0].select("[selected]")
    assert blank["value"] == "" and blank.has_attr("hidden")
    assert not named(rich, "patron")[0].select_one('[value=""]').has_attr("hidden")


def test_what_the_layout_leaves_out_is_still_declared(rich):
    assert named(rich, "secret_luck")[0].attrs.items() >= {"type": "hidden", "value": "7"}.items()
    assert named(rich.select_one(".repeating_debts"), "owed")[0]["value"] == "5"
    for name in ("rp_version", "rp_follow", "rp_filled", "rp_undo", "rp_call_initiative"):
        assert [each["value"] for each in named(rich, name)] == [""]
    for section in rich.select("fieldset"):
        assert named(section, "rp_row_follow") and named(section, "rp_row_order")


def test_tooltips_come_from_the_formulas(rich):
    def tip(name):
        return named(rich, name)[0].find_parent(title=True)["title"]

    assert tip("guard") == "Guard = 10 + Might total\nWhat a foe must roll to hit you."
    assert "follows its maximum" in tip("health")
    assert tip("pace").startswith("Pace follows the School’s Pace.")


def test_an_action_shown_twice_has_one_handle(rich):
    assert len(rich.select('button[type="action"][name="act_initiative"]')) == 2
    (handle,) = rich.select('button[type="roll"][name="roll_initiative-macro"]')
    assert handle["value"] == "@{rp_call_initiative}"
    assert named(rich.select_one(".repeating_spellbook"), "rp_call_cast")


def test_a_form_stands_beside_its_button(rich):
    form = rich.select_one('[name="act_take-hit"]').find_parent(class_="rp-form")
    assert named(form, "take_hit_harm")[0]["value"] == "1"
    assert captions(named(form, "take_hit_source")[0], "option") == ["Flame", "Tide", "Storm"]


def test_a_second_copy_of_segments_is_a_select(rich):
    assert [each.get("type", each.name) for each in named(rich, "stance")] == ["radio"] * 3 + ["select"]


def test_omitted_settings_get_a_tab_and_user_options(built, rich):
    assert captions(rich, ".rp-tab") == ["Play", "Gear", "Mount", "Settings"]
    assert named(rich.select_one(".rp-page-4"), "tempo")
    manifest = json.loads(built("rich")["sheet.json"])
    gritty, tempo = manifest["useroptions"]
    assert manifest["legacy"] is False
    assert (gritty["type"], gritty["checked"]) == ("checkbox", "checked")
    assert (tempo["options"], tempo["default"]) == (["Slow|slow", "Brisk|brisk"], "slow")


def test_a_small_system_shows_everything_on_one_page(built):
    page = soup(built("tiny"))
    shown = {each["name"] for each in page.select('[name]:not([type="hidden"])')}
    shown = {name for name in shown if not re.match("attr_rp_|act_rp-", name)}
    fields = ("character_name", "level", "might", "motto", "hp", "hp_max", "load")
    row = ("title", "weight", "count", "burden")
    assert shown == {"act_strike", *(f"attr_{name}" for name in fields + row)}
    assert "Tiny Quest 1.0" in page.select_one(".rp-footer").get_text()


def test_a_big_system_gets_tabs(build_yaml):
    numbers = "".join(f"  stat_{n}: {{type: integer}}\n" for n in range(30))
    files = build_yaml(
        f"name: Big\nattributes:\n{numbers}  diary: {{type: text, multiline: true}}\n"
        "lists: {pack: {fields: {weight: {type: number}}}}\nsettings: {gritty: {type: boolean}}"
    )
    assert captions(soup(files), ".rp-tab") == ["Main", "Pack", "Notes", "Settings"]


def test_content_stays_text(build_yaml):
    files = build_yaml(AWKWARD)
    page = soup(files)
    assert page.h1.get_text() == "Medieval <b>«Quest»</b> 🐉"
    assert named(page, "description")[0]["value"] == 'say "hi" & EVAL'
    assert named(page, "description")[0]["aria-label"] == "@{hp} {{x}} </div><script>"
    assert named(page, "story")[0].get_text() == "one\n  two </textarea>"
    assert captions(named(page, "retrieval")[0], "option") == ["<i>this</i>", "Cookie"]
    assert all(text.isascii() for text in files.values())
    assert "eval" not in files["sheet.html"].lower()
    assert not re.search(r"@\{hp|\{\{x", files["sheet.html"].partition("<script")[0])


def test_the_css_passes_the_filter_whatever_the_content_says(build_yaml, built):
    awkward = build_yaml(AWKWARD)["sheet.css"]
    assert '"Patrick Hand"' in awkward
    assert not REJECTED_CSS.search(awkward + built("rich")["sheet.css"])


def test_card_rules_are_flat_and_literal(files):
    rules = [line for line in files["sheet.css"].splitlines() if "sheet-rp-" in line]
    assert rules and all(rule.startswith(".sheet-rolltemplate-rulepress") for rule in rules)
    assert not any("var(" in rule or "," in rule.partition("{")[0] for rule in rules)


def test_the_card_has_a_line_for_the_longest_action(built):
    card = str(soup(built("tiny")).rolltemplate)
    assert "{{v3}}" in card and "{{computed::cv3}}" in card and "{{v4}}" not in card
