"""The server under wrk, with one sentence a request. Both share the machine's cores."""

import json
import os
import subprocess
from pathlib import Path
from typing import NamedTuple

from ..timing import rate, row, start_table
from .interfaces import Http
from .programs import Programs
from .workload import Workload

ROUND_SECONDS = 10


class Round(NamedTuple):
    requests: int
    seconds: float
    median: float
    high: float
    errors: int


def wrk(port: str, bodies: Path, connections: int, pause_ms: int) -> Round:
    script = Path(__file__).with_name("load.lua")
    command = [
        "wrk",
        "-t1",
        f"-c{connections}",
        f"-d{ROUND_SECONDS}",
        f"-s{script}",
        f"http://127.0.0.1:{port}/tag",
    ]
    settings = {"BODIES": str(bodies), "PAUSE_MS": str(pause_ms)}
    output = subprocess.check_output(command, env=os.environ | settings, text=True)
    return Round(*json.loads(output.splitlines()[-1]))


def report(programs: Programs, workload: Workload, total: int) -> None:
    bodies = programs.folder / "bodies.txt"
    sentences = workload.requests["sentence"].read_text(encoding="utf-8").split("\n")[:-1]
    bodies.write_text("".join(json.dumps({"text": sentence}) + "\n" for sentence in sentences))
    headings = [
        "requests",
        "per second",
        "median, ms",
        "99th percentile, ms",
        "errors",
        "then MB beyond the index",
    ]
    start_table("The server under wrk", "load", *headings)
    with Http([], programs).serving() as (port, status):

        def show(name: str, rounds: list[Round]) -> None:
            requests, seconds = sum(own.requests for own in rounds), sum(own.seconds for own in rounds)
            worst = [f"{max(own.median for own in rounds):.2f}", f"{max(own.high for own in rounds):.2f}"]
            megabytes = int(status.read_text().split("RssAnon:")[1].split()[0]) * 1024 / 1e6
            errors = sum(own.errors for own in rounds)
            row(name, f"{requests:,}", rate(requests / seconds), *worst, str(errors), f"{megabytes:.1f}")

        show("32 connections", [wrk(port, bodies, 32, 0)])
        show("9 connections that pause for 3 ms", [wrk(port, bodies, 9, 3)])
        rounds: list[Round] = []
        while sum(own.requests for own in rounds) < total:
            rounds.append(wrk(port, bodies, 32, 0))
        if rounds:
            show("32 connections, with the worst round's times", rounds)
