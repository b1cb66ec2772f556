"""The system as the sheet's worker sees it."""

from __future__ import annotations

from rulepress.sheet.arrange import arrange
from rulepress.system.model import System


def with_display_fields(system: System) -> System:
    """A copy with one derived `rp_` field for each thing on the page that changes with a formula."""
    return arrange(system).system
