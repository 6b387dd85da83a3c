"""Ctrl-C stops long calls. Each would take many minutes, so one that is deaf fails by the process's time-out."""

import subprocess
import sys

import pytest

SETUP = """
import os, signal, sys, threading, wsd_query
engine = wsd_query.Engine()
text = "Run, make, take, give, set, play, cut and break the line, point, head and case. " * 200
slow = {"method": "paths", "rank": "betweenness", "max_length": 8}
signal.signal(signal.SIGALRM, signal.default_int_handler)
"""


def output_of(script, *arguments):
    command = [sys.executable, "-c", SETUP + script, *arguments]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, timeout=120).stdout


@pytest.mark.parametrize(
    "call",
    [
        "engine.similarities([('break', 'cut')] * 4000, 'walk')",
        "engine.tag(text, **slow)",
        "engine.tag_columns([text] * 4, threads=2, **slow)",
        "engine.tag_batch([text], threads=1, **slow)",
        "engine.tag_tokens([text.replace(',', '').split()[:40]] * 200, **slow)",
        "engine.explain(text, **slow)",
    ],
)
def test_a_call_stops_and_the_engine_goes_on(engine, call):
    script = f"""
signal.setitimer(signal.ITIMER_REAL, 0.3)
try:
    {call}
except KeyboardInterrupt:
    print(engine.tag("geese")[0].lemma, engine.similarity("dog", "cat"))
"""
    assert output_of(script) == "goose 0.2\n"


def test_a_build_stops_and_writes_nothing(engine, tmp_path):
    script = """
class InterruptingStream:
    def write(self, step):
        signal.raise_signal(signal.SIGINT)
    def flush(self):
        pass

signal.signal(signal.SIGINT, signal.default_int_handler)
threads = len(os.listdir("/proc/self/task"))
sys.stderr = InterruptingStream()
try:
    wsd_query.build(sys.argv[1])
except KeyboardInterrupt:
    while len(os.listdir("/proc/self/task")) > threads:
        threading.Event().wait(0.05)
    print("stopped")
"""
    if sys.platform != "linux":
        pytest.skip("it counts threads through /proc")
    assert output_of(script, tmp_path / "a.wsd") == "stopped\n"
    assert list(tmp_path.iterdir()) == []
