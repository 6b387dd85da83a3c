"""Time the server's batches, how soon its work stops, and quick queries beside slow ones and idle readers.

Run it from the repository's root, on Linux with wrk: python -m tools.dev.bench.server PROSE.txt
"""

import http.client
import json
import re
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from .matrix.load import wrk
from .timing import arguments, fastest, paragraphs, rate, row, start_table

BATCH_WORDS = 5000
AMBIGUOUS = "Run, make, take, give, set, play, cut and break the line, point, head and case. " * 200
SLOW_OPTIONS: list[dict[str, Any]] = [
    {"method": "paths", "rank": "betweenness", "max_length": 8},
    {"method": "network", "rank": "betweenness", "max_vertices": 1_000_000},
    {"method": "network", "rank": "hits", "max_vertices": 1_000_000, "iterations": 10_000, "tolerance": 0},
    {"method": "similarity", "rank": "closeness", "window": 1024},
    {"method": "similarity", "measure": "walk"},
]
SLOW_CLIENTS = 2
IDLE_READERS = 12


class Server:
    def __init__(self, port: str, status: Path) -> None:
        self.port = port
        self.status = status

    def send(self, path: str, **fields: object) -> http.client.HTTPConnection:
        connection = http.client.HTTPConnection("127.0.0.1", int(self.port))
        connection.request("POST", path, json.dumps(fields))
        return connection

    def ask(self, path: str, **fields: object) -> None:
        response = self.send(path, **fields).getresponse()
        answer = response.read()
        assert response.status == 200, answer

    def megabytes(self) -> str:
        """Its memory beyond the index."""
        return f"{int(self.status.read_text().split('RssAnon:')[1].split()[0]) * 1024 / 1e6:.0f}"


@contextmanager
def serving(command: str, *options: str) -> Iterator[Server]:
    with subprocess.Popen([command, "serve", "--port=0", *options], stderr=subprocess.PIPE, text=True) as own:
        assert own.stderr
        try:
            port = next(line for line in own.stderr if line.startswith("Serving")).rsplit(":", 1)[1]
            yield Server(port.strip(), Path(f"/proc/{own.pid}/status"))
        finally:
            own.kill()


def batches(server: Server, prose: str) -> None:
    words = re.findall(r"[a-z]+", prose)[:BATCH_WORDS]
    pairs = list(zip(words, reversed(words), strict=True))
    looking_up, comparing = fastest(
        lambda: server.ask("/lookup/batch", words=words),
        lambda: server.ask("/similarity/batch", pairs=pairs, measure="wup"),
        clock=time.perf_counter,
    )
    start_table("Batches of running words", "path", "words/s")
    row("`/lookup/batch`", rate(len(words) / looking_up))
    row("`/similarity/batch` by `wup`", rate(2 * len(pairs) / comparing))


def stopping(server: Server) -> None:
    """The server has one thread for heavy queries, so the next is answered only once the slow one has stopped."""
    start_table("After a client leaves", "its options", "ms until the next answer, the worst of three")
    for options in SLOW_OPTIONS:
        waits = []
        for patience in (0.1, 0.5, 2):
            slow = server.send("/tag", text=AMBIGUOUS, options=options)
            time.sleep(patience)
            slow.close()
            start = time.perf_counter()
            server.ask("/tag", text="", options={"method": "network"})
            waits.append(time.perf_counter() - start)
        row(" ".join(f"{name}={value}" for name, value in options.items()), f"{1000 * max(waits):.0f}")


@contextmanager
def nuisance(server: Server, prose: str) -> Iterator[None]:
    """Some clients ask what takes minutes, and others post 1 MB and read nothing. They come and go."""
    done = threading.Event()
    large = prose.encode("ascii", "ignore").decode()[:950_000]

    def keep_asking(**fields: object) -> None:
        while not done.is_set():
            # The server may refuse a body before all of it is sent.
            with suppress(ConnectionError):
                connection = server.send("/tag", **fields)
                done.wait(5)
                connection.close()

    requests = [{"text": AMBIGUOUS, "options": SLOW_OPTIONS[0]}] * SLOW_CLIENTS + [
        {"text": large}
    ] * IDLE_READERS
    clients = [threading.Thread(target=keep_asking, kwargs=fields) for fields in requests]
    for client in clients:
        client.start()
    try:
        yield
    finally:
        done.set()
        for client in clients:
            client.join()


def mixed_load(server: Server, prose: str) -> None:
    sentences = [own for own in re.split(r"(?<=[.!?]) ", prose) if len(own) < 300][:10_000]
    headings = ["per second", "median, ms", "99th percentile, ms", "errors", "then MB beyond the index"]
    start_table("Sentences from 9 connections that pause for 3 ms", "beside", *headings)
    with tempfile.NamedTemporaryFile("w") as bodies:
        bodies.writelines(json.dumps({"text": sentence}) + "\n" for sentence in sentences)
        bodies.flush()

        def show(name: str) -> None:
            own = wrk(server.port, Path(bodies.name), 9, 3)
            times = [f"{own.median:.2f}", f"{own.high:.2f}"]
            row(name, rate(own.requests / own.seconds), *times, str(own.errors), server.megabytes())

        show("nothing")
        with nuisance(server, prose):
            for _ in range(3):
                show(f"{SLOW_CLIENTS} slow queries and {IDLE_READERS} idle readers")


def main() -> None:
    given = arguments(__doc__).parse_args()
    prose = " ".join(paragraphs(given.text))
    with serving(given.command, "--threads=1") as server:
        batches(server, prose)
        stopping(server)
    with serving(given.command) as server:
        mixed_load(server, prose)


if __name__ == "__main__":
    main()
