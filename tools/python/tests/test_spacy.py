import pickle
import subprocess
import sys
from pathlib import Path
from typing import Any

import pytest
import spacy
from spacy.language import Language
from spacy.tokens import Doc, DocBin
from wsd_query import Engine, build
from wsd_query.spacy import EXTENSIONS, anchor_spans

TEXT = (
    "😀 The grand jury met on Friday.  The trial took\nplace in New York.\n\n"
    "Mr. Baker didn't cash a check at the well-known bank, so she looked it up."
)


def pipeline(engine: Engine, **options: Any) -> Language:
    nlp = spacy.blank("en")
    nlp.add_pipe("wsd", config={"index": str(engine.path), "options": options})
    return nlp


@pytest.fixture(scope="module")
def nlp(engine: Engine) -> Language:
    return pipeline(engine)


def tagged(nlp: Language, text: str, column: str = "pos", **annotations: Any) -> Doc:
    """Runs the component on `word/TAG word/TAG`."""
    words, tags = zip(*(token.rsplit("/", 1) for token in text.split(" ")), strict=True)
    annotations[column] = list(tags)
    return nlp(Doc(nlp.vocab, list(words), **annotations))


def lemmas(doc: Doc) -> dict[str, str]:
    return {span.text: span[0]._.sense_lemma for span in doc.spans["wsd"]}


def results(doc: Doc) -> object:
    spans = [(span.start, span.end, span.label_) for span in doc.spans["wsd"]]
    return spans, [[token._.get(name) for name in EXTENSIONS] for token in doc]


@pytest.mark.parametrize("options", [{}, {"method": "network", "rank": "pagerank"}])
def test_without_tags_the_senses_are_the_engines(engine: Engine, options: dict[str, Any]) -> None:
    doc, words = pipeline(engine, **options)(TEXT), engine.tag(TEXT, **options)
    spans = doc.spans["wsd"]
    assert [(span.start_char, span.end_char, span.label_) for span in spans] == [
        (word.start, word.end, word.sense_key) for word in words
    ]
    assert [(span[-1]._.synset, span[-1]._.sense_score, span[-1]._.sense_definition) for span in spans] == [
        (word.synset.id, word.score, word.definition) for word in words
    ]


def test_function_words_and_whitespace_have_no_sense(nlp: Language) -> None:
    assert [token.text for token in nlp("The trial took\nplace.") if token._.sense_key] == [
        "trial",
        "took",
        "place",
    ]


@pytest.mark.parametrize("text", ["", " \n ", "of the"])
def test_nothing_to_tag(nlp: Language, text: str) -> None:
    assert lemmas(nlp(text)) == {}


def test_a_token_takes_no_sense_from_a_part_of_it(nlp: Language) -> None:
    assert lemmas(nlp(Doc(nlp.vocab, ["Dogs", "chase", "hungry cats", "and", "mice."]))).keys() == {
        "Dogs",
        "chase",
        "mice.",
    }


def test_spacys_tags_and_lemmas_decide(nlp: Language) -> None:
    assert tagged(nlp, "I/PRON saw/NOUN it/PRON")[1]._.supersense.startswith("noun.")
    assert tagged(nlp, "I/PRP saw/NN it/PRP", "tags")[1]._.supersense.startswith("noun.")
    for lemma in ["saw", "see"]:
        assert lemmas(tagged(nlp, "I/PRON saw/VERB it/PRON", lemmas=["I", lemma, "it"])) == {"saw": lemma}


def test_a_lemma_that_wordnet_lacks_is_replaced(nlp: Language) -> None:
    assert lemmas(tagged(nlp, "the/DET wolves/NOUN", lemmas=["the", "wolve"])) == {"wolves": "wolf"}


@pytest.mark.parametrize(
    ("column", "text"),
    [
        ("pos", "She/PRON has/AUX not/PART left/VERB and/CCONJ he/PRON is/AUX happy/ADJ"),
        ("tags", "She/PRP has/VBZ not/RB left/VBN and/CC he/PRP is/VBZ happy/JJ"),
    ],
)
def test_a_copula_has_a_sense_and_an_auxiliary_none(nlp: Language, column: str, text: str) -> None:
    assert lemmas(tagged(nlp, text, column)) == {"left": "leave", "is": "be", "happy": "happy"}


def test_names(nlp: Language) -> None:
    doc = tagged(nlp, "Then/X John/PROPN Bush/PROPN left/X the/DET Committee/PROPN for/ADP Paris/PROPN")
    assert lemmas(doc) == {"Committee": "committee", "Paris": "paris"}


def test_multiword_entries_among_tags_and_whitespace(nlp: Language) -> None:
    doc = tagged(
        nlp,
        "\n/SPACE A/DET grand/ADJ jury/NOUN looked/VERB it/PRON up/ADP ./PUNCT \t/SPACE "
        "The/DET trial/NOUN took/VERB place/NOUN ./PUNCT",
    )
    assert lemmas(doc) == {
        "grand jury": "grand_jury",
        "looked": "look_up",
        "trial": "trial",
        "took place": "take_place",
    }
    assert not doc.has_annotation("SENT_START")


def test_an_entry_yields_to_spacys_sentences_and_tags(nlp: Language) -> None:
    apart = tagged(nlp, "A/DET grand/ADJ jury/NOUN", sent_starts=[True, False, True])
    assert lemmas(apart).keys() == {"grand", "jury"}
    assert lemmas(tagged(nlp, "It/PRON took/NOUN place/NOUN")).keys() == {"place"}


def test_top_keeps_the_likeliest(engine: Engine, nlp: Language) -> None:
    assert results(pipeline(engine, top=3)(TEXT)) == results(nlp(TEXT))


def test_a_second_run_leaves_nothing_of_the_first(nlp: Language) -> None:
    doc = tagged(nlp, "the/DET bank/NOUN")
    doc[1].pos_ = "X"
    assert nlp(doc)[1]._.sense_key is None


def test_a_tagged_doc_serialises(nlp: Language) -> None:
    doc, vocab = nlp(TEXT), spacy.blank("en").vocab
    stored = DocBin(docs=[doc], store_user_data=True).to_bytes()
    for copy in [
        Doc(spacy.blank("en").vocab).from_bytes(doc.to_bytes()),
        *DocBin(store_user_data=True).from_bytes(stored).get_docs(vocab),
        pickle.loads(pickle.dumps(doc)),
    ]:
        assert results(copy) == results(doc)


def test_several_processes(nlp: Language) -> None:
    texts = [TEXT, "", "She sat on the bank of the river."] * 2
    docs = nlp.pipe(texts, n_process=2, batch_size=2)
    assert [results(doc) for doc in docs] == [results(nlp(text)) for text in texts]


def test_a_pipeline_keeps_its_options(engine: Engine, nlp: Language, tmp_path: Path) -> None:
    first = pipeline(engine, method="first-sense")
    first.to_disk(tmp_path)
    for copy in [spacy.load(tmp_path), pickle.loads(pickle.dumps(first))]:
        assert results(copy(TEXT)) == results(first(TEXT)) != results(nlp(TEXT))


def test_the_entry_point_finds_the_component(engine: Engine) -> None:
    script = """if True:
        import spacy, sys
        nlp = spacy.blank("en")
        assert not spacy.tokens.Token.has_extension("synset")
        nlp.add_pipe("wsd", config={"index": sys.argv[1]})
        print(nlp("a bank")[1]._.sense_key)
    """
    printed = subprocess.check_output([sys.executable, "-c", script, engine.path], text=True)
    assert printed.strip() == engine.tag("a bank")[0].sense_key


def test_wrong_options_fail_when_the_pipe_is_added(engine: Engine) -> None:
    with pytest.raises(ValueError, match="guess"):
        pipeline(engine, method="guess")


def test_another_language_needs_its_own_index(tmp_path: Path) -> None:
    nlp = spacy.blank("es")
    with pytest.raises(ValueError, match="index is English"):
        nlp.add_pipe("wsd")
    (tmp_path / "words").write_text("banco 1-n\nser 2-v")
    index = build(tmp_path / "a.wsd", dictionary=tmp_path / "words", quiet=True)
    nlp.add_pipe("wsd", config={"index": str(index)})
    docs = [nlp("El  banco"), tagged(nlp, "son/AUX bancos/NOUN", lemmas=["ser", "banco"]), nlp("")]
    found = [[(span.text, span.label_) for span in doc.spans["wsd"]] for doc in docs]
    assert found == [[("banco", "1-n")], [("bancos", "1-n")], []]


def labelled(doc: Doc) -> list[tuple[str, str]]:
    return [(span.text, span.label_) for span in doc.spans["wsd"]]


def merge_words(doc: Doc) -> Doc:
    with doc.retokenize() as retokenizer:
        for span in doc.spans["wsd"]:
            retokenizer.merge(span)
    return doc


def test_spans_outlast_merging_their_tokens(nlp: Language) -> None:
    before = labelled(nlp(TEXT))
    doc = merge_words(nlp(TEXT))
    assert len(doc) < len(nlp(TEXT)) and {len(span) for span in doc.spans["wsd"]} == {1}
    for kept in (doc, doc.copy(), Doc(nlp.vocab).from_bytes(doc.to_bytes())):
        assert labelled(kept) == before
    assert [span[0]._.sense_key for span in doc.spans["wsd"]] == [label for _, label in before]
    loaded = Doc(nlp.vocab).from_bytes(nlp(TEXT).to_bytes())
    assert labelled(anchor_spans(merge_words(loaded))) == before


def test_spans_follow_a_merge_and_a_split_that_keep_the_length(nlp: Language) -> None:
    doc = nlp("The geese chased dogs")
    assert doc.spans["wsd"][-1].text == "dogs"
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[0:2])
        retokenizer.split(doc[3], ["dog", "s"], heads=[(doc[3], 0), (doc[3], 0)])
    group = doc.spans["wsd"]
    assert [(span.text, len(span)) for span in group] == [("The geese", 1), ("chased", 1), ("dogs", 2)]
    group[0] = doc[2:3]
    group.append(doc[3:4])
    assert [span.text for span in group] == ["dog", "chased", "dogs", "s"]
