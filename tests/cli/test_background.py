import os
import subprocess
import sys
import time
from functools import partial

import psutil
import pytest

from rulepress.cli import background as module
from rulepress.cli.background import background
from rulepress.system.problems import ContentError, Place, Problem, Source

FAULT = Problem(Place(Source("book.md", "one\ntwo"), 2, 3), "unknown name `x`", "check it")
PROCESS_ID = "__import__('os').getpid()"


@pytest.fixture(params=["forked", "spawned"])
def second_core(request, monkeypatch):
    """Windows and macOS spawn, as Linux does beside a thread."""
    monkeypatch.setattr(module, "_can_fork", lambda: request.param == "forked" and sys.platform == "linux")
    with background() as started:
        yield started


def test_a_long_answer_comes_back_whole_from_another_process(second_core):
    worker, text = second_core.start(eval, f"{PROCESS_ID}, 'é' * 500_000")()
    assert worker != os.getpid()
    assert text == "é" * 500_000


@pytest.mark.parametrize("error", [ContentError([FAULT]), KeyError("lost")])
def test_an_error_comes_back_the_same(second_core, error, capfd):
    with pytest.raises(type(error)) as raised:
        second_core.start(partial(exec, "raise error"), {"error": error})()
    assert str(raised.value) == str(error)
    assert capfd.readouterr().err == ""


def test_work_is_done_here_if_the_other_process_dies(second_core):
    work = f"'done' if {PROCESS_ID} == {os.getpid()} else __import__('os')._exit(1)"
    assert second_core.start(eval, work)() == "done"
    assert second_core.start(eval, work)() == "done"


def test_work_is_done_here_if_no_process_can_start(monkeypatch):
    def refuse(*_):
        raise OSError

    monkeypatch.setattr(module, "ProcessPoolExecutor", refuse)
    with background() as second_core:
        assert second_core.start(eval, PROCESS_ID)() == os.getpid()


def test_ctrl_c_does_not_wait_for_the_other_process():
    with pytest.raises(KeyboardInterrupt), background() as second_core:
        other = psutil.Process(second_core.start(eval, PROCESS_ID)())
        second_core.start(time.sleep, 3600)
        time.sleep(0.1)
        raise KeyboardInterrupt
    assert not is_alive(other)


def test_the_other_process_ends_when_the_first_is_killed():
    program = f"""
from rulepress.cli.background import background
with background() as second_core:
    print(second_core.start(eval, {PROCESS_ID!r})(), flush=True)
    input()
"""
    with subprocess.Popen(
        [sys.executable, "-c", program], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as first:
        other = psutil.Process(int(first.stdout.readline()))
        first.kill()
    deadline = time.monotonic() + 30
    while is_alive(other) and time.monotonic() < deadline:
        time.sleep(0.02)
    assert not is_alive(other)


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
