from functools import cache
from pathlib import Path

import pytest

from rulepress.loader.load import load_system
from rulepress.sheet.build import build_sheet

SYSTEMS = Path(__file__).parent / "systems"


@pytest.fixture(scope="session")
def built():
    """The files of a system in tests/sheet/systems."""
    return cache(lambda name: build_sheet(load_system(str(SYSTEMS / name))))


@pytest.fixture
def build_yaml(tmp_path):
    def build(text):
        (tmp_path / "system.yaml").write_text(f"format: 1\nversion: '1'\n{text}", encoding="utf-8")
        return build_sheet(load_system(str(tmp_path)))

    return build
