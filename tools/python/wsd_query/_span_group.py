"""A span group that outlasts retokenising.

spaCy's own keeps its tokens' numbers, which a merge or a split makes wrong. It also keeps the characters' offsets,
but shows them only in its serialised form.
"""

import struct
from typing import Any

import srsly
from spacy.tokens import Doc, Span, SpanGroup

# A stored span: id, knowledge-base id and label; first and last token; first and last character.
_RECORD = struct.Struct(">QQQllll")


class AnchoredSpans(SpanGroup):
    """Gives each span the tokens that now hold its characters."""

    def __init__(self, doc: Doc, **arguments: Any) -> None:
        super().__init__(doc, **arguments)
        self._records: list[bytes] = []

    def __getitem__(self, i: int) -> Span:
        if len(self._records) != len(self):
            self._records = srsly.msgpack_loads(super().to_bytes())["spans"]
        span_id, kb_id, label, _, _, start, end = _RECORD.unpack(self._records[i])
        span = self.doc.char_span(start, end, label, kb_id, alignment_mode="expand", span_id=span_id)
        assert span is not None
        return span

    def __setitem__(self, i: int, span: Span) -> None:
        self._records = []
        super().__setitem__(i, span)  # type: ignore[misc]  # spaCy's stubs lack it

    def __delitem__(self, i: int) -> None:
        self._records = []
        super().__delitem__(i)  # type: ignore[misc]

    def to_bytes(self) -> bytes:
        return self.copy().to_bytes()

    def from_bytes(self, bytes_data: bytes) -> SpanGroup:
        self._records = []
        return super().from_bytes(bytes_data)
