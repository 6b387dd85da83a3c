import json
import re
import shutil
import socket
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import jsonschema
import openapi_spec_validator
import pytest

TEXT = "😀 He cashed a check at the café’s bank.\r\nGeese flew."


def lines(output):
    return [json.loads(line) for line in output.splitlines()]


def test_the_command_gives_the_same_words_and_explanations(server, query):
    for method in server.ask("/health")[1]["methods"]:
        request = {"text": TEXT, "options": {"method": method}}
        words = [word | {"doc": 0} for word in lines(query("tag", TEXT, "-f", "jsonl", "--method", method))]
        assert len(words) > 3 and server.ask("/tag", request) == (200, {"words": words})
        explanation = lines(query("explain", TEXT, "-f", "json", "--method", method))
        assert [server.ask("/explain", request)[1]] == explanation


def test_a_position_gives_that_word_alone(server):
    words = server.ask("/tag", {"text": TEXT})[1]["words"]
    assert server.ask("/tag", {"text": TEXT, "position": words[1]["end"] - 1})[1]["words"] == [words[1]]
    assert server.ask("/tag", {"text": TEXT, "position": 0})[1]["words"] == []


def test_tokens_come_in_three_forms(server):
    tokens = [["😀", "geese"], [["I", "PRP"], ["saw", "VERB", "saw"], {"text": "wood", "tag": None}]]
    words = server.ask("/tag", {"tokens": tokens})[1]["words"]
    found = [[word[field] for field in ("sentence", "token", "start", "text", "lemma")] for word in words]
    assert found == [[0, 1, 2, "geese", "goose"], [1, 3, 10, "saw", "saw"], [1, 4, 14, "wood", "wood"]]


def test_batches_of_the_dictionary_answer_as_single_queries_do(server, query):
    asked = {"pos": "NOUN", "hypernyms": True}
    geese, unknown, *again = server.ask("/lookup/batch", {"words": ["geese", "qzx"] * 3, **asked})[1][
        "results"
    ]
    assert again == [geese, unknown] * 2
    assert geese == server.ask("/lookup", {"word": "geese", **asked})[1] and unknown == {"senses": []}
    expected = lines(query("lookup", "geese", "--hypernyms", "--format=jsonl"))
    assert [sense | {"query": "geese"} for sense in geese["senses"]] == expected

    pairs = [["dog", "cat"], ["dog", "slowly"], ["dog", "qzx"]]
    results = server.ask("/similarity/batch", {"pairs": pairs, "measure": "path"})[1]["results"]
    assert results[0] == server.ask("/similarity?a=dog&b=cat&measure=path")[1]
    outcomes = [(result["value"], result.get("error")) for result in results]
    assert outcomes == [(0.2, None), (None, None), (None, '"qzx" not found')]


def test_a_batch_numbers_its_documents(server):
    documents = server.ask("/tag/batch", {"texts": ["geese", "", "mice"]})[1]["documents"]
    found = [[(word["doc"], word["lemma"]) for word in document["words"]] for document in documents]
    assert found == [[(0, "goose")], [], [(2, "mouse")]]


def test_look_ups_and_similarity(server, query):
    senses = [sense | {"query": "geese"} for sense in server.ask("/lookup?word=geese&pos=n")[1]["senses"]]
    assert senses == lines(query("lookup", "geese", "--format=jsonl"))
    assert server.ask("/similarity?a=dog.n.01&b=cat.n.01&measure=path")[1]["value"] == 0.2
    assert (
        server.ask("/similarity", {"a": "buy.v.01", "b": "cat.n.01", "measure": "path"})[1]["value"] is None
    )


def test_answers_fit_the_description(server):
    description = server.ask("/openapi.json")[1]
    openapi_spec_validator.validate(description)

    def check(value, message):
        schema = message["content"]["application/json"]["schema"]
        jsonschema.validate(value, schema | {"components": description["components"]})

    bodies = {
        "/tag": {"text": TEXT, "options": {"top": 2}},
        "/tag/batch": {"texts": [TEXT]},
        "/explain": {"text": TEXT, "options": {"method": "network"}},
        "/expand": {"text": "cheap automobile"},
        "/lookup": {"word": "good", "relations": True, "hypernyms": True},
        "/lookup/batch": {"words": ["geese", "qzx"]},
        "/similarity/batch": {"pairs": [["dog", "cat"], ["dog", "qzx"]], "measure": "wup"},
        "/similarity": {"a": "dog", "b": "cat", "measure": "wup"},
        "/health": None,
    }
    assert set(bodies) == set(description["paths"])
    for path, body in bodies.items():
        operation = description["paths"][path]["post" if body else "get"]
        if body:
            check(body, operation["requestBody"])
        check(server.ask(path, body)[1], operation["responses"]["200"])
    tokens = {"tokens": [["a", ["dog", None], {"text": "ran", "lemma": "run"}]]}
    check(tokens, description["paths"]["/tag"]["post"]["requestBody"])
    check(server.ask("/tag", tokens)[1], description["paths"]["/tag"]["post"]["responses"]["200"])

    options = description["components"]["schemas"]["Options"]["properties"]
    refusal = server.ask("/tag", {"text": "", "options": {"?": 1}})[1]["error"]
    assert set(re.findall("`([a-z_]+)`", refusal)) == set(options)


def test_the_manual_s_requests_work(server):
    manual = (Path(__file__).parents[4] / "docs/http.md").read_text()
    requests = re.findall(r"^curl '?localhost:8080(/[^ '\n]*)'?(?: -d '(.*)')?", manual, re.MULTILINE)
    assert [server.ask(path, body or None)[0] for path, body in requests] == [200] * 11


def test_synonyms_are_whole_forms(start, tmp_path, installed):
    lexicon = '<Lexicon id="a" language="en"><Synset id="no word" partOfSpeech="n"/></Lexicon>'
    (tmp_path / "a.xml").write_text(f"<LexicalResource>{lexicon}</LexicalResource>")
    subprocess.run(["wsd-index", "build", "a.xml", "--small", "-o", "a.wsd"], cwd=tmp_path, check=True)
    with start("--index", tmp_path / "a.wsd") as server:
        assert server.ask("/lookup", {"word": "no word"})[1]["senses"][0]["synonyms"] == ["no word"]


@pytest.mark.parametrize(
    "path, body, status, message",
    [
        ("/tag", '{"text": ', 400, "text"),
        ("/tag", {"text": 7}, 400, "text: invalid type"),
        ("/tag", {"txt": "a"}, 400, "unknown field `txt`"),
        ("/tag", {"text": "\ud800"}, 400, "text"),
        ("/tag", {"text": "a", "options": {"top": "2"}}, 400, "options.top"),
        ("/tag", {"text": "a", "options": {"rank": "hits"}}, 400, "rank"),
        ("/tag", {"text": "a", "options": {"method": "paths", "max_length": 99}}, 400, "max_length must"),
        (
            "/tag",
            {"text": "a", "options": {"method": "network", "max_vertices": 4_000_000_000}},
            400,
            "max_vertices",
        ),
        ("/tag", {}, 400, "either `text` or `tokens`"),
        ("/tag", {"text": "a", "tokens": []}, 400, "either `text` or `tokens`"),
        ("/tag", {"tokens": [], "position": 0}, 400, "`position`"),
        ("/tag", {"tokens": ["a", "dog"]}, 400, "tokens[0]: invalid type"),
        ("/tag", {"tokens": [["a", 7]]}, 400, "tokens[0][1]: invalid type"),
        ("/tag", {"text": "a", "position": 5}, 400, "position 5"),
        ("/tag", '{"text": "a"} {', 400, "trailing"),
        ("/tag", {"a\u202eb": 1}, 400, "unknown field `a\ufffdb`"),
        ("/similarity/batch", {"pairs": [["dog"]], "measure": "wup"}, 400, "pairs[0]"),
        ("/lookup?word=dog&pos=x", None, 400, "pos: unknown"),
        ("/tag/batch", {"texts": ["a", None]}, 400, "texts[1]"),
        ("/tag", {"text": "a " * 9000, "options": {"method": "paths"}}, 413, "16 KiB"),
        ("/tag", {"text": "break " * 2000, "options": {"top": 100}}, 413, "options.top"),
        ("/tag/batch", {"texts": ["break"] * 2000, "options": {"top": 100}}, 413, "options.top"),
        ("/tag", {"text": "a", "options": {"pins": ["bank#n#1"] * 1001}}, 413, "options.pins"),
        ("/explain", {"text": "a " * 9000}, 413, "16 KiB"),
        ("/explain", {"text": "a", "position": 5}, 400, "position 5"),
        ("/lookup?word=bankk&suggest=true", None, 404, "did you mean bank"),
        ("/lookup", None, 400, "word"),
        ("/tag", None, 405, "method"),
        ("/nothing", None, 404, "openapi.json"),
    ],
)
def test_mistakes_are_named(server, path, body, status, message):
    found, answer = server.ask(path, body)
    assert found == status and message in answer["error"] and "deserialize" not in answer["error"]


def test_a_large_body_is_refused_before_it_is_sent(server):
    assert server.ask("/tag", "", {"Content-Length": str(2 << 20)})[0] == 413
    status, answer = server.ask("/tag", iter([b" " * (1 << 20), b" "]))
    assert status == 413 and "1024 KiB" in answer["error"]


def test_sigterm_lets_a_request_finish(start):
    with start() as server, socket.create_connection(server.address, timeout=30) as client:
        client.sendall(
            b"POST /tag HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\nContent-Length: 16\r\n\r\n"
        )
        assert b"100 Continue" in client.recv(99)
        server.process.terminate()
        client.sendall(b'{"text":"geese"}')
        assert b'"lemma":"goose"' in client.makefile("rb").read()
        assert server.process.wait(30) == 0


def texts_of(svg):
    root = ElementTree.fromstring(svg)
    assert not any(element.tag.endswith("img") for element in root.iter())
    return "\n".join(root.itertext())


def test_markup_stays_text_in_svg_and_dot(markup_server, markup):
    text, svg, dot = (
        markup_server.ask("/explain", {"text": "a dog and a cat", "format": name})[1]
        for name in ("text", "svg", "dot")
    )
    shown = markup.replace("\u009b", "\ufffd")
    assert shown in text and shown in texts_of(svg)
    if not shutil.which("dot"):
        pytest.skip("Graphviz is not installed")
    assert shown in texts_of(subprocess.check_output(["dot", "-Tsvg"], input=dot, text=True))
