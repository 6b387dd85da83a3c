import pickle

import pytest
import spacy
import wsd_query
import wsd_query.spacy

TEXT = "He cashed a check at the bank."
ROWS = [("He cashed a check at the [bank].", "bank#n#9")]


def number(engine):
    return engine.tag(TEXT)[-1].sense_number


@pytest.fixture
def table(tmp_path):
    path = tmp_path / "examples.tsv"
    path.write_text("\t".join(ROWS[0]), encoding="utf-8")
    return path


def test_a_file_or_its_rows_teach_one_engine_only(engine, table):
    taught = engine.with_examples(ROWS)
    assert [number(taught), number(wsd_query.Engine(examples=table)), number(engine)] == [9, 9, 2]
    assert number(taught.with_options(min_score=0.1)) == 9
    assert number(taught.with_examples(None)) == 2
    assert taught.examples == ROWS
    assert taught.tag(TEXT)[-1].sense == engine.sense("bank#n#9")


def test_a_pickle_holds_the_examples_and_not_their_file(engine, table):
    pickles = [pickle.dumps(wsd_query.Engine(path, examples=table)) for path in (None, engine.path)]
    table.unlink()
    assert [number(pickle.loads(saved)) for saved in pickles] == [9, 9]


def test_bad_examples_are_refused(engine, table):
    with pytest.raises(ValueError, match="line 2: no word is marked"):
        engine.with_examples([*ROWS, ("a bank", "bank#n#1")])
    with pytest.raises(TypeError, match="pairs"):
        engine.with_examples(["a [bank]"])
    with pytest.raises(FileNotFoundError, match="missing"):
        engine.with_examples(table.with_name("missing"))
    with pytest.raises(ValueError, match="walk cannot use examples"):
        wsd_query.Engine(examples=table, method="walk")


def test_spacy_takes_examples(engine, table):
    nlp = spacy.blank("en")
    nlp.add_pipe("wsd", config={"examples": str(table)})
    assert nlp(TEXT)[-2]._.sense_key == engine.sense("bank#n#9").key
