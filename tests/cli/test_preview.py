import socket
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from authoring import TINY_QUEST, write_system


@pytest.fixture
def visit(run, monkeypatch):
    """Previews with a stand-in for the browser, which fetches one file and presses Ctrl+C."""

    def interrupt(*watched):
        raise KeyboardInterrupt

    def preview(*args, file="sheet.html", display=True):
        fetched = []

        def browse(url):
            connection = HTTPConnection(urlsplit(url).netloc)
            connection.request("GET", f"/built/{file}")
            fetched.append(connection.getresponse().read().decode("utf-8"))
            connection.close()

        monkeypatch.setattr("webbrowser.open", browse)
        monkeypatch.setattr("rulepress.cli.preview._has_display", lambda: display)
        monkeypatch.setattr("rulepress.preview.watching._wait_for_change", interrupt)
        assert "http://127.0.0.1:" in run("preview", *args).stdout
        return fetched

    return preview


def test_a_system_is_built_and_served(visit):
    [page] = visit(TINY_QUEST)
    assert 'name="attr_might"' in page


def test_any_sheet_is_served_with_its_stylesheet(visit):
    Path("Mine.html").write_text("<p>Hello</p>", encoding="utf-8")
    Path("Mine.css").write_text("p { color: red }", encoding="utf-8")
    assert visit("Mine.html", file="sheet.css") == ["p { color: red }"]


def test_no_browser_opens_when_unwanted_or_without_a_display(visit):
    assert visit(TINY_QUEST, "--no-open") == visit(TINY_QUEST, display=False) == []


def test_a_missing_sheet(run):
    assert "does not exist" in run("preview", "none.html", status=2).stderr


def test_a_port_in_use(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("preview", TINY_QUEST, "--port", taken.getsockname()[1], status=1)
    assert "Try another --port." in result.stderr


@pytest.mark.parametrize(
    "name",
    [
        "more.yml",
        "wares.tsv",
        "wares.xlsx",
        "more.yaml.txt",
        "more.YML.txt",
        "~more.yaml",
        "released.json",
        "released_rules.json",
    ],
)
def test_each_kind_of_file_is_watched(run, monkeypatch, name):
    game = write_system(Path("game"), "")
    saves = iter([lambda: (game / name).write_bytes(b"[")])
    builds = []

    def events(*folders, **options):
        for save in saves:
            save()
            yield {"a change"}
        raise KeyboardInterrupt

    monkeypatch.setattr("watchfiles.watch", events)
    monkeypatch.setattr("rulepress.preview.previews.SystemPreview._load", lambda self: builds.append(self))
    run("preview", game, "--no-open")
    assert len(builds) == 2
