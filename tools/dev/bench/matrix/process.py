"""The time and memory that a process takes."""

import os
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


def timed(command: Arguments, keep_output: bool = False, any_status: bool = False) -> tuple[float, str]:
    """Its seconds and output. Errors go to a file, as a reader of a pipe would hold up a batch with many misses."""
    output = subprocess.PIPE if keep_output else subprocess.DEVNULL
    with tempfile.TemporaryFile() as errors:
        start = time.perf_counter()
        done = subprocess.run(command, check=False, stdout=output, stderr=errors, text=True)
        seconds = time.perf_counter() - start
        errors.seek(max(0, errors.seek(0, os.SEEK_END) - 2000))
        last = errors.read().decode(errors="replace")
    # A batch of look-ups fails if any word is unknown, and running text has many.
    if done.returncode and not any_status and "no answer for" not in last[-200:]:
        raise SystemExit(f"{command} failed: {last}")
    return seconds, done.stdout


def seconds_of(command: Arguments, any_status: bool = False) -> float:
    return timed(command, any_status=any_status)[0]


def run(command: Arguments, keep_output: bool = False) -> Usage:
    """Runs it under GNU time. A child of ours would start with our own peak memory as its own."""
    with tempfile.NamedTemporaryFile("r") as report:
        seconds, output = timed(["time", "--format=%M", f"--output={report.name}", *command], keep_output)
        return Usage(seconds, int(report.read().split()[-1]) * 1024 / 1e6, output)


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
