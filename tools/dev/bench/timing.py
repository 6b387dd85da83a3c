"""What the benchmarks of the Python package share: their input, Rust's rate on it, and tables."""

import argparse
import re
import resource
import subprocess
import tempfile
import time
import timeit
from collections.abc import Callable
from pathlib import Path

PASSES = 4


def arguments(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("text", type=Path, help="some megabytes of English prose")
    parser.add_argument("--command", default="target/release/wsd-query", help="a release build of wsd-query")
    return parser


def paragraphs(path: Path) -> list[str]:
    """The documents to tag, each on one line."""
    parts = re.split(r"\n\s*\n", path.read_text(encoding="utf-8-sig"))
    return [" ".join(part.split()) for part in parts if part.strip()]


def count_tokens(texts: list[str]) -> int:
    """Words and punctuation marks, counted alike for every system."""
    return sum(len(re.findall(r"\w+(?:[-'’]\w+)*|[^\w\s]", text)) for text in texts)


def cpu_seconds() -> float:
    """The processor time of this process and of the children that it has waited for."""
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def fastest(*tasks: Callable[[], object], clock: Callable[[], float] = cpu_seconds) -> list[float]:
    """Each task's best seconds. They take turns, so that a change in the machine's load meets them all."""
    rounds = [[timeit.timeit(task, "gc.enable()", clock, number=1) for task in tasks] for _ in range(PASSES)]
    return [min(times) for times in zip(*rounds, strict=True)]


def rust(command: str, index: Path, texts: list[str], *more: str) -> Callable[[], object]:
    """A task that tags the texts with the command, on one thread and in its cheapest format."""
    lines = tempfile.NamedTemporaryFile()  # noqa: SIM115 (it lives as long as the task)
    lines.write("\n".join(texts).encode())
    lines.flush()
    options = ["--index", str(index), "--input-format=lines", "--format=keys", "--threads=1", *more]
    return lambda: subprocess.run(
        [command, "tag", "--input", lines.name, *options],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        check=True,
    )


def start_table(title: str, *headings: str) -> None:
    print(f"\n### {title}\n\n| {' | '.join(headings)} |\n|---|{'--:|' * (len(headings) - 1)}")


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def rate(value: float) -> str:
    """A rate to three significant digits."""
    return f"{float(f'{value:.3g}'):,.0f}"
