"""Missing values, and containers that are easily passed by mistake."""

import pandas
import polars
import pytest
import wsd_query


def test_every_missing_value_has_no_words(engine):
    column = pandas.Series(["a bank", None], dtype="string")
    assert [len(words) for words in engine.tag_batch(column)] == [1, 0]
    for missing in (None, pandas.NA, pandas.NaT, pandas.Series([None], dtype="float32").iloc[0]):
        assert engine.tag_batch([missing]) == [[]]
        assert engine.similarities([("dog", missing), ("dog", "cat")]) == [None, 0.2]
        assert engine.tag_tokens([[("geese", missing, missing)]])[0].lemma == "goose"
    with pytest.raises(TypeError, match="text 1 is int"):
        engine.tag_batch(["a", 1])


@pytest.mark.parametrize("table", [dict, pandas.DataFrame, polars.DataFrame])
def test_a_whole_table_is_refused(engine, table):
    for call in (engine.tag_batch, engine.tag_columns, engine.tag_tokens, engine.similarities):
        with pytest.raises(TypeError, match="not a whole"):
            call(table({"text": ["dog", "cat"], "title": ["car", "bus"]}))


def test_one_pin_is_not_taken_for_a_list(engine):
    with pytest.raises(TypeError, match="pins: give a list"):
        engine.tag("a bank", pins="bank#n#2")


def test_tagged_tokens_are_not_taken_for_sentences(engine):
    with pytest.raises(TypeError, match="list of sentences"):
        engine.tag_tokens([("I", "PRP"), ("saw", "VBD")])
    assert [word.text for word in engine.tag_tokens([("buy", "a", "car")])] == ["buy", "car"]


def test_known_senses_are_objects_or_ids_at_real_spans(engine):
    known = {(2, 6): engine.sense("bank#n#4"), (11, 15): "bank#n#3"}
    assert [word.sense_number for word in engine.tag("« bank » a bank", known=known)] == [4, 3]
    for span, error in (((6, 2), ValueError), ((2, 2), ValueError), ((2, 7), IndexError)):
        with pytest.raises(error):
            engine.tag("a bank", known={span: "bank#n#1"})


def test_a_build_that_cannot_be_done_says_why(tmp_path, monkeypatch):
    monkeypatch.setenv("WSD_OFFLINE", "1")
    with pytest.raises(OSError, match="cannot download"):
        wsd_query.build(tmp_path / "a.wsd", "oewn")
    for source in (None, "oewn"):
        with pytest.raises(ValueError, match="one lexicon"):
            wsd_query.build(tmp_path / "a.wsd", source, lexicon="mine")
