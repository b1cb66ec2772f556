import os
import sys

import pytest

from rulepress.cli import background
from rulepress.cli.background import in_background
from rulepress.system.problems import ContentError, Place, Problem, Source

FAULT = Problem(Place(Source("book.md", "one\ntwo"), 2, 3), "unknown name `x`", "check it")


@pytest.fixture(params=["forked", "serial"])
def forked(request, monkeypatch):
    if request.param == "forked" and sys.platform != "linux":
        pytest.skip("only Linux forks")
    monkeypatch.setattr(background.threading, "active_count", lambda: 1 if request.param == "forked" else 2)
    return request.param == "forked"


def test_a_long_answer_comes_back_whole(forked):
    with in_background(lambda: (os.getpid(), "é" * 500_000)) as result:
        worker, text = result()
    assert (worker != os.getpid()) == forked
    assert text == "é" * 500_000


@pytest.mark.parametrize("error", [ContentError([FAULT]), KeyError("lost")])
def test_an_error_comes_back_the_same(forked, error, capfd):
    def work():
        raise error

    with in_background(work) as result, pytest.raises(type(error)) as raised:
        result()
    assert str(raised.value) == str(error)
    assert capfd.readouterr().err == ""


def test_work_is_done_here_if_the_other_process_dies(forked):
    here = os.getpid()
    with in_background(lambda: "done" if os.getpid() == here else os._exit(1)) as result:
        assert result() == "done"
