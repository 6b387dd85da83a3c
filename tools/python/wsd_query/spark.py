"""Tags a Spark DataFrame's text column. Words reach Spark as Arrow buffers, with no Python object for each."""

import functools
import hashlib
import shutil
import tempfile
import threading
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import pyarrow as pa
from pyspark import SparkContext, SparkFiles
from pyspark.sql import Column, DataFrame
from pyspark.sql.pandas.functions import arrow_udf
from pyspark.sql.pandas.types import from_arrow_type

from wsd_query import Engine

_shipping = threading.Lock()


def tag(
    frame: DataFrame,
    column: str | Column = "text",
    *,
    output: str = "words",
    fields: Sequence[str] | None = None,
    engine: Engine | None = None,
    examples: str | Path | Iterable[tuple[str, str]] | None = None,
    **options: Any,
) -> DataFrame:
    """Adds the column `output`: each row's words, as an array of structs with these `fields`, or with all.

    Each row is one document. A null or empty one has no words, and bytes that are not UTF-8 read as U+FFFD.
    `engine` gives the index and the method, and `examples` and `options` are those of `Engine`.
    """
    if output.lower() in map(str.lower, frame.columns):
        raise ValueError(f"the frame already has a column {output!r}; name another with output=")
    texts = frame[column] if isinstance(column, str) else column
    kind = frame.select(texts).schema[0].dataType.typeName()
    if kind not in ("string", "char", "varchar", "binary", "void"):
        raise TypeError(f"cannot tag a column of type {kind}; give one of strings")

    # Wrong options, or an index that reads no raw text, fail here and not in every task.
    engine = (engine or Engine()).with_options(**options)
    if examples is not None:
        engine = engine.with_examples(examples)
    engine.tag("")
    types = _field_types(engine, fields)
    name, options = _ship(frame.sparkSession.sparkContext, engine.path), engine.options
    taught = tuple(engine.examples)

    def wsd(batch: pa.Array) -> pa.Array:
        return _tag_batch(_open(SparkFiles.get(name), taught).with_options(**options), batch, types)

    words = from_arrow_type(pa.list_(pa.struct(types)))
    # Spark's strings may hold any bytes, and Arrow's may not.
    return frame.withColumn(output, arrow_udf(wsd, words)(texts.cast("binary")))  # type: ignore[call-overload]


def _field_types(engine: Engine, fields: Sequence[str] | None) -> dict[str, pa.DataType]:
    """The Arrow type of each of `fields`, or of every field that the engine's options give."""
    types = {name: pa.type_for_alias(kind) for name, kind in engine._arrow_fields()}
    if fields is None:
        return types
    fields = list(fields)
    if not fields or len(types.keys() & fields) != len(fields):
        raise ValueError(f"cannot give the fields {fields}; choose from {', '.join(types)}, each once")
    return {name: types[name] for name in fields}


def _ship(context: SparkContext, index: Path) -> str:
    """Sends an index to the executors, once, and gives its name there.

    Spark knows files by their last name alone, so each version of each index gets its own. It is sent from
    a copy, because an executor that starts later must not fetch an index that has been rebuilt since.
    """
    status = index.stat()
    version = repr((index.resolve(), status.st_size, status.st_mtime_ns))
    name = f"{hashlib.sha256(version.encode()).hexdigest()[:16]}.wsd"
    with _shipping:
        if not any(shipped.endswith(name) for shipped in context.listFiles):
            # Spark removes this folder when the context stops.
            copy = Path(tempfile.mkdtemp(dir=SparkFiles.getRootDirectory()), name)
            shutil.copyfile(index, copy)
            context.addFile(str(copy))
    return name


@functools.cache
def _open(path: str, examples: tuple[tuple[str, str], ...]) -> Engine:
    return Engine(path, examples=examples)


def _tag_batch(engine: Engine, batch: pa.Array, types: dict[str, pa.DataType]) -> pa.Array:
    texts = [None if text is None else text.decode(errors="replace") for text in batch.to_pylist()]
    row_offsets, columns = engine._tag_buffers(texts, list(types))
    offsets = _array(pa.int64(), len(texts) + 1, [row_offsets])
    arrays = [_array(kind, offsets[-1].as_py(), columns[name]) for name, kind in types.items()]
    return pa.LargeListArray.from_arrays(offsets, pa.StructArray.from_arrays(arrays, list(types)))


def _array(kind: pa.DataType, length: int, buffers: Sequence[bytes]) -> pa.Array:
    return pa.Array.from_buffers(kind, length, [None, *map(pa.py_buffer, buffers)])
