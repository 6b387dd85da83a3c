import multiprocessing
import pickle
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import wsd_query

TEXTS = ["He cashed a check at the bank", "We paddled the canoe to the river bank"] * 20


def test_threads_share_an_engine(engine):
    methods = ["hybrid", "first-sense", "walk", "network"] * 10

    def tag(text, method):
        return engine.tag(text, method=method)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(tag, TEXTS, methods)) == list(map(tag, TEXTS, methods))


@pytest.mark.parametrize("start", ["fork", "spawn"])
def test_processes_start_while_a_thread_tags(engine, start):
    done = threading.Event()

    def keep_tagging():
        while not done.is_set():
            engine.tag_batch(TEXTS * 10, threads=2)

    thread = threading.Thread(target=keep_tagging)
    thread.start()
    try:
        with multiprocessing.get_context(start).Pool(2) as pool:
            batches = pool.map_async(engine.tag_batch, [TEXTS * 10] * 2).get(timeout=120)
    finally:
        done.set()
        thread.join()
    assert batches == [engine.tag_batch(TEXTS * 10)] * 2


def test_everything_pickles(engine):
    word = engine.tag(TEXTS[0])[-1]
    for value in (word, word.sense, word.synset, *engine.synset("earth.n.01").senses):
        copy = pickle.loads(pickle.dumps(value))
        assert copy == value and hash(copy) == hash(value)
    first = pickle.loads(pickle.dumps(engine.with_options(method="first-sense")))
    assert first.tag(TEXTS[0])[-1].sense_number == 1


def test_a_pickle_of_the_default_index_holds_its_path(monkeypatch, tiny_index):
    monkeypatch.delenv("WSD_INDEX", raising=False)
    engine = wsd_query.Engine(top=2)
    saved = pickle.dumps(engine)
    monkeypatch.setenv("WSD_INDEX", str(tiny_index))
    copy = pickle.loads(saved)
    assert (copy.path, copy.options) == (engine.path, {"top": 2})

    # Where that file is gone, as after an upgrade, the default index of that place serves.
    name = engine.path.name.encode()
    assert pickle.loads(saved.replace(name, name.upper())).path == tiny_index


def test_the_calls_in_pickles_of_the_first_release_work(engine, monkeypatch):
    monkeypatch.setenv("WSD_INDEX", str(engine.path))
    old = wsd_query.Engine.__new__(wsd_query.Engine, None, method="first-sense", load="map")
    assert (old.path, old.options) == (engine.path, {"method": "first-sense"})
    goose = engine.sense("goose#n#1")
    saved = (goose.synset.id, "goose")
    assert (old._sense(saved), old._synset(saved)) == (goose, goose.synset)
    word = old._word(((0, 0, None, 4, 9, "geese"), 1, (saved, 1.0), [(saved, 1.0)]))
    assert (word.text, word.start, word.sense, word.candidates) == ("geese", 4, goose, [(goose, 1.0)])


def test_a_pickle_survives_a_change_of_folder(tiny_index, monkeypatch):
    monkeypatch.chdir(tiny_index.parent)
    saved = pickle.dumps(wsd_query.Engine(tiny_index.name))
    monkeypatch.chdir("..")
    assert pickle.loads(saved).path == tiny_index


def test_a_pickle_keeps_its_meaning_when_the_index_is_rebuilt(tmp_path):
    def rebuilt(dictionary):
        (tmp_path / "words").write_text(dictionary)
        return wsd_query.build(tmp_path / "a.wsd", dictionary=tmp_path / "words", quiet=True)

    word = wsd_query.Engine(rebuilt("jaguar Cat Car")).tag_tokens([["jaguar"]], method="first-sense")[0]
    saved = [pickle.dumps(value) for value in (word, word.sense, word.synset)]
    rebuilt("jaguar Car Cat")
    word, sense, synset = map(pickle.loads, saved)
    assert word.synset.id == sense.synset.id == synset.id == "Cat"
    rebuilt("jaguar Car\nbulldozer Cat")
    for value in saved:
        with pytest.raises(KeyError, match="rebuilt"):
            pickle.loads(value)
