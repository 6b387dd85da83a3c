import re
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


@pytest.fixture(scope="session")
def run_examples(root):
    """Runs the Python on a page of the manual, with a real path in place of the one that it shows."""

    def run(page, shown, path, **names):
        for block in re.findall(r"```python\n(.*?)```", (root / "docs" / page).read_text(), re.DOTALL):
            exec(block.replace(shown, str(path)), names)  # noqa: S102
        return names

    return run
