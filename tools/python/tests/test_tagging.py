import json
import subprocess

import pandas
import polars
import pytest
import wsd_query

BANK = "He cashed a check at the bank"
MESSY = "😀 The café’s grand jury took place.\r\nWe paddled the canoe to the river bank. 字 Geese flew."
FIELDS = [
    "doc",
    "sentence",
    "start",
    "end",
    "text",
    "lemma",
    "pos",
    "sense_key",
    "synset",
    "sense_number",
    "supersense",
    "score",
    "definition",
]


def test_words_have_every_field(engine):
    bank = engine.tag(BANK)[-1]
    assert (bank.doc, bank.sentence, bank.start, bank.end, bank.text) == (0, 0, 25, 29, "bank")
    assert (bank.lemma, bank.pos, bank.sense_key, bank.sense_number) == ("bank", "n", "bank%1:14:00::", 2)
    assert (bank.synset.id, bank.supersense, bank.rank, bank.token) == ("08420278-n", "noun.group", 1, None)
    assert bank.definition.startswith("a financial institution")
    assert max(bank.candidates, key=lambda candidate: candidate[1]) == (bank.sense, bank.score)
    assert bank.synset == engine.synsets("bank")[1]
    assert repr(bank).startswith("<Word 'bank' 25:29 bank#n#2 0.")


@pytest.mark.parametrize("top", [1, 3])
def test_spans_count_code_points(engine, top):
    words = engine.tag(MESSY, top=top)
    assert words[-1].text == "flew"
    assert [MESSY[word.start : word.end] for word in words] == [word.text for word in words]


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"top": 1},
        {"method": "walk", "top": 2},
        {"method": "network", "rank": "hits", "weights": "etf-inf", "max_vertices": 500, "iterations": 5},
        {"method": "similarity", "measure": "jcn", "window": 3},
        {"method": "paths", "max_length": 3, "min_score": 0.2},
        {"method": "chains"},
        {"method": "first-sense"},
    ],
)
def test_the_command_gives_the_same_words(engine, root, options):
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in options.items()]
    command = [
        root / "target/debug/wsd-query",
        "tag",
        MESSY,
        "--index",
        engine.path,
        "--format=jsonl",
        *flags,
    ]
    expected = [json.loads(line) for line in subprocess.check_output(command).splitlines()]
    rows = polars.DataFrame(engine.tag_columns(MESSY, **options)).to_dicts()
    assert len(rows) > 3
    assert [pytest.approx(row | {"doc": 0}, abs=1e-3) for row in expected] == rows
    assert [word.sense_key for word in engine.tag(MESSY, **options)] == [row["sense_key"] for row in rows]


@pytest.mark.parametrize("threads", [1, 3])
def test_a_batch_equals_its_texts_alone(engine, threads):
    texts = [BANK, "", MESSY * 40] * 150
    batch = engine.tag_batch(iter(texts), threads=threads, method="first-sense")
    alone = {text: engine.tag(text, method="first-sense") for text in set(texts)}
    assert [[(word.doc, word.start, word.sense) for word in words] for words in batch] == [
        [(place, word.start, word.sense) for word in alone[text]] for place, text in enumerate(texts)
    ]


def test_columns_make_a_frame_and_missing_texts_keep_their_place(engine):
    frame = pandas.DataFrame(engine.tag_columns(pandas.Series([None, BANK, float("nan"), "geese"])))
    assert list(frame.columns) == FIELDS
    assert list(zip(frame.doc, frame.lemma, strict=True)) == [
        (1, "cash"),
        (1, "check"),
        (1, "bank"),
        (3, "goose"),
    ]
    assert engine.tag_batch([]) == []


def test_a_word_has_an_attribute_for_every_column(engine):
    columns, words = engine.tag_columns(BANK, top=1), engine.tag(BANK, top=1)
    assert columns.pop("synset") == [word.synset.id for word in words] and columns["rank"] == [1, 1, 1]
    assert columns == {field: [getattr(word, field) for word in words] for field in columns}


def test_tokens_may_bring_tags_and_lemmas(engine):
    words = engine.tag_tokens([["Café", "geese"], [], [("I", "PRP"), ("saw", "VERB", "saw"), ("wood", None)]])
    assert [(word.token, word.text, word.lemma, word.start) for word in words[-3:]] == [
        (1, "geese", "goose", 5),
        (3, "saw", "saw", 13),
        (4, "wood", "wood", 17),
    ]


def test_one_word_and_known_senses(engine):
    text = "😀 " + BANK
    assert engine.tag_word(text, 28) == engine.tag(text)[-1]
    assert engine.tag_word(text, 2) is None
    assert engine.tag(text, known={(27, 31): "bank#n#1"})[-1].sense_number == 1
    assert engine.tag(text, pins=["bank#n#3"])[-1].sense_number == 3


def test_a_call_s_options_do_not_outlive_it(engine):
    first = engine.with_options(method="first-sense")
    assert first.options == {"method": "first-sense"}
    numbers = [first.tag(BANK), first.tag(BANK, method=None), first.tag(BANK), engine.tag(BANK)]
    assert [words[-1].sense_number for words in numbers] == [1, 2, 1, 2]


@pytest.mark.parametrize(
    "call, error, message",
    [
        (lambda engine: engine.tag("bank \ud800"), UnicodeEncodeError, "surrogate"),
        (lambda engine: engine.tag_batch(["ok", "\udfff"]), UnicodeEncodeError, "surrogate"),
        (lambda engine: engine.tag(BANK, method="lesk"), ValueError, "choose from .*hybrid"),
        (lambda engine: engine.tag(BANK, rank="hits"), ValueError, "rank"),
        (lambda engine: engine.tag(BANK, top=-1), ValueError, "top"),
        (lambda engine: engine.tag(BANK, top="2"), TypeError, "top"),
        (lambda engine: engine.tag(BANK, metod="walk"), TypeError, "metod"),
        (lambda engine: engine.tag(BANK, known={(0, 99): "bank#n#1"}), IndexError, "99"),
        (lambda engine: engine.tag_batch(BANK), TypeError, "not one str"),
        (lambda engine: engine.tag_batch([BANK, 7]), TypeError, "text 1 is int"),
        (lambda engine: engine.tag_tokens(BANK.split()), TypeError, "lists of tokens"),
        (lambda engine: wsd_query.Engine("absent.wsd"), FileNotFoundError, "wsd-index build"),
        (lambda engine: wsd_query.Engine(__file__), ValueError, "not a wsd index"),
        (lambda engine: wsd_query.build("unwritten.wsd", "absent"), FileNotFoundError, "absent"),
    ],
)
def test_mistakes_raise_ordinary_exceptions(engine, call, error, message):
    with pytest.raises(error, match=message):
        call(engine)


@pytest.mark.parametrize(
    "call",
    [
        lambda engine, text: engine.sense(text),
        lambda engine, text: engine.similarity(text, "dog"),
        lambda engine, text: engine.tag("", **{text: 1}),
        lambda engine, text: engine.tag("", method=text),
        lambda engine, text: wsd_query.Engine(text),
        lambda engine, text: wsd_query.build("unwritten.wsd", text),
    ],
)
def test_messages_cannot_command_a_terminal(engine, call):
    with pytest.raises((KeyError, OSError, TypeError, ValueError), match="qzx") as caught:
        call(engine, "qzx\u202e\x1b[2J")
    assert caught.value.args[0].isprintable()


def test_an_explanation_has_the_scores_of_tagging_and_shows_itself(engine):
    explanation = engine.explain("😀 " + BANK, 27)
    [bank] = explanation.to_dict()["words"]
    assert bank["candidates"][0]["score"] == pytest.approx(engine.tag("😀 " + BANK)[-1].score)
    assert {influence["text"] for influence in bank["influences"]} >= {"cashed", "check"}
    assert "<svg" in explanation._repr_html_() and "-&gt;" in explanation._repr_html_()
    assert repr(explanation).startswith("bank\n") and explanation.to_dot().startswith("digraph")
