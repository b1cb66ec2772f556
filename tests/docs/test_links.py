"""Every link among the docs leads to a file, and to a heading if it names one."""

import re
from pathlib import Path
from urllib.parse import urlsplit

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
PAGES = [*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")]


def links(page):
    tokens = (each for block in MarkdownIt().parse(page.read_text("utf-8")) for each in block.children or ())
    return [urlsplit(found) for each in tokens if (found := each.attrGet("href") or each.attrGet("src"))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def test_links_lead_somewhere_and_each_page_and_picture_has_one():
    broken, reached = [], set()
    for page in PAGES:
        for link in (each for each in links(page) if not each.scheme):
            target = (page.parent / link.path).resolve() if link.path else page
            reached.add(target)
            if not target.exists() or (link.fragment and link.fragment not in anchors(target)):
                broken.append(f"{page.name}: {link.geturl()}")
    assert broken == []
    assert {each.resolve() for each in (ROOT / "docs").rglob("*.*")} - reached == set()
