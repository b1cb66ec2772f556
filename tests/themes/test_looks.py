"""Each look in a browser, with an author's pictures, icons and rules."""

import re
from functools import cache
from pathlib import Path

import pytest
from msgspec.structs import replace

from accessibility import faults
from authoring import DOCS, write_system
from rulepress import load_system
from rulepress.model.icons import ICONS
from rulepress.model.styling import DEFAULT_LOOK, LOOK_COLOURS
from rulepress.sheet.build import build_sheet
from rulepress.tabletop.driver import open_tabletop

SAMPLER = Path(__file__).parent / "sampler"
OTHER_LOOKS = [look for look in LOOK_COLOURS if look != DEFAULT_LOOK]
GARISH = ("#ffee00", "#777777", "#101010")
HEIGHTS = """() => [...document.querySelectorAll('.rp-top, .rp-tabs, .rp-section, .rp-row')]
    .map(each => [each.className, each.getBoundingClientRect().height])"""
STICKING_OUT = """() => [...document.querySelectorAll('.rp-sheet, .rp-sheet *')].filter(each => {
    const frame = each.parentElement.closest('.rp-section, .rp-sheet, .charsheet').getBoundingClientRect();
    return each.checkVisibility() && each.getBoundingClientRect().right > frame.right + 1;
}).map(each => each.outerHTML.slice(0, 120))"""


@cache
def sampler(look, colours=None, font=""):
    system = load_system(SAMPLER)
    primary, accent, paper = colours or LOOK_COLOURS[look]
    theme = replace(system.theme, look=look, primary=primary, accent=accent, paper=paper)
    return build_sheet(replace(system, theme=replace(theme, heading_font=font, body_font=font)))


@pytest.fixture(scope="module")
def shared_table(browser):
    with open_tabletop(browser, sampler(DEFAULT_LOOK)) as table:
        table.page.route(re.compile("^https:"), lambda route: route.fulfill(status=404))
        yield table


@pytest.fixture
def show(shared_table):
    """Opens a character who has a row in each list, and has posted cards."""

    def open_sheet(files, played=True):
        table = shared_table
        table.load(files)
        table.set_dark(False)
        table.set_width(900)
        table.clear()
        table.new_character(name="Ash")
        if played:
            table.add_row("repeating_gear")
            table.add_row("repeating_spells")
            table.type("burning", True)
            for faces in ([6, 6, 1], [5, 2, 1], [4, 2, 1], [1, 1, 1]):
                table.press("dare", dice=faces)
        return table

    yield open_sheet
    assert shared_table.problems() == []


def style(locator, name, part=None):
    return locator.first.evaluate("(each, [name, part]) => getComputedStyle(each, part)[name]", [name, part])


@pytest.mark.parametrize("garish", [False, True])
@pytest.mark.parametrize("look", OTHER_LOOKS)
def test_axe_finds_no_fault_in_either_mode(show, look, garish):
    files = sampler(look, GARISH if garish else None)
    # Axe passes over text that has a pattern behind it, so the patterns are taken away.
    plain = ".rp-sheet, .rp-sheet * { background-image: none !important }"
    table = show({**files, "sheet.css": files["sheet.css"] + plain})
    for dark in (False, True):
        table.set_dark(dark)
        assert faults(table.sheet, ".rp-sheet") + faults(table.page, ".sheet-rp-card") == [], dark


@pytest.mark.parametrize("look", OTHER_LOOKS)
def test_a_look_fits_and_is_no_taller_than_the_default(show, look):
    heights = {}
    for each in (DEFAULT_LOOK, look):
        table = show(sampler(each, font="Arial"))  # the machine's other fonts would decide where lines break
        for width in (400, 640, 900):
            table.set_width(width)
            heights[each, width] = table.sheet.evaluate(HEIGHTS)
            assert table.sheet.evaluate(STICKING_OUT) == []
    for width in (400, 640, 900):
        pairs = zip(heights[look, width], heights[DEFAULT_LOOK, width], strict=True)
        assert [(ours, usual) for ours, usual in pairs if ours[1] > usual[1] + 0.5] == [], width


def test_no_two_looks_have_the_same_shapes_and_type(show):
    sections, cards = set(), set()
    for look in LOOK_COLOURS:
        table = show(sampler(look, GARISH))
        section, card = table.sheet.locator(".rp-section"), table.page.locator(".sheet-rp-card")
        sections.add(tuple(style(section, name) for name in ("borderRadius", "borderWidth")))
        cards.add(tuple(style(card, name) for name in ("borderRadius", "borderWidth")))
    assert len(sections) == len(cards) == len(LOOK_COLOURS)


def test_an_authors_plain_rule_outweighs_ours_and_roll20s(show, tmp_path):
    own = """
        span { box-shadow: none }
        button { padding: 11px }
        .rp-id-burning { background: #010203 }
        .sheet-darkmode .rp-id-burning { background: #040506 }
        .sheet-rp-head { background: #070809 }
        .sheet-darkmode .sheet-rp-head { background: #0a0b0c }
    """
    text = f"extends: '{SAMPLER}'\ntheme: {{look: comic, stylesheet: own.css}}"
    table = show(build_sheet(load_system(write_system(tmp_path, text, {"own.css": own}))))
    chip, head = table.sheet.locator(".rp-id-burning"), table.page.locator(".sheet-rp-head")
    assert style(table.sheet.locator(".rp-handle"), "padding") == "11px"
    assert style(table.sheet.locator(".rp-tab-name"), "boxShadow") == "none"
    assert [style(each, "backgroundColor") for each in (chip, head)] == ["rgb(1, 2, 3)", "rgb(7, 8, 9)"]
    table.set_dark(True)
    assert [style(each, "backgroundColor") for each in (chip, head)] == ["rgb(4, 5, 6)", "rgb(10, 11, 12)"]


@pytest.mark.parametrize("look", LOOK_COLOURS)
def test_no_rule_of_a_card_is_heavier_than_an_authors(look):
    heads = re.findall(r"^(\.sheet-rolltemplate-[^{]*)", sampler(look)["sheet.css"], re.M)
    weights = [len(re.findall(r"[.:\[]", each)) for head in heads for each in head.split(",")]
    assert 0 < max(weights) < 8


def test_every_icon_is_drawn_and_none_makes_its_field_taller(show, tmp_path):
    icons = {**{f"has_{name}": name for name in ICONS}, "symbol": "☠", "plain": ""}
    fields = "".join(f"  {key}: {{type: boolean, icon: '{icon}'}}\n" for key, icon in icons.items())
    table = show(build_sheet(load_system(write_system(tmp_path, f"attributes:\n{fields}"))), played=False)
    captions = {key: table.sheet.locator(f".rp-id-{key} > .rp-caption") for key in icons}
    shapes = {style(captions[f"has_{name}"], "clipPath", "::before") for name in ICONS}
    assert len(shapes - {"none"}) == len(ICONS)
    assert "☠" in style(captions["symbol"], "content", "::before")
    assert style(captions["plain"], "content", "::before") == "none"
    assert len({each.bounding_box()["height"] for each in captions.values()}) == 1


@pytest.mark.parametrize("look", LOOK_COLOURS)
def test_no_text_lies_on_the_background_picture(show, tmp_path, look):
    pictures = "logo: 'https://pictures.invalid/logo.png', background: 'https://pictures.invalid/paper.png'"
    text = f"extends: '{SAMPLER}'\ntheme: {{look: {look}, {pictures}}}"
    table = show(build_sheet(load_system(write_system(tmp_path, text))))
    assert "logo.png" in style(table.sheet.locator(".rp-banner"), "backgroundImage", "::after")
    assert "paper.png" in style(table.sheet.locator(".rp-sheet"), "backgroundImage")
    bare = """() => [...document.querySelectorAll('.rp-sheet *')].filter(each => {
        if (each.children.length || !each.textContent.trim() || !each.checkVisibility()) return false;
        while (getComputedStyle(each).backgroundColor.startsWith('rgba')) each = each.parentElement;
        return each.matches('.rp-sheet');
    }).map(each => each.textContent)"""
    assert table.sheet.evaluate(bare) == []


def test_each_documented_class_variable_icon_and_look_is_real(show):
    page = (DOCS / "writing/themes.md").read_text("utf-8")
    table = show(sampler(DEFAULT_LOOK))
    listed = page.partition("### Class names")[2]
    classes = set(re.findall(r"`(\.[a-z0-9-]+)`", listed))
    assert len(classes) > 40
    frames = {name: table.page if name.startswith(".sheet-") else table.sheet for name in classes}
    assert [name for name, frame in frames.items() if not frame.locator(name).count()] == []
    variables = re.findall(r"`(--rp-[a-z-]+)`", listed)
    assert variables
    assert [name for name in variables if f"{name}:" not in sampler(DEFAULT_LOOK)["sheet.css"]] == []
    assert [name for name in (*ICONS, *LOOK_COLOURS) if f"`{name}`" not in page] == []


def test_the_examples_in_the_docs_make_a_game(tmp_path):
    blocks = re.findall(r"^```(\w+)\n(.*?)^```", (DOCS / "writing/themes.md").read_text("utf-8"), re.M | re.S)
    [own] = [text for language, text in blocks if language == "css"]
    for text in (text for language, text in blocks if language == "yaml"):
        assert load_system(write_system(tmp_path, text, {"style.css": own})).warnings == ()
