"""The reader: what NLTK builds on the look-ups of its native base class."""

from __future__ import annotations

from wsd_query._nltk import Lemma, Reader, Synset

from . import drawing, information

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator, Mapping
    from typing import Any

    from .information import Corpus, Counts

ADJ, ADJ_SAT, ADV, NOUN, VERB = "a", "s", "r", "n", "v"
POS_LIST = [NOUN, VERB, ADJ, ADV]

_TAGSETS = {
    "universal": {"NOUN": NOUN, "VERB": VERB, "ADJ": ADJ, "ADV": ADV},
    "en-ptb": {
        **dict.fromkeys(["NN", "NNS", "NNP", "NNPS"], NOUN),
        **dict.fromkeys(["VB", "VBD", "VBG", "VBN", "VBP", "VBZ", "MD"], VERB),
        **dict.fromkeys(["JJ", "JJR", "JJS"], ADJ),
        **dict.fromkeys(["RB", "RBR", "RBS", "WRB"], ADV),
    },
}


class WordNetCorpusReader(Reader):
    """A wordnet with NLTK's interface. `index` is an Engine or an index's path, and is opened on first use."""

    ADJ, ADJ_SAT, ADV, NOUN, VERB = ADJ, ADJ_SAT, ADV, NOUN, VERB

    def __init__(self, index: object = None) -> None:
        self._english_names: dict[str | None, tuple[str, ...]] = {}

    def __reduce__(self) -> str | tuple[Any, ...]:
        if self is wordnet:
            return "wordnet"
        return type(self), (self._index,), {lang: other.engine for lang, other in self._languages.items()}

    def __setstate__(self, languages: dict[str, Any]) -> None:
        for lang, engine in languages.items():
            self.add_language(engine, lang)

    def ensure_loaded(self) -> None:
        """Opens the index now."""
        _ = self.engine

    def get_version(self) -> str:
        """The last word of the wordnet's name, such as `3.0`."""
        name = self.engine.manifest.partition("\n")[0]
        return name.partition(" with ")[0].split()[-1]

    def license(self, lang: str = "eng") -> str:
        """The notices of the wordnet, and of the models in its index."""
        reader = self if lang == "eng" else self._languages.get(lang)
        return reader.engine.manifest.partition("\n\n")[2] if reader else f"Language {lang} is not supported."

    def langs(self) -> list[str]:
        """`eng`, and the languages that `add_language` was given."""
        return ["eng", *self._languages]

    def of2ss(self, of: str) -> Synset | None:
        """The synset that has an id such as `02084071-n`."""
        return self.synset_from_pos_and_offset(of[-1], int(of[:8]))

    def ss2of(self, ss: Synset | None) -> str | None:
        return f"{ss.offset():08}-{ss.pos()}" if ss else None

    def lemma_count(self, lemma: Lemma) -> int:
        return lemma.count()

    def all_lemma_names(self, pos: str | None = None, lang: str = "eng") -> Iterator[str]:
        if lang != "eng":
            parts = [pos] if pos else POS_LIST
            return iter(dict.fromkeys(name for part in parts for name in self._lemma_names(part, lang)))
        if pos not in self._english_names:
            self._english_names[pos] = tuple(self._names_in_file_order(pos))
        return iter(self._english_names[pos])

    def _names_in_file_order(self, pos: str | None) -> Iterable[str]:
        """A word comes where NLTK first meets it, in whichever part of speech."""
        if pos is None:
            parts = (self._lemma_names(part, "eng") for part in (ADJ, ADV, NOUN, VERB))
            return dict.fromkeys(name for part in parts for name in part)
        return filter(set(self._lemma_names(pos, "eng")).__contains__, self.all_lemma_names())

    def words(self, lang: str = "eng") -> Iterator[str]:
        return self.all_lemma_names(lang=lang)

    def synonyms(self, word: str, lang: str = "eng") -> list[list[str]]:
        """For each of the word's synsets, the other words."""
        return [sorted({*synset.lemma_names(lang)} - {word}) for synset in self.synsets(word, None, lang)]

    def tag2pos(self, tag: str, tagset: str = "en-ptb") -> str | None:
        """The part of speech of a Penn Treebank tag, or of a `universal` one."""
        if tagset not in _TAGSETS:
            raise ValueError(f"unknown tagset {tagset!r}; choose from {', '.join(_TAGSETS)}")
        return _TAGSETS[tagset].get(tag)

    def ic(self, corpus: Corpus, weight_senses_equally: bool = False, smoothing: float = 1.0) -> Counts:
        """Counts for the measures of information content, from anything that has `words()`."""
        return information.count(self, corpus.words(), weight_senses_equally, smoothing)

    def digraph(
        self,
        inputs: Iterable[Synset | Lemma | str],
        rel: Callable[[Synset], Iterable[Synset]] = Synset.hypernyms,
        pos: str | None = None,
        maxdepth: int = -1,
        shapes: Mapping[str, str] | None = None,
        attr: Mapping[str, object] | None = None,
        verbose: bool = False,
    ) -> str:
        """What `rel` reaches from some synsets, lemmas and words, in Graphviz's language."""
        starts: list[Synset | Lemma] = []
        for given in inputs:
            starts += self.lemmas(given, pos) if isinstance(given, str) else [given]
        return drawing.dot(drawing.edges(starts, rel, maxdepth), shapes or {}, attr or {})

    def path_similarity(
        self, synset1: Synset, synset2: Synset, verbose: bool = False, simulate_root: bool = True
    ) -> float | None:
        return synset1.path_similarity(synset2, verbose, simulate_root)

    def lch_similarity(
        self, synset1: Synset, synset2: Synset, verbose: bool = False, simulate_root: bool = True
    ) -> float | None:
        return synset1.lch_similarity(synset2, verbose, simulate_root)

    def wup_similarity(
        self, synset1: Synset, synset2: Synset, verbose: bool = False, simulate_root: bool = True
    ) -> float | None:
        return synset1.wup_similarity(synset2, verbose, simulate_root)

    def res_similarity(self, synset1: Synset, synset2: Synset, ic: Counts, verbose: bool = False) -> float:
        return synset1.res_similarity(synset2, ic, verbose)

    def jcn_similarity(self, synset1: Synset, synset2: Synset, ic: Counts, verbose: bool = False) -> float:
        return synset1.jcn_similarity(synset2, ic, verbose)

    def lin_similarity(self, synset1: Synset, synset2: Synset, ic: Counts, verbose: bool = False) -> float:
        return synset1.lin_similarity(synset2, ic, verbose)


wordnet = WordNetCorpusReader()
"""The index at WSD_INDEX, else the default one."""
