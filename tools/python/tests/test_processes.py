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


def test_a_pickle_outlives_the_default_index_s_name(monkeypatch):
    monkeypatch.delenv("WSD_INDEX", raising=False)
    engine = wsd_query.Engine()
    assert engine.path.name.encode() not in pickle.dumps(engine.synset("dog.n.01"))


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
