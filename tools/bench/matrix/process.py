"""The time and memory that a process takes."""

import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

Arguments = Sequence[str | Path]


class Usage(NamedTuple):
    seconds: float
    megabytes: float
    output: str


class Throughput(NamedTuple):
    rate: float
    megabytes: float


def check(done: subprocess.CompletedProcess[str]) -> None:
    """A batch of look-ups fails if any word is unknown, and running text has many."""
    if done.returncode and "no answer for" not in done.stderr[-200:]:
        raise SystemExit(f"{done.args} failed: {done.stderr[-2000:]}")


def seconds_of(command: Arguments, any_status: bool = False) -> float:
    start = time.perf_counter()
    done = subprocess.run(command, check=False, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    seconds = time.perf_counter() - start
    if not any_status:
        check(done)
    return seconds


def run(command: Arguments, keep_output: bool = False) -> Usage:
    """Runs it under GNU time. A child of ours would start with our own peak memory as its own."""
    with tempfile.NamedTemporaryFile("r") as report:
        timed = ["time", "--format=%M", f"--output={report.name}", *command]
        start = time.perf_counter()
        output = subprocess.PIPE if keep_output else subprocess.DEVNULL
        done = subprocess.run(timed, check=False, stdout=output, stderr=subprocess.PIPE, text=True)
        check(done)
        return Usage(time.perf_counter() - start, int(report.read().split()[-1]) * 1024 / 1e6, done.stdout)


def as_much_as_fits(
    seconds: float, available: int, attempt: Callable[[int], tuple[int, Usage]], start_up: float = 0
) -> Throughput:
    """The rate of a program that cannot be stopped midway, on as many items as it does in about `seconds`.

    `attempt` runs it on so many, and returns their number of words.
    """
    count = 1
    while True:
        words, usage = attempt(count)
        if count == available or usage.seconds - start_up > seconds / 2:
            return Throughput(words / (usage.seconds - start_up), usage.megabytes)
        count = min(available, max(count + 1, int(count * min(30, 0.9 * seconds / usage.seconds))))
