from functools import cache
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from rulepress.handbook.build import build_handbook
from rulepress.loader.load import load_system
from rulepress.loader.source.files import find_system

TABLE_FAULTS = (Path(__file__).parent / "table_faults.js").read_text(encoding="utf-8")


def test_the_index_is_sorted_by_letter_and_leads_to_each_place(book):
    files = book(
        "{{ term('Zeal') }} {{ term('Épée') }} {{ term('<ewer>') }} {{ term('Elm') }}",
        "{{ index('Zeal') }}{{ index('10 feet') }}",
    )
    page = BeautifulSoup(files["handbook.html"], "html.parser")
    index = page.find(id="_index")
    assert [each.text for each in index.select("h2")] == ["#", "E", "Z"]
    assert [each.text for each in index.select("li > a")] == ["10 feet", "Elm", "Épée", "<ewer>", "Zeal"]
    places = [page.find(id=link["href"][1:]) for link in index.select("li")[-1].select("a")]
    assert [each.find_parent("section").h1.text[-6:] for each in places] == ["Part 1", "Part 2"]


def test_a_whole_book_fits_a_phone_with_its_own_fonts_and_no_network(browser):
    html = web_page("instinct")
    with browser.new_page(viewport={"width": 360, "height": 700}, offline=True) as page:
        fetched = []
        page.on("request", lambda request: fetched.append(request.url))
        page.set_content(html)
        loaded = (
            "document.fonts.ready.then(all => [...all].filter(f => f.status == 'loaded').map(f => f.family))"
        )
        assert set(page.evaluate(loaded)) == {"Bebas Neue", "Crimson Text"}
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        assert page.locator(".rp-chart tbody td").count() == 18 * 18
        assert page.locator(".rp-chart").evaluate("chart => chart.scrollWidth <= chart.clientWidth")
        assert [url for url in fetched if not url.startswith("data:")] == []


def test_a_table_can_stay_out_of_the_index(book):
    assert 'id="_index"' in book("{{ table('spells') }}")["handbook.html"]
    assert 'id="_index"' not in book("{{ table('spells', index=false) }}")["handbook.html"]


@cache
def web_page(name):
    return build_handbook(load_system(find_system(name)))["handbook.html"]


def faults_of_tables(page, width):
    page.set_viewport_size({"width": width, "height": 640})
    return page.evaluate(TABLE_FAULTS)


@pytest.mark.parametrize("name", ["instinct", "ptr-gear", "explorer"])
def test_every_table_is_whole_on_any_screen(browser, name):
    with browser.new_page() as page:
        page.set_content(web_page(name))
        assert page.locator("table").count() > 5
        for width in (320, 390, 600, 900):
            assert faults_of_tables(page, width) == []


def test_a_broad_table_becomes_cards_only_where_it_must(browser, book):
    rows = "\n".join("|" + f" {cell} |" * 7 for cell in ["Backpack", "---", "Something"])
    with browser.new_page() as page:
        page.set_content(book(rows)["handbook.html"])
        for width, has_header in [(1280, True), (320, False)]:
            assert faults_of_tables(page, width) == []
            assert page.locator("th").last.is_visible() == has_header
        page.add_style_tag(
            content="td:before { display: none } td:last-child { margin-left: 400px !important }"
        )
        assert {fault for fault, _ in faults_of_tables(page, 320)} >= {"unnamed", "cut off"}


def test_an_index_link_into_a_long_table_shows_the_row_and_its_header(browser, book):
    rows = "\n".join(f"| {{{{ term('Row{n}') }}}} | {n} |" for n in range(90))
    on_top = """(cell) => {
        const { x, y, width, height } = cell.getBoundingClientRect();
        return cell.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }"""
    with browser.new_page(viewport={"width": 320, "height": 640}) as page:
        page.set_content(book(f"| Name | Cost |\n|---|---|\n{rows}")["handbook.html"])
        page.locator("#_index").get_by_text("Row50").click()
        assert page.get_by_role("cell", name="Row50").evaluate(on_top)
        assert page.locator("th").first.evaluate(on_top)


def test_search_works_offline_from_a_file(browser, book, tmp_path):
    prose = (
        "An épée is light.\n\n"
        + "Filler.\n\n" * 80
        + "## Blades\n\n{% call stat_block('Épée') %}Sharp <img src=x>.{% endcall %}\n\n"
        + "Ёжик ダイス\n\n{{ table('spells', ['name', 'cost', 'die']) }}"
    )
    file = tmp_path / "handbook.html"
    file.write_text(book(prose)["handbook.html"], encoding="utf-8")
    with browser.new_page(viewport={"width": 320, "height": 640}, offline=True) as page:
        page.goto(file.as_uri())

        def found(words):
            page.get_by_role("searchbox").fill(words)
            return [each.split("\n") for each in page.locator("dialog li").all_inner_texts()]

        page.locator(".rp-jump").get_by_text("Search").click()
        assert found("3d6 flood") == [["Part 1 › Blades", "Flood · 4 · 3d6"]]
        assert len(found("ежик")) == len(found("だいす")) == 1
        assert found("(.*") == []
        assert page.get_by_role("status").inner_text() == "Found: 0"
        assert found("EPEE") == [
            ["Part 1 › Blades", "Épée Sharp <img src=x>."],
            ["Part 1", "An épée is light."],
        ]
        page.keyboard.press("Enter")
        assert not page.locator("dialog").is_visible()
        assert 0 <= page.locator(".rp-stat-block").bounding_box()["y"] < 640
