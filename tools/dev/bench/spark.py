"""Time a Spark job on a cluster on loopback, beside Rust. Needs psutil. Prints Markdown.

A job reads cached rows, tags them, and builds every output row in the JVM, without storing it.
"""

import os
import sys
from collections.abc import Callable
from importlib import import_module

from pyspark.sql import DataFrame, SparkSession
from wsd_query import Engine
from wsd_query.spark import tag

from .timing import arguments, count_tokens, fastest, paragraphs, rate, row, rust, start_table


def cluster_seconds() -> float:
    """The processor time of the driver, the JVMs and the Python workers together."""
    driver = import_module("psutil").Process()
    return float(sum(sum(each.cpu_times()[:4]) for each in [driver, *driver.children(recursive=True)]))


def job(frame: DataFrame) -> Callable[[], object]:
    return lambda: frame.write.format("noop").mode("overwrite").save()


def main() -> None:
    given = arguments(__doc__).parse_args()
    engine, texts = Engine(), paragraphs(given.text)
    os.environ.update(SPARK_LOCAL_IP="127.0.0.1", PYSPARK_PYTHON=sys.executable)
    builder = SparkSession.builder.master("local-cluster[1,1,1024]").config("spark.ui.enabled", False)
    with builder.config("spark.ui.showConsoleProgress", False).getOrCreate() as spark:
        frame = (
            spark.createDataFrame([(text,) for text in texts], "text string").coalesce(1).localCheckpoint()
        )
        tasks = {
            "Rust: `wsd-query tag --format keys`": rust(given.command, engine.path, texts),
            "Spark, every field": job(tag(frame, engine=engine)),
            "Spark, span and sense key": job(tag(frame, engine=engine, fields=["start", "end", "sense_key"])),
        }
        times = fastest(*tasks.values(), clock=cluster_seconds)
    tokens = count_tokens(texts)
    start_table(f"{tokens:,} tokens in {len(texts):,} rows", "job", "tokens/s per core", "of Rust's")
    for name, seconds in zip(tasks, times, strict=True):
        row(name, rate(tokens / seconds), f"{times[0] / seconds:.0%}")


if __name__ == "__main__":
    main()
