"""The file that keeps a table, and who may write to it."""

import json
from http.client import HTTPConnection

import pytest

from rulepress.preview.table_file import TableFile
from rulepress.tabletop.kept_table import Request


def ask(file, tab, **request):
    return file.answer(Request(file.game, tab, **request))


def test_two_previews_of_one_game_take_turns(new_game):
    folder = new_game().folder
    one, other = TableFile(folder), TableFile(folder)
    ask(one, "a", take=True)
    ask(one, "a", table={"name": "Ash \ud800"})
    assert ask(other, "b", take=True)["table"] == {"name": "Ash \ud800"}
    assert ask(one, "a", table={"name": "Stale"}) is None
    assert ask(one, "c", take=True)["table"] == {"name": "Ash \ud800"}


def test_another_games_page_cannot_save(new_game):
    file = TableFile(new_game().folder)
    assert file.answer(Request("another", "a", table={"name": "Ash"})) is None
    assert not file.path.exists()


@pytest.mark.parametrize("text", [b"", b'{"table": {"cut', b"[]", b"\xff\xfe\x00"])
def test_a_damaged_file_is_set_aside(new_game, text):
    file = TableFile(new_game().folder)
    file.path.parent.mkdir()
    file.path.write_bytes(text)
    answer = ask(file, "a", take=True)
    aside = file.path.with_suffix(".damaged")
    assert (answer["table"], aside.read_bytes()) == (None, text)
    assert str(aside) in answer["trouble"]


@pytest.mark.parametrize(
    ("headers", "body", "status"),
    [
        ({}, None, 200),
        ({"Origin": "null"}, None, 403),
        ({"Origin": "http://elsewhere.invalid"}, None, 403),
        ({"Host": "elsewhere.invalid", "Origin": "http://elsewhere.invalid"}, None, 403),
        ({"Content-Length": "60000000"}, None, 413),
        ({}, "{", 400),
        ({}, '{"tab": 1}', 400),
    ],
)
def test_only_the_page_itself_may_save(game, headers, body, status):
    table = game.server.table
    connection = HTTPConnection("127.0.0.1", game.port)
    body = body or json.dumps({"game": table.game, "tab": "a", "table": {}})
    connection.request("POST", "/table.json", body, {"Origin": game.server.url.strip("/"), **headers})
    assert connection.getresponse().status == status
    connection.close()
    assert table.path.exists() == (status == 200)
