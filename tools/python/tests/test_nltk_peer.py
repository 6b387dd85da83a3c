"""`wsd_query.nltk` against the examples and the answers of the installed NLTK."""

import doctest
import gzip
import os
import re
import subprocess
import sys
import tarfile
from importlib.metadata import distribution
from pathlib import Path

import pytest
from wsd_query import Engine

# Examples that need other languages or other corpora. All of NLTK's files of counts are such corpora.
OUT_OF_SCOPE = re.compile(
    r"lang=|langs\(|'(jpn|ita|dan|por)'|dog_lemma|add_omw|genesis|(brown|semcor)_ic|wn31"
)
IMPORT = re.compile(r"from nltk[\w.]* import")
# A part of each example that fails, and why.
FAILURES = {
    "t.wup_similarity(m)": "NLTK measures Picasso and a male through organism, though both are persons",
    "wn.synset('restrain.v.01').hyponyms()": "NLTK's files keep half of a cycle between restrain and inhibit",
    "wordnet._unload()": "it is private to NLTK's loader",
}


def test_nltk_s_own_examples() -> None:
    text = Path(distribution("nltk").locate_file("nltk/test/wordnet.doctest")).read_text(encoding="utf-8")
    examples = doctest.DocTestParser().get_doctest(text, {}, "wordnet.doctest", None, 0)
    examples.examples = [example for example in examples.examples if not OUT_OF_SCOPE.search(example.source)]
    for example in examples.examples:
        example.source = IMPORT.sub("from wsd_query.nltk import", example.source)
    failed = []

    class Runner(doctest.DocTestRunner):
        def report_failure(self, out: object, test: object, example: doctest.Example, got: object) -> None:
            failed.append(next((part for part in FAILURES if part in example.source), (example.source, got)))

        report_unexpected_exception = report_failure

    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE | doctest.IGNORE_EXCEPTION_DETAIL
    attempted = Runner(optionflags=flags).run(examples).attempted
    print(f"{attempted - len(failed)} of {attempted} examples pass")
    assert failed == list(FAILURES) and attempted > 150


def test_a_sample_of_wordnet_agrees(engine: Engine, root: Path, tmp_path: Path) -> None:
    if "WSD_DATA" not in os.environ:
        pytest.skip("NLTK needs its own WordNet and counts; set WSD_DATA")
    data, corpora = Path(os.environ["WSD_DATA"]), tmp_path / "corpora"
    with tarfile.open(data / "wordnets/wordnet-3.0.tar.xz") as archive:
        archive.extractall(corpora, filter="data")
    (corpora / "wordnet_ic").mkdir()
    counts = gzip.decompress((data / "reference/ic-semcor.dat.gz").read_bytes())
    (corpora / "wordnet_ic/ic-semcor.dat").write_bytes(counts)
    environment = os.environ | {"NLTK_DATA": str(tmp_path), "WSD_INDEX": str(engine.path)}
    command = [sys.executable, "-m", "tools.dev.bench.compare_nltk", "--step", "50"]
    subprocess.run(command, cwd=root, env=environment, check=True)
