import pytest

TEXTS = ["A dog and a dog.", None, "The farmer fed a goose."]


def test_counts_are_overall_or_by_group(engine):
    rows = engine.count(iter(TEXTS), "lemma", kind_of="animal.n.01", method="first-sense")
    assert rows == [{"lemma": "dog", "count": 2}, {"lemma": "goose", "count": 1}]
    rows = engine.count(TEXTS, groups=[5, 1, (2,)], supersense=["noun.animal"], method="first-sense")
    assert [(row["group"], row["sense"], row["count"]) for row in rows] == [
        (5, "dog#n#1", 2),
        ((2,), "goose#n#1", 1),
    ]
    for groups in ([1, 2], [1, 2, 3, 4]):
        with pytest.raises(ValueError, match="one label for each"):
            engine.count(TEXTS, groups=groups)


def test_a_concordance_has_each_use_in_its_context(engine):
    rows = engine.concordance(
        ["", "😀 My\ngoose swam far."], width=5, sense="goose#n#1", method="first-sense"
    )
    assert rows == [{"doc": 1, "left": " My ", "text": "goose", "right": " swam", "sense": "goose#n#1"}]


def test_a_query_is_expanded_in_each_format(engine):
    [word] = engine.expand("automobile")["words"]
    assert "car" in [other["text"] for other in word["alternatives"]]
    assert engine.expand("automobile", "tsquery").startswith("('automobile' | ")
    assert '"ambulance"^' in engine.expand("automobile", "lucene", narrower=True)


def test_half_a_surrogate_pair_names_its_row(engine):
    with pytest.raises(UnicodeEncodeError, match="text 1"):
        engine.tag_columns(["dog", "cut \ud83d"])
