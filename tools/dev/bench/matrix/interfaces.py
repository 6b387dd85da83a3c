"""The ways of calling a feature on a request.

A request is a text. `lookup` and `lemma` take each of its words, and `wup` and `path` each with *bank*.
`examples` is `tag` with the table that `BENCH_EXAMPLES` names.
"""

import itertools
import subprocess
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .process import Arguments, Throughput, Usage, as_much_as_fits, run, seconds_of
from .programs import Programs
from .workload import Workload


class Interface(ABC):
    @abstractmethod
    def latencies(self, feature: str, requests: Path, seconds: float) -> list[float]:
        """The time of each request in turn, until `seconds` have passed since the first answer."""

    @abstractmethod
    def throughput(self, feature: str, workload: Workload, seconds: float) -> Throughput:
        """Words a second over all the documents, or as many as `seconds` allow."""

    def first_answer(self, feature: str, requests: Path) -> float:
        return self.latencies(feature, requests, 0)[0]

    def by_requests(self, feature: str, workload: Workload, seconds: float, megabytes: float) -> Throughput:
        times = self.latencies(feature, workload.requests["document"], seconds)
        return Throughput(workload.words_in(len(times)) / sum(times), megabytes)


class Driver(Interface):
    """A program that takes FEATURE FILE SECONDS, and prints the seconds of each request."""

    def __init__(self, command: Arguments, programs: Programs) -> None:
        self.command, self.programs = command, programs

    def drive(self, feature: str, requests: Path, seconds: float) -> Usage:
        return run([*self.command, feature, requests, str(seconds)], keep_output=True)

    def latencies(self, feature: str, requests: Path, seconds: float) -> list[float]:
        return [float(line) for line in self.drive(feature, requests, seconds).output.split()]

    def throughput(self, feature: str, workload: Workload, seconds: float) -> Throughput:
        usage = self.drive(feature, workload.requests["document"], seconds)
        # The first document bears the loading of a peer's data.
        times = [float(line) for line in usage.output.split()][1:]
        return Throughput(
            (workload.words_in(len(times) + 1) - workload.words_in(1)) / sum(times), usage.megabytes
        )

    def first_answer(self, feature: str, requests: Path) -> float:
        return self.drive(feature, requests, 0).seconds


class Http(Driver):
    """One client on one connection. The memory is the server's."""

    @contextmanager
    def serving(self) -> Iterator[tuple[str, Path]]:
        command: Arguments = [self.programs.query, "serve", "--port=0", "--timeout=600"]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
            assert server.stderr
            try:
                yield server.stderr.readline().rsplit(":", 1)[1].strip(), Path(f"/proc/{server.pid}/status")
            finally:
                server.terminate()

    def drive(self, feature: str, requests: Path, seconds: float) -> Usage:
        start = time.perf_counter()
        with self.serving() as (port, status):
            starting = time.perf_counter() - start
            output = run([*self.command, feature, requests, str(seconds), port], keep_output=True).output
            kilobytes = int(status.read_text().split("VmHWM:")[1].split()[0])
        return Usage(starting + sum(map(float, output.split())), kilobytes * 1024 / 1e6, output)


def each_line(requests: Path, seconds: float) -> Iterator[str]:
    deadline = time.perf_counter() + seconds
    with requests.open(encoding="utf-8") as lines:
        yield next(lines).strip()
        yield from map(str.strip, itertools.takewhile(lambda _: time.perf_counter() < deadline, lines))


class Command(Interface):
    """A process for each request, and one for the whole text, on one thread."""

    def __init__(self, programs: Programs) -> None:
        self.query, self.input = programs.query, programs.folder / "input.txt"
        self.examples = programs.examples

    def command(self, feature: str, text: str) -> Arguments:
        name, *method = feature.split()
        if name in ("lookup", "lemma", "wup", "path"):
            # In a pair, a word's own commas and quotation marks need quoting.
            pair = '"{}"\tbank\n'.format
            rows = (
                word + "\n" if name in ("lookup", "lemma") else pair(word.replace('"', '""'))
                for word in text.split()
            )
            text = "".join(rows)
        self.input.write_text(text, encoding="utf-8")
        options: dict[str, Arguments] = {
            "examples": ["tag", "--threads=1", "--format=jsonl", "--examples", self.examples],
            "count": ["count", "--threads=1"],
            "expand": ["expand", "--format=lucene"],
            "tag": ["tag", "--threads=1", "--format=jsonl", "--method", *method],
            "lookup": ["lookup", "--format=jsonl"],
            "wup": ["similarity", "--measure=wup"],
        }
        return [self.query, *options.get(name, [name]), "--input", self.input]

    def latencies(self, feature: str, requests: Path, seconds: float) -> list[float]:
        return [seconds_of(self.command(feature, text)) for text in each_line(requests, seconds)]

    def throughput(self, feature: str, workload: Workload, seconds: float) -> Throughput:
        def attempt(count: int) -> tuple[int, Usage]:
            return workload.words_in(count), run(
                self.command(feature, "\n\n".join(workload.documents[:count]))
            )

        if feature == "explain":
            # It takes at most 16 KiB, so each document needs a process.
            return self.by_requests(feature, workload, seconds, attempt(1)[1].megabytes)
        return as_much_as_fits(seconds, len(workload.documents), attempt)


class Princeton(Interface):
    """`wn`, which takes one word a process. Its exit status is the number of senses."""

    def latencies(self, feature: str, requests: Path, seconds: float) -> list[float]:
        texts = each_line(requests, seconds)
        return [
            sum(seconds_of(["wn", word, "-over"], any_status=True) for word in text.split()) for text in texts
        ]

    def throughput(self, feature: str, workload: Workload, seconds: float) -> Throughput:
        return self.by_requests(
            feature, workload, seconds, run(["sh", "-c", "wn bank -over || true"]).megabytes
        )
