import doctest
import subprocess
import sys

import wsd_query


def test_the_manual_s_examples(root, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # A closing fence would count as expected output.
    text = (root / "docs/python.md").read_text().replace("\n```", "\n")
    examples = doctest.DocTestParser().get_doctest(text, {}, "python.md", None, 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE).run(examples)
    assert result.attempted > 10 and result.failed == 0
    assert doctest.testmod(wsd_query) == (0, 1)


def test_the_stubs_match_the_module(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "mypy.stubtest", "wsd_query._native", "wsd_query._nltk"],
        check=True,
        cwd=tmp_path,
    )


def test_the_spacy_page_s_examples(run_examples, engine, capsys):
    nlp = run_examples("spacy.md", "wordnet.wsd", engine.path)["nlp"]
    assert "grand jury grand_jury%1:14:00:: a jury to inquire" in capsys.readouterr().out
    assert nlp("geese")[0]._.sense_lemma == "goose"
