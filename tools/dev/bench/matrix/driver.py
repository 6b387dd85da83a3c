"""Drives a feature from Python: driver.py SYSTEM FEATURE FILE SECONDS [PORT]. See `interfaces.Driver`."""

import os
import sys
import time
from collections.abc import Callable
from importlib import import_module
from typing import Any

Call = Callable[[str], object]


def each_word(call: Call) -> Call:
    return lambda text: [call(word) for word in text.split()]


def wsd_query(name: str, method: str) -> Call:
    examples = os.environ["BENCH_EXAMPLES"] if name == "examples" else None
    engine = import_module("wsd_query").Engine(method=method or None, examples=examples)

    def tag(text: str) -> object:
        return [(word.end, word.sense_key, word.definition) for word in engine.tag(text)]

    def path(word: str) -> object:
        return engine.lookup(word) and engine.shortest_path(word, "bank")

    calls: dict[str, Call] = {
        "tag": tag,
        "examples": tag,
        "count": lambda text: engine.count(text, threads=1),
        "expand": lambda text: engine.expand(text, "lucene"),
        "explain": engine.explain,
        "lookup": each_word(lambda word: [synset.definition for synset in engine.synsets(word)]),
        "lemma": each_word(engine.lemmas),
        "wup": lambda text: engine.similarities([(word, "bank") for word in text.split()], "wup"),
        "path": each_word(path),
    }
    return calls[name]


def http(name: str, method: str) -> Call:
    json, socket = import_module("json"), import_module("socket")
    connection = socket.create_connection(("127.0.0.1", int(sys.argv[5])))
    answers = connection.makefile("rb")

    # http.client would take longer than the server does.
    def post(path: str, **fields: object) -> bytes:
        body = json.dumps(fields)
        connection.sendall(
            f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = b"".join(iter(answers.readline, b"\r\n"))
        assert head.split()[1] in (b"200", b"404"), head
        return bytes(answers.read(int(head.split(b"content-length:")[1].split()[0])))

    calls: dict[str, Call] = {
        "tag": lambda text: post("/tag", text=text, options={"method": method}),
        "explain": lambda text: post("/explain", text=text),
        "expand": lambda text: post("/expand", text=text, format="lucene"),
        "lookup": lambda text: post("/lookup/batch", words=text.split()),
        "wup": lambda text: post(
            "/similarity/batch", pairs=[[word, "bank"] for word in text.split()], measure="wup"
        ),
    }
    return calls[name]


def nltk(name: str, method: str) -> Call:
    """Its `lesk` stands beside our default method, and its distance in the taxonomy beside our path."""
    toolkit = import_module("nltk")
    letters = {"N": "n", "V": "v", "J": "a", "R": "r"}

    def tag(text: str) -> object:
        sentences = [toolkit.word_tokenize(sentence) for sentence in toolkit.sent_tokenize(text)]
        return [
            toolkit.wsd.lesk(sentence, word, letters[tag[0]])
            for sentence, tagged in zip(sentences, toolkit.pos_tag_sents(sentences), strict=True)
            for word, tag in tagged
            if tag[0] in letters
        ]

    return tag if name == "tag" else dictionary_call(import_module("nltk.corpus").wordnet, name)


def layer(name: str, method: str) -> Call:
    return dictionary_call(import_module("wsd_query.nltk").wordnet, name)


def dictionary_call(wordnet: Any, name: str) -> Call:
    def with_bank(measure: Callable[[Any, Any], object]) -> Call:
        bank = wordnet.synsets("bank")
        return each_word(
            lambda word: [measure(a, b) for a in wordnet.synsets(word) for b in bank if a.pos() == b.pos()]
        )

    calls: dict[str, Callable[[], Call]] = {
        "lookup": lambda: each_word(lambda word: [synset.definition() for synset in wordnet.synsets(word)]),
        "lemma": lambda: each_word(lambda word: [wordnet.morphy(word.lower(), pos) for pos in "nvar"]),
        "wup": lambda: with_bank(wordnet.wup_similarity),
        "path": lambda: with_bank(lambda a, b: a.shortest_path_distance(b)),
    }
    return calls[name]()


def pywsd(name: str, method: str) -> Call:
    """Its default stands beside ours. For first senses it runs its own front end and baseline."""
    package, sentences = import_module("pywsd"), import_module("nltk").sent_tokenize
    wordnet = import_module("nltk.corpus").wordnet

    def first_sense(_: str, word: str, pos: str, **__: object) -> object:
        return wordnet.synsets(word, pos or None)[:1]

    options = {"algorithm": first_sense} if method == "first-sense" else {}
    return lambda text: [package.disambiguate(sentence, **options) for sentence in sentences(text)]


def main() -> None:
    system, feature, file, seconds = sys.argv[1:5]
    name, _, method = feature.partition(" ")
    # pywsd prints as it starts.
    output, sys.stdout = sys.stdout, sys.stderr
    call = {"wsd_query": wsd_query, "http": http, "nltk": nltk, "layer": layer, "pywsd": pywsd}[system](
        name, method
    )
    deadline = None
    with open(file, encoding="utf-8") as lines:
        for text in map(str.rstrip, lines):
            start = time.perf_counter()
            call(text)
            end = time.perf_counter()
            print(end - start, file=output)
            deadline = deadline or end + float(seconds)
            if end >= deadline:
                break


if __name__ == "__main__":
    main()
