"""`wsd_query.nltk` on its own. `test_nltk_peer.py` holds it against NLTK."""

import gc
import gzip
import math
import pickle
import subprocess
import sys
import warnings
import weakref
import zipfile
from collections.abc import Callable
from pathlib import Path
from types import SimpleNamespace

import pytest
from wsd_query import Engine, build
from wsd_query.nltk import (
    Synset,
    WordNetCorpusReader,
    WordNetError,
    WordNetLemmatizer,
    information_content,
    lesk,
    wordnet_ic,
)
from wsd_query.nltk import wordnet as wn

# Entity, carnivore, dog and cat, and one verb.
COUNTS = "wnver::x\n1740n 1000 ROOT\n2075296n 100\n2084071n 10\n2121620n 20\n1930n 0\n1740v 5 ROOT\n"
MONEY = "He cashed a check at the bank"
RIVER = "They fished from the muddy banks of the river"


def names(found: object) -> str:
    return " ".join(each.name() for each in found)


def test_it_needs_no_nltk_and_opens_the_index_on_first_use(engine: Engine) -> None:
    program = f"""
import os, sys
sys.modules["nltk"] = None
os.environ["WSD_INDEX"] = "missing"
from wsd_query.nltk import wordnet
os.environ["WSD_INDEX"] = {str(engine.path)!r}
assert wordnet.synsets("geese")[0].name() == "goose.n.01"
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_satellites_are_numbered_and_found_apart(engine: Engine) -> None:
    assert [wn.synset(f"thoughtful.{pos}.02").offset() for pos in "sa"] == [2119971, 2418872]
    satellites = [synset for synset in wn.synsets("good", "a") if synset.pos() == "s"]
    assert wn.synsets("good", "s") == satellites != wn.synsets("good", "a")
    assert [synset.name for synset in engine.synsets("good", "s")] == names(satellites).split()
    assert [sense.synset.name for sense in engine.lookup("good", "s")] == names(satellites).split()
    assert len(engine.all_synsets("s")) == len(list(wn.all_synsets("s"))) == 10_693


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: wn.synset("dog"), ValueError, "dog.n.01"),
        (lambda: wn.synset("dog.r.01"), WordNetError, "^No lemma 'dog' with part of speech 'r'$"),
        (
            lambda: wn.synset("dog.v.02"),
            WordNetError,
            "^Lemma 'dog' with part of speech 'v' only has 1 sense$",
        ),
        (lambda: wn.synset("dog.n.00"), WordNetError, "only has 7 senses"),
        (lambda: wn.lemma("dog.n.01.cat"), WordNetError, "^No lemma 'cat' in 'dog.n.01'$"),
        (lambda: wn.lemma("dog.n.01"), ValueError, "dog.n.01.dog"),
        (lambda: wn.lemma_from_key("dog%1:99:00::"), WordNetError, "^No synset found for key"),
        (lambda: wn.synsets("dog", "NN"), KeyError, "N"),
        (lambda: wn.synsets("chien", lang="fra"), WordNetError, "^Language fra is not supported"),
        (lambda: wn.synset("dog.n.01").lch_similarity(wn.synset("run.v.01")), WordNetError, "same part"),
        (lambda: information_content(wn.synset("dog.n.01"), {}), WordNetError, "no entries"),
        (lambda: wn.synset("dog.n.01").tree(Synset.hypernyms, -2), ValueError, "depth"),
        (lambda: wordnet_ic.ic("ic-none.dat"), LookupError, "wordnet_ic.zip"),
        (lambda: wn.tag2pos("NN", "en-brown"), ValueError, "en-ptb"),
    ],
)
def test_errors(call: Callable[[], object], error: type[Exception], message: str) -> None:
    with pytest.raises(error, match=message):
        call()


def test_a_missing_offset_warns() -> None:
    with pytest.warns(UserWarning, match="offset=5"):
        assert wn.synset_from_pos_and_offset("n", 5) is None


def test_nltk_s_faults_are_not_copied() -> None:
    dog, chase = wn.lemma("dog.n.01.dog"), wn.lemma("chase.v.01.dog")
    assert dog != chase and len({dog, chase, wn.lemma_from_key(dog.key())}) == 2
    assert wn.lemma(".22.n.01..22").synset().name() == "twenty-two.n.02"
    assert wn.synset("able.a.01").lch_similarity(wn.synset("good.s.01")) == -math.log(3 / 2)
    assert "abaxial" in wn.all_lemma_names("a") and "abaxial" not in wn.all_lemma_names("s")
    for method in (Synset.lemmas, Synset.lemma_names, Synset.examples, Synset.hypernyms):
        method(dog.synset()).clear()
        assert method(dog.synset())


def test_nltk_is_followed_where_the_engine_differs() -> None:
    assert wn.synsets("offer", "a") == [] and names(wn.synsets("feed", "v")).count("tip.v.") == 1
    assert [lemma.count() for lemma in wn.synset("sun.n.01").lemmas()] == [42, 0]


def test_the_measures_of_nouns_and_verbs_are_the_engine_s(engine: Engine) -> None:
    for pos, step in [("n", 2000), ("v", 300)]:
        synsets = list(wn.all_synsets(pos))[::step]
        pairs = [(a, b) for a in synsets for b in synsets]
        for measure in ("path", "lch", "wup"):
            expected = engine.similarities([(a.name(), b.name()) for a, b in pairs], measure)
            assert [getattr(wn, f"{measure}_similarity")(*pair) for pair in pairs] == pytest.approx(expected)


def test_the_imagined_root_joins_what_has_no_common_hypernym() -> None:
    hit, slap = wn.synset("hit.v.01"), wn.synset("slap.v.01")
    assert hit.lowest_common_hypernyms(slap) == []
    [root] = hit.lowest_common_hypernyms(slap, simulate_root=True)
    assert (repr(root), root.max_depth(), root.hypernyms()) == ("Synset('*ROOT*')", 0, [])
    assert hit.shortest_path_distance(root, True) + root.shortest_path_distance(slap, True) == 6
    assert (root, hit.max_depth() + 1) in hit.hypernym_distances(simulate_root=True)
    with pytest.raises(WordNetError):
        root.definition()


@pytest.mark.parametrize("walk", [Synset.tree, Synset.acyclic_tree, Synset.mst])
def test_a_tree_that_is_too_deep_is_refused_or_cut(walk: Callable[..., list[object]]) -> None:
    chain = list(wn.all_synsets("r"))[:600]
    following = dict(zip(chain, [*([synset] for synset in chain[1:]), []], strict=True)).get
    with pytest.raises(ValueError, match="500 levels"):
        walk(chain[0], following)
    with pytest.warns(RuntimeWarning, match="cut"):
        tree = walk(chain[0], following, truncate=True)
    for _ in range(500):
        tree = tree[1]
    assert tree == [chain[500]]


def test_counts_come_from_a_path_or_from_nltk_s_data(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    (tmp_path / "own.gz").write_bytes(gzip.compress(COUNTS.encode()))
    (tmp_path / "corpora/wordnet_ic").mkdir(parents=True)
    (tmp_path / "corpora/wordnet_ic/plain.dat").write_text(COUNTS)
    with zipfile.ZipFile(tmp_path / "corpora/wordnet_ic.zip", "w") as archive:
        archive.writestr("wordnet_ic/packed.dat", COUNTS)
        archive.writestr("wordnet_ic/bad.dat", COUNTS + "dog 1")
    monkeypatch.setenv("NLTK_DATA", str(tmp_path))
    ic = wordnet_ic.ic(tmp_path / "own.gz")
    assert ic == wordnet_ic.ic("plain.dat") == wordnet_ic.ic("packed.dat")
    assert ic["v"] == {0: 5, 1740: 5} and ic["n"][1] == 0
    with pytest.raises(ValueError, match="bad.dat:8"):
        wordnet_ic.ic("bad.dat")

    dog, cat, entity = map(wn.synset, ["dog.n.01", "cat.n.01", "entity.n.01"])
    ic["n"].update({above.offset(): 500 for above in wn.synset("carnivore.n.01").closure(Synset.hypernyms)})
    ic["n"].update({entity.offset(): 1000, wn.synset("domestic_animal.n.01").offset(): 500})
    assert dog.res_similarity(cat, ic) == pytest.approx(math.log(10))
    assert dog.jcn_similarity(cat, ic) == pytest.approx(1 / math.log(50))
    assert dog.lin_similarity(cat, ic) == pytest.approx(math.log(100) / math.log(5000))
    assert entity.lin_similarity(entity, ic) == 1


def test_a_corpus_counts_once_for_each_ancestor() -> None:
    ic = wn.ic(SimpleNamespace(words=lambda: ["computerizations", "computerization", "the"]), smoothing=0)
    assert {ic["n"][wn.synset(name).offset()] for name in ("cybernation.n.01", "entity.n.01")} == {2}
    assert ic["n"][0] == 2 and not ic["v"]


def test_the_lemmatizer() -> None:
    lemmatizer = WordNetLemmatizer()
    words = [("us", "n"), ("geese", "n"), ("Dogs", "n"), ("better", "a"), ("was", "v"), ("axes", "n")]
    assert [lemmatizer.lemmatize(*word) for word in words] == ["u", "goose", "Dogs", "good", "be", "ax"]
    assert (lemmatizer.morphy("us"), lemmatizer.morphy("geese", check_exceptions=False)) == ("us", None)


def test_lesk_hears_the_context() -> None:
    money, river = MONEY.split(), RIVER.split()
    assert lesk(money, "bank").name() == "depository_financial_institution.n.01"
    assert lesk(iter(river), "bank", "n").name() == "bank.n.01"
    assert lesk(f"{MONEY}.", "bank") == lesk(money[:-1], "bank") == lesk(money, "bank")
    assert lesk("I bank at the credit union", "bank").pos() == "v"


def test_lesk_keeps_to_its_choices() -> None:
    money = MONEY.split()
    assert lesk(money, "bank", "v").pos() == "v"
    choices = wn.synsets("bank", "n")[::-1]
    assert lesk(money, "bank", synsets=choices) == lesk(money, "bank")
    choices.remove(lesk(money, "bank"))
    assert lesk(money, "bank", synsets=iter(choices)) in choices
    assert lesk(money, "bank", synsets=wn.synsets("dog")) == wn.synset("dog.n.01")
    assert lesk(["a", "huge", "dog"], "huge", "a").pos() == "s"
    assert lesk(money, "bank", "r") is lesk(money, "zzz") is lesk([], "") is None


@pytest.fixture
def spanish(tmp_path: Path, root: Path) -> Path:
    rows = ["# Invented\tspa", "00000030-n\tlemma\tBanco", "00000020-n\tlemma\tbanco"]
    rows += ["00000020-n\tlemma\tcasa de banca", "00000020-n\tdef\t0\tguarda dinero"]
    (tmp_path / "spa.tab").write_text("\n".join(rows))
    source = root / "wsd-index/tests/tiny"
    return build(tmp_path / "spa.wsd", source, lemmas=tmp_path / "spa.tab", quiet=True)


def test_another_language(tiny_index: Path, spanish: Path) -> None:
    reader = WordNetCorpusReader(tiny_index)
    reader.add_language(spanish)
    assert reader.langs() == pickle.loads(pickle.dumps(reader)).langs() == ["eng", "spa"]
    first, second = reader.synsets("BANCO", lang="spa")
    assert (first.offset(), second.offset(), reader.synsets("banco", "v", "spa")) == (20, 30, [])
    assert first.lemma_names("spa") == ["banco", "casa_de_banca"]
    assert (first.definition("spa"), second.definition("spa")) == (["guarda dinero"], None)
    assert first.examples("spa") is first.definition("fra") is None
    assert reader.synset("goose.n.01").lemmas("spa") == []
    assert names(reader.lemmas("banco", lang="spa")) == "banco Banco"
    lemma = reader.lemma(f"{second.name()}.Banco", "spa")
    assert (lemma.lang(), lemma.synset(), lemma.key(), lemma.count()) == ("spa", second, None, 0)
    assert list(reader.all_synsets(lang="spa")) == [first, second]
    assert sorted(reader.words("spa")) == ["Banco", "banco", "casa_de_banca"]
    assert reader.synonyms("banco", "spa") == [["casa_de_banca"], ["Banco"]]


def test_lesk_in_another_language(tiny_index: Path, spanish: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    reader = WordNetCorpusReader(tiny_index)
    reader.add_language(Engine(spanish, pins=["banco#n#2"]))
    monkeypatch.setattr("wsd_query.nltk.disambiguation.wordnet", reader)
    pinned = Engine(spanish).sense("banco#n#2").synset.id
    choices = sorted(reader.synsets("banco", lang="spa"), key=lambda synset: reader.ss2of(synset) == pinned)
    assert reader.ss2of(lesk(["el", "banco"], "banco", synsets=choices, lang="spa")) == pinned


def test_wordnets_are_not_mixed(tiny_index: Path, spanish: Path) -> None:
    with pytest.raises(ValueError, match="one version"):
        wn.add_language(spanish)
    with pytest.raises(WordNetError, match="not in this wordnet"):
        WordNetCorpusReader(tiny_index).synset("goose.n.01").path_similarity(wn.synset("dog.n.01"))


def test_pickles_give_the_same_objects() -> None:
    for value in (wn, wn.synset("good.s.02"), wn.lemma("earth.n.01.earth")):
        assert pickle.loads(pickle.dumps(value)) is value


def test_a_reader_is_freed_with_its_objects(tiny_index: Path) -> None:
    reader = WordNetCorpusReader(tiny_index)
    lemma = reader.lemmas("goose")[0]
    alive = weakref.ref(reader)
    del reader
    gc.collect()
    assert lemma.synset().lemmas()[0] is lemma
    del lemma
    gc.collect()
    assert alive() is None


def test_a_verbose_tree_warns_of_cycles() -> None:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        wn.synset("computer.n.01").acyclic_tree(Synset.topic_domains, verbose=True)
    assert [str(each.message) for each in caught] == [
        "Discarded redundant search for Synset('computer.n.01') at depth -3"
    ]
