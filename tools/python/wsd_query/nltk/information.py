"""Counts for the measures of information content, from Pedersen's files or from a corpus."""

from __future__ import annotations

import os
import sys

from wsd_query._nltk import Reader, nltk_folders, read_counts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Protocol

    # Per part of speech: each synset's count by its offset, and the total under 0.
    Counts = dict[str, dict[int, float]]

    class Corpus(Protocol):
        def words(self) -> Iterable[str]: ...


_TOTAL = 0


def _no_counts(parts_of_speech: str) -> Counts:
    from collections import defaultdict

    return {pos: defaultdict(float) for pos in parts_of_speech}


def count(reader: Reader, words: Iterable[str], weight_senses_equally: bool, smoothing: float) -> Counts:
    """A word counts for each of its synsets and all above that, in full or as a share."""
    from collections import Counter

    counts = _no_counts("nvar")
    if smoothing > 0:
        for pos, table in counts.items():
            offsets = [synset.offset() for synset in reader.all_synsets(pos)]
            table.update(dict.fromkeys([_TOTAL, *offsets], smoothing))
    for word, uses in Counter(words).items():
        synsets = reader.synsets(word)
        for synset in synsets:
            weight = uses if weight_senses_equally else uses / len(synsets)
            table = counts[synset.pos().replace("s", "a")]
            table[_TOTAL] += weight
            for above in synset.common_hypernyms(synset):
                table[above.offset()] += weight
    return counts


def _data_folders() -> list[str]:
    """Where NLTK looks. A program that has imported it may have added to that."""
    added = getattr(sys.modules.get("nltk.data"), "path", [])
    own = [os.path.join(sys.prefix, within, "nltk_data") for within in ("", "share", "lib")]
    return [*map(str, added), *nltk_folders(), *own]


class WordNetICCorpusReader:
    """Reads Pedersen's files of counts."""

    def ic(self, icfile: str | os.PathLike[str]) -> Counts:
        """The counts in the file at a path, or in one of NLTK's download `wordnet_ic`, such as `ic-brown.dat`."""
        counts = _no_counts("nv")
        read_counts(counts, *self._find(os.fspath(icfile)))
        return counts

    def _find(self, name: str) -> tuple[str, bytes | None]:
        """Its path, and its text if it lies in an archive."""
        from zipfile import ZipFile

        if os.path.isfile(name):
            return name, None
        for folder in _data_folders():
            corpus = os.path.join(folder, "corpora", "wordnet_ic")
            if os.path.isfile(path := os.path.join(corpus, name)):
                return path, None
            if os.path.isfile(path := f"{corpus}.zip"):
                with ZipFile(path) as archive:
                    if (member := f"wordnet_ic/{name}") in archive.namelist():
                        return f"{path}/{member}", archive.read(member)
        raise LookupError(
            f"there is no file {name!r}, here or in NLTK's data; give its path, "
            "or get NLTK's wordnet_ic.zip and put it in ~/nltk_data/corpora"
        )


wordnet_ic = WordNetICCorpusReader()
