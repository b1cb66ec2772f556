"""Runs axe-core on a page or frame."""

from axe_playwright_python.base import AXE_SCRIPT


def faults(frame, selector, contrast_only=False):
    """What axe-core finds, poor contrast included."""
    if not frame.evaluate("'axe' in window"):
        frame.evaluate(AXE_SCRIPT)
    options = {"resultTypes": ["violations"]} | ({"runOnly": ["color-contrast"]} if contrast_only else {})
    report = frame.evaluate("([selector, options]) => axe.run(selector, options)", [selector, options])
    assert any(rule["id"] == "color-contrast" for rule in report["passes"])
    return [(rule["id"], node["html"]) for rule in report["violations"] for node in rule["nodes"]]
