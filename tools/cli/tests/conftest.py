import http.client
import json
import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

PROGRAMS = Path(__file__).parents[3] / "target/debug"
MARKUP = '<img src=x onerror="document.title=1">&amp; \\N ]]>\u009b'


class Server:
    def __init__(self, process):
        self.process = process
        self.url = next(line for line in process.stderr if line.startswith("Serving")).split()[-1]
        self.address = ("127.0.0.1", int(self.url.rsplit(":", 1)[1]))

    def send(self, path, body=None, headers=None, method=None):
        connection = http.client.HTTPConnection(*self.address, timeout=60)
        body = json.dumps(body) if isinstance(body, dict) else body
        connection.request(method or ("GET" if body is None else "POST"), path, body, headers or {})
        return connection

    def ask(self, path, body=None, headers=None):
        response = self.send(path, body, headers).getresponse()
        is_json = response.getheader("content-type") == "application/json"
        return response.status, json.load(response) if is_json else response.read().decode()


@contextmanager
def serving(*arguments, port=0):
    command = [PROGRAMS / "wsd-query", "serve", f"--port={port}", *arguments]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield Server(process)
        finally:
            process.kill()


@pytest.fixture(scope="session")
def start():
    return serving


@pytest.fixture(scope="session")
def server():
    with serving() as server:
        yield server


@pytest.fixture(scope="session")
def query():
    return lambda *arguments: subprocess.check_output([PROGRAMS / "wsd-query", *arguments], text=True)


@pytest.fixture(scope="session")
def markup():
    return MARKUP


@pytest.fixture(scope="session")
def markup_server(tmp_path_factory):
    """Serves a wordnet whose definitions, ids, relations and words are markup."""
    folder = tmp_path_factory.mktemp("markup")
    text = MARKUP.replace("&", "&amp;").replace("<", "&lt;").replace('"', "&quot;").replace(">", "&gt;")
    (folder / "a.xml").write_text(f"""<LexicalResource><Lexicon id="a" language="en">
        <LexicalEntry id="dog"><Lemma writtenForm="dog" partOfSpeech="n"/><Sense id="1" synset="{text}"/></LexicalEntry>
        <LexicalEntry id="cat"><Lemma writtenForm="cat" partOfSpeech="n"/><Sense id="2" synset="c"/></LexicalEntry>
        <LexicalEntry id="odd"><Lemma writtenForm="{text}" partOfSpeech="n"/><Sense id="3" synset="o"/></LexicalEntry>
        <Synset id="{text}"><Definition>{text}</Definition><SynsetRelation relType="{text}" target="o"/></Synset>
        <Synset id="o"><SynsetRelation relType="also" target="c"/></Synset><Synset id="c"/>
        </Lexicon></LexicalResource>""")
    subprocess.run(
        [PROGRAMS / "wsd-index", "build", "a.xml", "--small", "-o", "a.wsd"], cwd=folder, check=True
    )
    with serving("--index", folder / "a.wsd") as server:
        yield server


@pytest.fixture
def installed(monkeypatch):
    """Puts the commands on the path."""
    monkeypatch.setenv("PATH", str(PROGRAMS), prepend=os.pathsep)
