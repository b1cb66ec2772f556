"""Takes out each passage that has a gap, where nothing true could be printed."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import replace

from rulepress.handbook import document as doc
from rulepress.handbook.content.faults import GAP
from rulepress.handbook.content.links import slug

SENTENCE_END = re.compile(r"(?:(?<=[.!?])|(?<=[.!?][”’)]))(?=\s|$)|(?<=[。！？])")


def has_gap(parts: Iterable[doc.Part]) -> bool:
    def words(part: doc.Part) -> str:
        return part.target if isinstance(part, doc.Reference) else getattr(part, "text", "")

    return any(GAP in words(part) for part in doc.walk(parts))


def _sentences(runs: doc.Runs) -> Iterator[list[doc.Run]]:
    sentence: list[doc.Run] = []
    for run in runs:
        if not isinstance(run, doc.Text):
            sentence.append(run)
            continue
        *ended, rest = SENTENCE_END.split(run.text)
        for words in ended:
            yield [*sentence, doc.Text(words)]
            sentence = []
        sentence.append(doc.Text(rest))
    yield sentence


def _whole_sentences(runs: doc.Runs) -> doc.Runs:
    if not has_gap(runs):
        return runs
    kept = tuple(run for sentence in _sentences(runs) if not has_gap(sentence) for run in sentence)
    # A bold lead-in says nothing without what it led to.
    says_something = any(isinstance(run, doc.Text) and run.text.strip() for run in kept)
    return kept if says_something else ()


def without_gaps(blocks: doc.Blocks) -> doc.Blocks:
    """A sentence, table row or stat goes by itself. A heading takes its section, and a title its box."""
    kept: list[doc.Block] = []
    lost_level = 0
    for block in blocks:
        if isinstance(block, doc.Heading) and (not lost_level or block.level <= lost_level):
            lost_level = block.level if has_gap(block.runs) else 0
        if not lost_level and (left := _what_is_left(block) if has_gap([block]) else block):
            kept.append(left)
    return tuple(kept)


def _what_is_left(block: doc.Block) -> doc.Block | None:
    match block:
        case doc.Paragraph(runs) if runs := _whole_sentences(runs):
            return doc.Paragraph(runs)
        case doc.ItemList(items) if items := tuple(filter(None, map(without_gaps, items))):
            return replace(block, items=items)
        case doc.Table(head, rows, _, title) if not has_gap(sum(head, title)):
            rows = tuple(row for row in rows if not has_gap(sum(row, ())))
            return replace(block, rows=rows) if rows else None
        case doc.Box("note" | "ruling", title, inside) if not has_gap(title):
            inside = without_gaps(inside)
            return replace(block, blocks=inside) if inside else None
        case doc.StatBlock(title, subtitle, stats, inside) if not has_gap(title):
            stats = tuple(pair for pair in stats if not has_gap(sum(pair, ())))
            subtitle = () if has_gap(subtitle) else subtitle
            return replace(block, subtitle=subtitle, stats=stats, blocks=without_gaps(inside))
        case doc.Wide(inside) if inside := without_gaps(inside):
            return doc.Wide(inside)
    return None


def lost_targets(before: Iterable[doc.Anchor], after: Iterable[doc.Anchor]) -> Mapping[str, str]:
    """The label for each name that only the passages taken out answered to."""
    kept = {name for anchor in after for name in anchor.names}
    return {name: anchor.label for anchor in before for name in map(slug, anchor.names) if name not in kept}
