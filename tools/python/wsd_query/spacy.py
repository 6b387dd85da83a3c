"""A spaCy component: `nlp.add_pipe("wsd")`.

Results are plain strings and floats, so that a tagged `Doc` serialises and is read without an index.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from spacy.language import Language
from spacy.pipeline import Sentencizer
from spacy.tokens import Doc, Span, Token

from wsd_query import Engine, Word
from wsd_query._span_group import AnchoredSpans

SPANS_KEY = "wsd"
# Each token extension, and the attribute of a word that fills it.
EXTENSIONS = {
    "sense_key": "sense_key",
    "sense_lemma": "lemma",
    "sense_score": "score",
    "sense_definition": "definition",
    "supersense": "supersense",
    "synset": "synset",
}

# Tags that do not say whether a word has a sense: AUX covers the copula, and WordNet lists numbers.
_UNDECIDED_TAGS = {"AUX", "NUM", "CD", "RP"}
# Penn's tags make verbs of auxiliaries and an adverb of "not".
_UNDECIDED_IN_PENN = {
    *("be", "am", "is", "are", "was", "were", "been", "being", "'m", "'s", "'re"),
    *("have", "has", "had", "having", "'ve", "'d", "do", "does", "did", "not", "n't"),
}
_NAME_TAGS = {"PROPN", "NNP", "NNPS"}
# A multiword noun or verb needs one token that spaCy tags as such.
_HEAD_TAGS = {"n": ("NOUN", "PROPN", "NN"), "v": ("VERB", "AUX", "VB")}

_Given = tuple[str, str | None, str | None]
_Found = tuple[Span, Word]


def register_extensions() -> None:
    """Defines `token._.sense_key` and the rest, for a process that reads tagged docs without the component."""
    for name in EXTENSIONS:
        Token.set_extension(name, default=None, force=True)


def anchor_spans(doc: Doc) -> Doc:
    """Makes `doc.spans["wsd"]` outlast retokenising again, in a doc that has been copied or loaded."""
    doc.spans[SPANS_KEY] = AnchoredSpans(doc).from_bytes(doc.spans[SPANS_KEY].to_bytes())
    return doc


@Language.factory(
    "wsd",
    default_config={"index": None, "examples": None, "options": {}},
    assigns=["doc.spans", *(f"token._.{name}" for name in EXTENSIONS)],
)
def make_component(
    nlp: Language, name: str, index: str | None, examples: str | None, options: dict[str, Any]
) -> "Disambiguator":
    """The factory. `index`, `examples` and `options` are the arguments of `Engine`."""
    engine = Engine(index, examples=examples, **options)
    if engine.language == "en" and nlp.lang not in ("en", "xx"):
        raise ValueError(
            f"the pipeline's language is {nlp.lang!r}, but the index is English; "
            'give config={"index": ...} one from `wsd-index build --lemmas`'
        )
    return Disambiguator(engine)


class Disambiguator:
    """Sets each token's sense, and lists the words that have one in `doc.spans["wsd"]`."""

    def __init__(self, engine: Engine) -> None:
        # Not on import: spaCy imports this module for every pipeline, with the component or without.
        register_extensions()
        self.engine = engine
        plain = engine.with_options(**dict.fromkeys(engine.options)).with_examples(None)
        self._reader = plain.with_options(method="first-sense")
        self._sentencizer = Sentencizer()

    def __reduce__(self) -> tuple[type["Disambiguator"], tuple[Engine]]:
        return Disambiguator, (self.engine,)

    def __call__(self, doc: Doc) -> Doc:
        if self.engine.language != "en" or doc.has_annotation("POS") or doc.has_annotation("TAG"):
            _annotate(doc, self._tag_tokens(doc))
        else:
            _annotate(doc, _align(doc, self.engine.tag(doc.text)))
        return doc

    def _tag_tokens(self, doc: Doc) -> Iterator[_Found]:
        if self.engine.language == "en":
            # spaCy marks no multiword entries, so a cheap pass over the text finds them.
            readings = {span.start: (span, word) for span, word in _align(doc, self._reader.tag(doc.text))}
            sentences = [list(_units(sentence, readings)) for sentence in self._sentences(doc)]
        else:
            sentences = [list(_foreign_units(sentence)) for sentence in self._sentences(doc)]
        spans = [span for sentence in sentences for span, _ in sentence]
        for word in self.engine.tag_tokens([[given for _, given in sentence] for sentence in sentences]):
            assert word.token is not None
            yield spans[word.token], word

    def _sentences(self, doc: Doc) -> Iterable[Span]:
        if doc.has_annotation("SENT_START"):
            return doc.sents
        starts = [place for place, starts in enumerate(self._sentencizer.predict([doc])[0]) if starts]
        return (doc[start:end] for start, end in zip(starts, [*starts[1:], len(doc)], strict=True))


def _align(doc: Doc, words: Iterable[Word]) -> Iterator[_Found]:
    """The tokens of each word of the doc's text, unless they hold other letters or digits too."""
    text = doc.text
    for word in words:
        span = doc.char_span(word.start, word.end, alignment_mode="expand")
        if span is not None:
            rest = text[span.start_char : word.start] + text[word.end : span.end_char]
            if not any(map(str.isalnum, rest)):
                yield span, word


def _units(sentence: Span, readings: dict[int, _Found]) -> Iterator[tuple[Span, _Given]]:
    """A sentence's tokens as the engine takes them: without whitespace, and one for a multiword entry."""
    doc, done = sentence.doc, sentence.start
    for token in sentence:
        if token.i < done or token.is_space:
            continue
        reading = readings.get(token.i)
        given: _Given
        if reading and reading[0].end <= sentence.end and _is_entry(*reading):
            span, word = reading
            given = span.text, word.pos, word.lemma
        else:
            span = doc[token.i : token.i + 1]
            given = token.text, _tag(token, done == sentence.start, reading is not None), token.lemma_
        done = span.end
        yield span, given


def _foreign_units(sentence: Span) -> Iterator[tuple[Span, _Given]]:
    """The tokens as they are. Fine-grained tags are left out, because the engine would read them as Penn's."""
    for token in sentence:
        if not token.is_space:
            yield sentence.doc[token.i : token.i + 1], (token.text, token.pos_ or None, token.lemma_)


def _is_entry(span: Span, word: Word) -> bool:
    """Whether a word is a multiword entry that spaCy's tags allow. *Looked it up* has a span of one token."""
    if len(span) == 1 and "_" not in word.lemma:
        return False
    heads = _HEAD_TAGS.get(word.pos)
    return heads is None or any((token.pos_ or token.tag_).startswith(heads) for token in span)


def _tag(token: Token, opens_sentence: bool, engine_reads_it: bool) -> str | None:
    """spaCy's tag, or None where the engine's own tagger draws a distinction that spaCy's does not."""
    tag = token.pos_ or token.tag_
    if tag in _NAME_TAGS:
        # Only the engine tells Mr. Baker, who has no sense, from the Committee, which has a common one.
        if not engine_reads_it:
            return "X"
        return tag if opens_sentence or token.is_lower else None
    if tag in _UNDECIDED_TAGS or not token.pos and token.lower_.replace("’", "'") in _UNDECIDED_IN_PENN:
        return None
    return tag


def _annotate(doc: Doc, found: Iterable[_Found]) -> None:
    if SPANS_KEY in doc.spans:
        for token in doc:
            for name in EXTENSIONS:
                token._.set(name, None)
    spans: list[Span] = []
    for span, word in found:
        # With the option `top`, a word's likeliest sense comes first.
        if spans and span.start < spans[-1].end:
            continue
        spans.append(Span(doc, span.start, span.end, label=word.sense_key or word.synset.id))
        values = {name: getattr(word, field) for name, field in EXTENSIONS.items()}
        values["synset"] = word.synset.id
        for token in span:
            if not token.is_space:
                extensions = token._
                for name, value in values.items():
                    extensions.set(name, value)
    doc.spans[SPANS_KEY] = AnchoredSpans(doc, name=SPANS_KEY, spans=spans)
