import pytest
import wsd_query


def test_another_language_takes_only_tokens(tmp_path, root):
    lemmas, edges = tmp_path / "spa.tab", tmp_path / "edges.csv"
    rows = [
        "# Invented\tspa",
        "00000020-n\tlemma\tbanco",
        "00000030-n\tlemma\tbanco",
        "00000040-n\tlemma\toca",
    ]
    lemmas.write_text("\n".join(rows))
    edges.write_text("00000030-n,goose.n.01,5")
    tiny = root / "wsd-index/tests/tiny"
    engine = wsd_query.Engine(
        wsd_query.build(tmp_path / "a.wsd", tiny, lemmas=lemmas, edges=[edges], quiet=True)
    )
    assert engine.language == "spa"
    words = engine.tag_tokens([[("bancos", "NOUN", "banco"), ("oca", "NOUN")]], method="paths")
    assert [word.sense.synset.id for word in words] == ["00000030-n", "00000040-n"]
    for tag in (engine.tag, engine.tag_columns, lambda text: engine.tag_word(text, 0)):
        with pytest.raises(ValueError, match="only in English"):
            tag("banco")


def test_a_dictionary_makes_an_index(tmp_path):
    (tmp_path / "words").write_text("jaguar Car:1 Cat:2")
    engine = wsd_query.Engine(wsd_query.build(tmp_path / "a.wsd", dictionary=tmp_path / "words", quiet=True))
    assert [sense.synset.id for sense in engine.lookup("jaguar")] == ["Cat", "Car"]
