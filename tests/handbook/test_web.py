from bs4 import BeautifulSoup

from rulepress.handbook.build import build_handbook
from rulepress.loader.load import load_system
from rulepress.loader.source.files import find_system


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
    html = build_handbook(load_system(find_system("instinct")))["handbook.html"]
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
