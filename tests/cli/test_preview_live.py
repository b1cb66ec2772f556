"""The real command and a real browser, through a contributor's edits."""

import re
import signal
import subprocess
import sys

import pytest
from playwright.sync_api import expect

BASE = """format: 1
name: Base
version: "1"
attributes:
  might: {label: Might, type: integer, default: 2}
  power: {label: Power, formula: might * 2}
"""
HOUSE = """format: 1
name: House
version: "1"
extends: ../base
book:
  chapters:
    lore: {label: Lore, file: lore.md}
"""
LORE = "A long road.\n\n" * 150


@pytest.fixture(autouse=True)
def patience():
    """A build shares the cores with other tests."""
    expect.set_options(timeout=30_000)
    yield
    expect.set_options(timeout=None)


def save(path, text):
    """As many editors do: write beside the file, then rename."""
    path.parent.mkdir(exist_ok=True)
    draft = path.with_suffix(".tmp")
    draft.write_text(text, encoding="utf-8")
    draft.replace(path)


@pytest.fixture
def preview(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEPRESS_TABLES", str(tmp_path / "tables"))
    save(
        tmp_path / "base/system.yaml", BASE.replace("might * 2", "mihgt * 2").replace("Power", "<i>Power</i>")
    )
    save(tmp_path / "house/system.yaml", HOUSE)
    save(tmp_path / "house/lore.md", LORE)
    command = [sys.executable, "-m", "rulepress", "preview", "house", "--no-open"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=tmp_path, encoding="utf-8", **pipes) as process:
        yield process
        process.kill()


def test_edit_reload_error_and_recovery(browser, preview, tmp_path):
    rules = tmp_path / "base/system.yaml"
    with browser.new_context(
        viewport={"width": 1480, "height": 900}, permissions=["clipboard-read", "clipboard-write"]
    ) as context:
        page = context.new_page()
        page.goto(re.search(r"http\S+", preview.stdout.readline())[0])
        sheet, book = page.frame_locator("#sheet"), page.frame_locator("#book")
        errors = page.locator("#faults .tt-error")
        power = sheet.locator("input[name=attr_power]:visible").first

        # It starts broken, in the system that it extends.
        expect(errors).to_contain_text(re.compile(r"system.yaml:6:.*<i>Power</i>.*Fix:.*might", re.S))
        save(rules, BASE)
        expect(power).to_have_value("4")
        sheet.locator("input[name=attr_might]:visible").fill("5")
        page.keyboard.press("Enter")
        save(rules, BASE.replace("* 2", "* 3"))
        expect(power).to_have_value("15")

        # A new file breaks it, and deleting that file mends it.
        save(tmp_path / "house/more.yaml", "atributes: {}")
        expect(errors).to_contain_text("more.yaml:1:1")
        expect(power).to_have_value("15")
        (tmp_path / "house/more.yaml").unlink()
        expect(errors).to_have_count(0)

        page.reload()
        expect(power).to_have_value("15")
        page.get_by_text("Stored attributes").click()
        expect(page.locator("#stored")).to_contain_text("might5")

        page.get_by_role("link", name="Handbook").click()
        expect(book.locator("main")).to_contain_text("A long road.")
        book.locator("html").evaluate(
            "async (root) => { await document.fonts.ready; root.scrollTo({top: 900, behavior: 'instant'}); }"
        )
        save(tmp_path / "house/lore.md", LORE + "The end.")
        expect(book.locator("main")).to_contain_text("The end.")
        assert book.locator("html").evaluate("root => root.scrollTop") == 900
        save(tmp_path / "house/lore.md", LORE + "The very end.")
        expect(book.locator("main")).to_contain_text("The very end.")

        # The sheet reloads even while the book is in view.
        save(rules, BASE.replace("* 2", "* 4"))
        expect(sheet.locator("input[name=attr_power]").first).to_have_value("20")

        page.get_by_role("link", name="Install").click()
        page.get_by_role("button", name="Copy for GMBinder").click()
        expect(page.get_by_role("button", name="Copied for GMBinder")).to_be_visible()
        assert "The very end." in page.evaluate("navigator.clipboard.readText()")

        if sys.platform != "win32":  # where Ctrl+C cannot be sent to one process
            preview.send_signal(signal.SIGINT)
            assert "Traceback" not in preview.communicate(timeout=20)[1]
            assert preview.returncode == 0
            expect(page.locator("#build-state")).to_have_text("The preview has stopped")


def test_saving_a_stylesheet_restyles_the_sheet(browser, preview, tmp_path):
    own = tmp_path / "base/own.css"
    save(own, ".rp-game { color: #010203 }")
    save(tmp_path / "base/system.yaml", BASE + "theme: {stylesheet: own.css}")
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(re.search(r"http\S+", preview.stdout.readline())[0])
        title = page.frame_locator("#sheet").locator(".rp-game")
        expect(title).to_have_css("color", "rgb(1, 2, 3)")
        save(own, ".rp-game { color: #040506 }")
        expect(title).to_have_css("color", "rgb(4, 5, 6)")
        save(own, "\n.parent { color: red }")
        expect(page.locator("#faults .tt-error")).to_contain_text("own.css:2:2")
