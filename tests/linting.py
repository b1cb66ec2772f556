"""Small sheets for the linter's tests."""

from rulepress.lint import lint_sheet

FIELDS = """<input type="number" name="attr_a" value="0"><input type="number" name="attr_b" value="0">
<fieldset class="repeating_gear"><input type="number" name="attr_kg" value="0"></fieldset>
"""
CARD = '<rolltemplate class="sheet-rolltemplate-card">{}</rolltemplate>'


def worker(code):
    return f'<script type="text/worker">{code}</script>'


def on_a(code):
    return worker(f'on("change:a", async (event) => {{ {code} }});')


def roll(macro):
    return f'<button type="roll" name="roll_x" value="{macro}"></button>'


def in_row(html):
    return f'<fieldset class="repeating_pets">{html}</fieldset>'


def lint(folder, html="", css="", **beside):
    files = {"sheet.html": FIELDS + html, "sheet.css": css} | {
        f"{name}.json": text for name, text in beside.items()
    }
    for name, text in files.items():
        (folder / name).write_bytes(text.encode())
    return [(each.rule, each.level) for each in lint_sheet(folder / "sheet.html")]
