"""What a theme, an icon and an author's stylesheet put in the CSS, and their faults."""

import json

import pytest
from click.testing import CliRunner

from authoring import faults_of, write_system
from rulepress import load_system
from rulepress.cli import rulepress
from rulepress.loader.source.schema import schema_text
from rulepress.model.styling import LOOK_COLOURS
from rulepress.sheet.build import build_sheet
from rulepress.sheet.theming.looks import LOOKS

OWN = "theme: {stylesheet: own.css}"
ROOT = ".ui-dialog .charsheet div.rp-sheet:not(#rp)"


def css_of(folder, text, files=None):
    return build_sheet(load_system(write_system(folder, text, files)))["sheet.css"]


def warnings_of(folder, text, files=None):
    warnings = load_system(write_system(folder, text, files)).warnings
    return [f"{each.place.line}:{each.place.column} {each.message}" for each in warnings]


def test_the_schema_the_model_and_the_sheet_know_the_same_looks():
    named = json.loads(schema_text())["properties"]["theme"]["properties"]["look"]["enum"]
    assert named == list(LOOK_COLOURS) == list(LOOKS)


def test_a_look_brings_colours_that_the_theme_may_replace(tmp_path):
    theme = load_system(write_system(tmp_path, 'theme: {look: ink, accent: "#00AA00"}')).theme
    assert (theme.primary, theme.accent, theme.paper) == ("#1a1a1a", "#00aa00", "#ffffff")


def test_a_misspelt_look(tmp_path):
    assert faults_of(tmp_path, "theme: {look: parchmant}") == [
        "system.yaml:1:15 `look` cannot be `parchmant` | did you mean `parchment`?"
    ]


def test_each_bundled_game_has_a_look_of_its_own_and_fetches_nothing():
    games = [load_system(name) for name in ("instinct", "explorer", "ptr-gear")]
    assert len({game.theme.look for game in games} | {"rounded"}) == 4
    assert not any("url(" in build_sheet(game)["sheet.css"] for game in games)


@pytest.mark.parametrize("look", LOOKS)
def test_a_theme_with_everything_passes_lint(tmp_path, look):
    text = f"""
        theme:
          look: {look}
          heading_font: Zilla Slab
          web_fonts: true
          logo: https://example.com/logo.png?size=2&v=1
          background: https://example.com/paper.jpg
          stylesheet: own.css
        attributes:
          hidden: {{type: boolean, icon: eye}}
          doomed: {{type: boolean, icon: "☠"}}
          wet: {{type: boolean, icon: "https://example.com/wet.png"}}
    """
    own = "/* Uses this <file> for behaviour. */ .rp-heading, .sheet-rp-title { color: red }"
    game, out = write_system(tmp_path / "game", text, {"own.css": own}), tmp_path / "out"
    built = CliRunner().invoke(rulepress, ["build", str(game), "--out", str(out)])
    assert built.exit_code == 0, built.output
    [page] = out.rglob("sheet.html")
    linted = CliRunner().invoke(rulepress, ["lint", str(page)])
    assert (linted.exit_code, "warning:" in linted.output) == (0, False), linted.output
    css = page.with_suffix(".css").read_text("utf-8")
    assert 'url("https://example.com/logo.png?size=2&v=1")' in css
    assert 'content: "☠"' in css


@pytest.mark.parametrize(
    ("address", "fault"),
    [
        ("http://example.com/a.png", "1:15 `http://example.com/a.png` is not the https address"),
        ("logo.png", "1:15 `logo.png` is not the https address"),
        ("https://me@example.com/a.png", "is not the https address"),
        ('https://example.com/a");}', "1:37 an address cannot hold '\"' | write %22 in its place"),
        ("https://example.com/a b.png", "an address cannot hold ' ' | write %20"),
        ("https://example.com/a/*.png", "an address cannot hold '*'"),
        ("https://example.com/é.png", "write %C3%A9"),
        ("https://example.com/medieval.png", "1:40 'eval' makes Roll20 throw the whole stylesheet away"),
        ("https://example.com/" + "a" * 2000, "an address may have 2,000 characters"),
    ],
    ids=lambda value: value[:30],
)
def test_a_faulty_address(tmp_path, address, fault):
    [found] = faults_of(tmp_path, f"theme: {{logo: '{address}'}}")
    assert fault in found


def test_an_address_that_is_only_suspected_is_a_warning(tmp_path):
    assert warnings_of(tmp_path, "theme: {background: https://example.com/a.webp}") == [
        "1:42 `.webp` has been blamed for Roll20 throwing a stylesheet away"
    ]


@pytest.mark.parametrize(
    ("fonts", "families"),
    [
        ("heading_font: Zilla Slab, body_font: Lato, web_fonts: true", "Zilla+Slab|Lato"),
        ("heading_font: Lato, body_font: Lato, web_fonts: true", "Lato"),
        ("heading_font: Candal, body_font: Lato, web_fonts: true", "Lato"),
        ("body_font: Lato, web_fonts: [Cinzel]", "Cinzel"),
    ],
)
def test_web_fonts_are_imported_on_the_first_line(tmp_path, fonts, families):
    first = css_of(tmp_path, f"theme: {{{fonts}}}").splitlines()[0]
    assert first == f"@import url('https://fonts.googleapis.com/css?family={families}&display=swap');"


def test_no_font_is_imported_unasked(tmp_path):
    assert "@import" not in css_of(tmp_path, "theme: {body_font: Lato}")


@pytest.mark.parametrize(
    ("fonts", "fault"),
    [
        ("web_fonts: true", "1:20 the theme names no font to load"),
        ("web_fonts: [MedievalSharp]", "1:21 the sheet cannot use MedievalSharp"),
        ('web_fonts: ["a\');"]', "1:21 an item of `web_fonts` cannot be"),
    ],
)
def test_faulty_web_fonts(tmp_path, fonts, fault):
    [found] = faults_of(tmp_path, f"theme: {{{fonts}}}")
    assert fault in found


def test_a_member_of_a_family_takes_its_icon_from_its_entry(tmp_path):
    text = """
        tables:
          woes: {columns: {name: text, icon: text}, rows: {burnt: {icon: flame}, lost: {icon: "?"}, sad: {}}}
        attributes:
          has: {each: woe in woes, id: "{woe}", type: boolean, icon: "{woe.icon}"}
    """
    attributes = load_system(write_system(tmp_path, text)).attributes
    assert [attributes[name].icon for name in ("burnt", "lost", "sad")] == ["flame", "?", ""]


@pytest.mark.parametrize(
    ("icon", "fault"),
    [
        ("flam", "there is no icon called `flam` | did you mean `flame`?"),
        ("🔥", "Roll20 cannot save a sheet"),
        ("×", "xd7' makes Roll20 throw the whole stylesheet away"),
        ('"', "'\"' cannot be an icon"),
        ("/*", "'/*' cannot be an icon"),
        ("fire.png", "`fire.png` is not the https address of a picture"),
    ],
)
def test_a_faulty_icon(tmp_path, icon, fault):
    [found] = faults_of(tmp_path, f"attributes: {{hot: {{type: boolean, icon: '{icon}'}}}}")
    assert found.startswith("system.yaml:1:41 ")
    assert fault in found


@pytest.mark.parametrize(
    "text",
    [
        "attributes: {medieval: {type: boolean, icon: star}}",
        "lists: {medieval: {fields: {old: {type: boolean, icon: star}}}}",
    ],
)
def test_an_id_that_would_void_the_stylesheet_gets_no_icon(tmp_path, text):
    [warning] = warnings_of(tmp_path, text)
    assert "gets no icon" in warning
    assert "eval" not in css_of(tmp_path, text)


@pytest.mark.parametrize(
    ("written", "made"),
    [
        (".rp-row,\nh2 {\n  color: red;\n}", f"{ROOT} .rp-row, {ROOT} h2 {{ color: red; }}"),
        (":root { --rp-ink: red }", f"{ROOT} {{ --rp-ink: red }}"),
        (".rp-sheet > p { top: 0 }", f"{ROOT} > p {{ top: 0 }}"),
        (".sheet-darkmode p { top: 0 }", f"body.sheet-darkmode {ROOT} p {{ top: 0 }}"),
        ("@media (max-width: 5px) { p { top: 0 } }", f"@media (max-width: 5px) {{ {ROOT} p {{ top: 0 }} }}"),
        ("@keyframes glow { to { top: 0 } }", "@keyframes glow { to { top: 0 } }"),
        ("p { &:hover { content: 'a  &' } }", f'{ROOT} p {{ &:hover {{ content: "a  &" }} }}'),
    ],
)
def test_an_authors_rules_come_last_and_stay_inside_the_sheet(tmp_path, written, made):
    assert css_of(tmp_path, OWN, {"own.css": written}).splitlines()[-1] == made


@pytest.mark.parametrize(
    ("written", "fault"),
    [
        ("p { top: 0 }\np { scroll-behavior: auto }", "2:12 'behavior' makes Roll20 throw the whole"),
        ("/* one\ntwo */ .parent { top: 0 }", "2:9 'parent' makes"),
        ('p { content: "/* this */" }', "1:18 'this' makes"),
        ('p { content: "\\25cf" }', "1:15 '//2' makes Roll20 throw the whole stylesheet away | type the"),
        ('p { content: "ev\\\nal" }', "1:1 'eval' makes"),
        ('p { content: "🔥" }', "1:15 Roll20 cannot save"),
        ('p { content: "/*" }', "1:1 Roll20 would take the `/*`"),
        ("@media (width < 5px) { p { top: 0 } }", "1:15 '<' makes"),
        ("@import url('https://example.com/a.css');", "1:1 '@import' makes"),
        ("@font-face { font-family: A }", "1:1 a sheet's stylesheet cannot have this @font-face"),
        ("p { background: url(paper.png) }", "1:17 Roll20 cannot fetch `paper.png`"),
        ("p { background: url('http://example.com/a.png') }", "1:21 Roll20 cannot fetch"),
        ("p { background: url(data:image/png,a) }", "1:21 'data:i' makes"),
        ("p { top: 0 }\nh2 { top: 0\nb { top: 0 }", "2:1 this rule is never finished"),
        ("p { top: 0 } }", "1:14 this is not CSS"),
        ('p { content: "a\n}', "1:14 this is not CSS"),
        ("p { top 0; }", "1:10 this is not a declaration"),
        ("p { top: 0\n left: 0 }", "1:5 `top` runs into the next declaration"),
        ("p, { top: 0 }", "1:1 a selector is missing"),
        (".charsheet p { top: 0 }", "1:1 `.charsheet` is outside the sheet"),
        (".sheet-rp-title { color: var(--rp-ink) }", "1:26 the sheet's variables do not reach chat"),
        ("@media print { .sheet-rp-card { top: 0 } }", "1:16 a rule for cards cannot be nested"),
        (".sheet-rp-card :is(b, i) { top: 0 }", "1:1 Roll20 splits a card's selector"),
        ("p { top: " + "(" * 5000 + ")" * 5000 + " }", "1:69 brackets may be nested 60 deep"),
        ("p { top: 0 }" * 20_000, "1:1 a stylesheet may have 200,000 characters"),
    ],
    ids=lambda value: value[:30],
)
def test_a_fault_in_a_stylesheet_has_its_place(tmp_path, written, fault):
    found = faults_of(tmp_path, OWN, {"own.css": written})
    assert any(each.startswith(f"own.css:{fault}") for each in found), found


def test_a_misspelt_id_in_a_stylesheet_is_a_warning(tmp_path):
    text = f"{OWN}\nattributes: {{stress: {{type: integer}}}}"
    own = ".rp-id-stress { top: 0 }\n.rp-id-stres { top: 0 }"
    assert warnings_of(tmp_path, text, {"own.css": own}) == ["2:2 nothing has the id `stres`"]


@pytest.mark.parametrize("name", ["none.css", "../outside.css"])
def test_a_stylesheet_must_be_in_the_folder(tmp_path, name):
    (tmp_path / "outside.css").write_text("p { top: 0 }", encoding="utf-8")
    [found] = faults_of(tmp_path / "game", f"theme: {{stylesheet: {name}}}")
    assert found == f"system.yaml:1:21 the system's folder has no CSS file `{name}`"


@pytest.mark.parametrize(
    ("rules", "tops"),
    [("", ["1px"]), (OWN, ["1px", "2px"]), (f"{OWN}\nremove: [theme.stylesheet]", ["2px"])],
)
def test_house_rules_add_their_stylesheet_to_the_games(tmp_path, rules, tops):
    write_system(tmp_path / "game", OWN, {"own.css": "p { top: 1px }"})
    css = css_of(tmp_path / "house", f"extends: ../game\n{rules}", {"own.css": "p { top: 2px }"})
    assert [line.split()[-2] for line in css.splitlines() if line.startswith(ROOT)] == tops


def test_house_rules_take_a_picture_away_with_a_blank(tmp_path):
    write_system(tmp_path / "game", "theme: {logo: 'https://example.com/a.png'}")
    assert "url(" not in css_of(tmp_path / "house", "extends: ../game\ntheme: {logo: ''}")
