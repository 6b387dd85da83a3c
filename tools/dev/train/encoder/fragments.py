"""Queries and commands, cut from tagged sentences. The corpora have almost none of their own."""

import re

import numpy as np

from .lexicon import Integers, Lexicon
from .text import Text

# Over one letter for each token: a pile of nouns, and a verb with all that follows it after `to` or a modal.
PATTERNS = re.compile(r"[an]{1,3}n(?!n)|(?<=t)v[^.,]{1,12}[.]?")


def fragments(lexicon: Lexicon, text: Text, windows: Integers) -> Integers:
    """Return the starts and ends of the fragments in some windows."""
    letters = np.full(len(text.tags), ord("x"), np.uint8)
    kinds = {"n": ["NN", "NNS"], "a": ["JJ"], "v": ["VB"], "t": ["TO", "MD"], ".": ["."], ",": [",", ":"]}
    for letter, names in kinds.items():
        letters[text.tags & lexicon.tag_set(*names) != 0] = ord(letter)
    letters[(text.tags & lexicon.tag_set("NN") != 0) & (text.tags & lexicon.tag_set("UH") != 0)] = ord("x")
    keys = np.array(lexicon.keys, object)
    for mark, letter in {".": ".", "?": ",", ",": ",", ";": ",", "to": "t"}.items():
        letters[np.isin(text.forms, np.flatnonzero(keys == mark))] = ord(letter)
    found = [
        (start + match.start(), start + match.end())
        for start, end in windows.tolist()
        for match in PATTERNS.finditer(letters[start:end].tobytes().decode())
    ]
    return np.array(found)
