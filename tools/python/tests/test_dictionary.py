import pytest
import wsd_query


def test_synsets_and_senses(engine):
    dog = engine.synsets("dogs", "NOUN")[0]
    assert (repr(dog), dog.id, dog.pos, dog.depth) == ("Synset('dog.n.01')", "02084071-n", "n", 13)
    assert dog.lemmas == ["dog", "domestic_dog", "Canis_familiaris"]
    assert dog.examples == ["the dog barked all night"]
    assert {above.name for above in dog.hypernyms()} == {"canine.n.02", "domestic_animal.n.01"}
    assert ("mero_part", engine.synset("flag.n.07")) in dog.relations()
    assert dog.lowest_common_ancestors(engine.synset("cat.n.01")) == [engine.synset("carnivore.n.01")]
    assert [path[0].name for path in dog.hypernym_paths()] == ["entity.n.01"] * 2
    assert repr(engine.sense("good#a#1").related("antonym")) == "[Sense('bad#a#1')]"
    assert engine.lookup("dog")[0] == dog.senses[0] == engine.sense("dog%1:05:00::")
    assert len(engine.all_synsets("r")) == 3621
    assert engine.lemmas("saw") == ["see", "saw"]
    assert engine.lookup("catss") == []


def test_synsets_sort_and_hash(engine):
    synsets = engine.synsets("bank")
    assert [synset.id for synset in sorted(synsets)] == sorted(synset.id for synset in synsets)
    assert len(set(synsets + engine.synsets("banks"))) == len(engine.synsets("banks"))
    assert synsets[0] != synsets[0].id


def test_similarity_takes_words_ids_and_objects(engine):
    dog, cat = engine.synset("dog.n.01"), engine.sense("cat.n.01")
    assert engine.similarity(dog, cat) == engine.similarity("dog", "cat", pos="n") == 0.2
    assert engine.similarity("dog.n.01", cat, "wup") == pytest.approx(0.8571, abs=1e-4)
    assert engine.similarity("buy.v.01", cat) is None
    pairs = [(dog, cat), ["dog", "catss"], ("buy.v.01", cat)] * 2000
    assert engine.similarities(iter(pairs)) == [0.2, None, None] * 2000
    path = engine.shortest_path(dog, "canine.n.02")
    assert [synset.name for synset in path] == ["dog.n.01", "canine.n.02"]


def test_objects_of_another_wordnet_are_refused(engine, tiny_index):
    foreign = wsd_query.Engine(tiny_index).all_synsets()[0]
    for meaning in (foreign, foreign.senses[0]):
        with pytest.raises(ValueError, match="another wordnet"):
            engine.similarity(meaning, "dog")


def test_conversion_goes_by_sense_key(engine, root, tmp_path):
    index = wsd_query.build(tmp_path / "pets.wsd", root / "wsd-index/tests/lmf/pets.xml", quiet=True)
    pets = wsd_query.Engine(index)
    assert engine.convert(pets.synset("i1")) == [engine.synset("pet.n.01")]
    assert pets.convert(engine.sense("mouse#n#1")) == [pets.sense("mouse#n#1")]
    assert pets.convert(engine.sense("dog#n#1")) == []


def test_unknown_names(engine):
    with pytest.raises(KeyError, match="00000001-n"):
        engine.synset("00000001-n")
    with pytest.raises(KeyError, match="catss"):
        engine.similarity("dog", "catss")
    with pytest.raises(ValueError, match="choose from .*hypernym"):
        engine.synset("dog.n.01").related("hypernyms")
    with pytest.raises(ValueError, match="choose from n, v, a, r"):
        engine.lookup("dog", "x")
