import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest
from pyspark.sql import DataFrame, SparkSession
from pyspark.sql.functions import col
from wsd_query import Engine, build
from wsd_query.spark import tag

TEXTS = [
    "😀 He cashed a check at the bank. The trial took place in a café.",
    None,
    "",
    "of the",
    "She sat on the bank of the river and watched the dog swim.",
]


@pytest.fixture(scope="module")
def spark() -> Iterator[SparkSession]:
    if not shutil.which("java"):
        pytest.skip("Java is not installed")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
        patch.setenv("PYSPARK_PYTHON", sys.executable)
        # Executors must use the index that is sent to them.
        patch.setenv("WSD_INDEX", "missing.wsd")
        # Three short-lived JVMs spend most of their time compiling.
        patch.setenv("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1")
        builder = SparkSession.builder.master("local-cluster[2,1,1024]")
        builder.config("spark.ui.enabled", False).config("spark.sql.execution.arrow.maxRecordsPerBatch", 2)
        with builder.getOrCreate() as session:
            yield session


@pytest.fixture(scope="module")
def frame(spark: SparkSession) -> DataFrame:
    return spark.createDataFrame(list(enumerate(TEXTS)), "id int, text string").repartition(2)


def collected(frame: DataFrame, column: str = "words") -> list[list[dict[str, Any]]]:
    return [[word.asDict() for word in row[column]] for row in sorted(frame.collect())]


def expected(engine: Engine, texts: list[str | None]) -> list[list[dict[str, Any]]]:
    fields = list(engine.tag_columns([]))[1:]
    return [
        [{field: getattr(word, field) for field in fields} | {"synset": word.synset.id} for word in words]
        for words in engine.tag_batch(texts)
    ]


def test_every_row_has_the_engines_words(frame: DataFrame, engine: Engine) -> None:
    tagged = tag(frame, engine=engine)
    assert tagged.columns == ["id", "text", "words"]
    words = collected(tagged)
    assert words == expected(engine, TEXTS)
    assert [bool(row) for row in words] == [True, False, False, False, True]


def test_a_batch_without_words(frame: DataFrame, engine: Engine) -> None:
    assert collected(tag(frame.where("text is null"), engine=engine)) == [[]]


def test_bytes_that_are_not_utf8_lose_nothing(spark: SparkSession, engine: Engine) -> None:
    rows = spark.createDataFrame([(0, b"a dog \xff barks"), (1, b"a bank")], "id int, bytes binary")
    tagged = tag(rows.coalesce(1), col("bytes").cast("string"), engine=engine)
    assert collected(tagged) == expected(engine, ["a dog \ufffd barks", "a bank"])


def test_options_and_fields(frame: DataFrame, engine: Engine) -> None:
    first = engine.with_options(method="first-sense")
    tagged = tag(frame, engine=first, fields=["sense_number", "lemma"], top=2)
    assert collected(tagged) == [
        [{"sense_number": word.sense_number, "lemma": word.lemma} for word in words]
        for words in first.tag_batch(TEXTS, top=2)
    ]


@pytest.mark.parametrize("top", [1, 2])
def test_top_adds_the_rank(frame: DataFrame, engine: Engine, top: int) -> None:
    words = collected(tag(frame, engine=engine, top=top))
    assert words == expected(engine.with_options(top=top), TEXTS)
    assert {word["rank"] for word in words[0]} == set(range(1, top + 1))


def test_each_index_is_sent_once(frame: DataFrame, engine: Engine, tiny_index: Path) -> None:
    namesake = Engine(tiny_index.rename(tiny_index.with_name(engine.path.name)))
    twice = tag(tag(frame, engine=engine), engine=engine, output="again")
    tagged = tag(twice, engine=namesake, output="other")
    namesake.path.unlink()
    assert len(frame.sparkSession.sparkContext.listFiles) == 2
    assert collected(tagged, "other") == expected(namesake, TEXTS) != expected(engine, TEXTS)


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"column": "id"}, TypeError, "type integer"),
        ({"output": "Text"}, ValueError, "already has a column"),
        ({"fields": ["gloss"]}, ValueError, "choose from sentence"),
        ({"fields": []}, ValueError, "choose from sentence"),
        ({"method": "guess"}, ValueError, "guess"),
    ],
)
def test_mistakes_fail_before_any_job(
    frame: DataFrame, engine: Engine, arguments: dict[str, Any], error: type[Exception], message: str
) -> None:
    with pytest.raises(error, match=message):
        tag(frame, engine=engine, **arguments)


def test_an_index_of_another_language_fails_before_any_job(frame: DataFrame, tmp_path: Path) -> None:
    (tmp_path / "words").write_text("banco 1-n")
    engine = Engine(build(tmp_path / "a.wsd", dictionary=tmp_path / "words", quiet=True))
    with pytest.raises(ValueError, match="only in English"):
        tag(frame, engine=engine)


def test_the_manual_s_example(spark, frame, run_examples, engine, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("WSD_INDEX", str(engine.path))
    frame.withColumnRenamed("text", "body").write.parquet(str(tmp_path / "articles"))
    run_examples("spark.md", "articles", tmp_path / "articles", spark=spark)
    assert "|cash%2:40:00::|1|" in capsys.readouterr().out.replace(" ", "")


def test_examples_reach_the_executors(frame: DataFrame, engine: Engine) -> None:
    examples = [("He cashed a check at the [bank].", "bank#n#9")]
    found = collected(tag(frame, engine=engine, examples=examples))
    assert found == expected(engine.with_examples(examples), TEXTS) != expected(engine, TEXTS)
