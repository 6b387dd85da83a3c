from pathlib import Path

import pytest
import wsd_query

ROOT = Path(__file__).parents[3]


@pytest.fixture(scope="session")
def engine():
    return wsd_query.Engine()


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture
def tiny_index(tmp_path):
    return wsd_query.build(tmp_path / "tiny.wsd", ROOT / "wsd-index/tests/tiny", small=True, quiet=True)
