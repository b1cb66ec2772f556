"""Runs axe-core on a page or frame."""

from axe_playwright_python.base import AXE_SCRIPT


def faults(frame, selector):
    """What axe-core finds, poor contrast included."""
    if not frame.evaluate("'axe' in window"):
        frame.evaluate(AXE_SCRIPT)
    report = frame.evaluate("selector => axe.run(selector, {resultTypes: ['violations']})", selector)
    assert any(rule["id"] == "color-contrast" for rule in report["passes"])
    return [(rule["id"], node["html"]) for rule in report["violations"] for node in rule["nodes"]]
