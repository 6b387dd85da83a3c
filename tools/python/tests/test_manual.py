import doctest
import subprocess
import sys

import pytest
import wsd_query.nltk


@pytest.mark.parametrize(("page", "module"), [("python.md", wsd_query), ("from-nltk.md", wsd_query.nltk)])
def test_the_manual_s_examples(page, module, root, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # A closing fence would count as expected output.
    text = (root / "docs" / page).read_text().replace("\n```", "\n")
    examples = doctest.DocTestParser().get_doctest(text, {}, page, None, 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE).run(examples)
    assert result.attempted > 5 and result.failed == 0
    result = doctest.testmod(module)
    assert result.attempted > 0 and result.failed == 0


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
