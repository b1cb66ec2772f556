"""Plays play.html with a finger: from a file, at 360 px, with the network off."""

import io
from pathlib import Path

from pypdf import PdfReader

from rulepress.publish import built_files

SKIRMISH = Path(__file__).parent / "systems" / "skirmish"
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True, "offline": True}


def publish(system, folder):
    path = folder / "play.html"
    path.write_bytes(built_files(system)["play.html"])
    return path


class Phone:
    def __init__(self, context, path):
        self.page = context.new_page()
        self.page.set_default_timeout(60_000)
        self.page.goto(path.as_uri())

    def field(self, name):
        return self.page.locator(f"#sheet [name='attr_{name}']:visible").first

    def __getitem__(self, name):
        return self.field(name).input_value()

    def type(self, **values):
        for name, text in values.items():
            self.field(name).fill(str(text))
            self.field(name).blur()

    def tap(self, *labels):
        """Each is a button of the top dialog, or else of the page."""
        for label in labels:
            dialogs = self.page.locator("dialog[open]")
            within = dialogs.last if dialogs.count() else self.page
            within.get_by_role("button", name=label, exact=True).last.tap()

    def press(self, action):
        self.page.locator(f"#sheet button[name$='{action}']:visible").first.tap()

    def new_character(self, name, **values):
        self.tap("Characters", "New character")
        self.type(character_name=name, **values)

    def open(self, name):
        self.page.locator("#strip button", has_text=name).tap()

    def pick(self, name):
        self.page.locator("#question :is(button, label)", has_text=name).tap()

    def names(self):
        return self.page.locator("#character-list bdi").all_text_contents()

    def in_list(self, name, label):
        self.page.locator("#characters li", has_text=name).get_by_role("button", name=label).first.tap()

    def use_real_dice(self):
        self.tap("More")
        self.page.get_by_label("I roll real dice").tap()
        self.tap("Close")

    def throw(self, *faces):
        for box, face in zip(self.page.locator("#question input").all(), faces, strict=True):
            box.fill(str(face))
        self.tap("OK")

    def paste(self, text):
        """Imports the text, and gives the page's report."""
        self.tap("Characters")
        self.page.locator("#pasted").fill(text)
        self.tap("Import")
        report = self.page.locator("#import-report").inner_text()
        self.tap("Close")
        return report

    def download(self, label):
        with self.page.expect_download() as started:
            self.tap(label)
        return Path(started.value.path()).read_text("utf-8")

    def printed(self, paper="Letter"):
        """The text of each page."""
        pdf = PdfReader(io.BytesIO(self.page.pdf(format=paper)))
        return [" ".join(page.extract_text().split()) for page in pdf.pages]
