"""Runs the manual's console examples, and the recipes' Python, a section at a time in a folder of its own."""

import doctest
import os
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def sections():
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]:
        # The package's own tests run the Python of the other pages.
        kinds = "console|pycon" if page.name == "recipes.md" else "console"
        for section in page.read_text().split("\n## "):
            if blocks := re.findall(rf"^```({kinds})\n(.*?)^```", section, re.MULTILINE | re.DOTALL):
                yield pytest.param(blocks, id=f"{page.name}: {section.splitlines()[0]}")


def check_console(block):
    examples = re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]
    assert examples
    for command, expected in (example.split("\n", 1) for example in examples):
        if "wsd-eval/" in command:
            data = os.environ.get("WSD_DATA") or pytest.skip("WSD_DATA is not set")
            command = command.replace("wsd-eval/", f"'{data}'/wsd-eval/")
        command = command.replace("cargo run --release --", "wsd-query")
        done = subprocess.run(
            command, check=False, shell=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
        pattern = re.escape(expected.rstrip()).replace("…", ".*")
        assert re.fullmatch(pattern, done.stdout.rstrip()), f"$ {command}\n{done.stdout}"
        assert (done.returncode != 0) == expected.startswith("error:")


# The server has compiled the default index, whose progress would count as output.
@pytest.mark.parametrize("blocks", list(sections()))
def test_examples(blocks, server, installed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for kind, block in blocks:
        if kind == "console":
            check_console(block)
            continue
        source = block.replace("http://localhost:8080", server.url)
        examples = doctest.DocTestParser().get_doctest(source, names, "recipes.md", None, 0)
        result = doctest.DocTestRunner(optionflags=FLAGS).run(examples, clear_globs=False)
        assert result.attempted > 0 and result.failed == 0
        names = examples.globs
