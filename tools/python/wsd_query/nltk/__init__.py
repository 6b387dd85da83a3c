"""NLTK's WordNet interface, without NLTK.

>>> from wsd_query.nltk import wordnet as wn
>>> wn.synset("dog.n.01").hypernyms()
[Synset('canine.n.02'), Synset('domestic_animal.n.01')]
"""

# These modules import little of the standard library, which would take longer than the first answer.

from wsd_query._nltk import Lemma, Synset, WordNetError, information_content

from .disambiguation import lesk
from .information import WordNetICCorpusReader, wordnet_ic
from .lemmatizer import WordNetLemmatizer
from .reader import ADJ, ADJ_SAT, ADV, NOUN, POS_LIST, VERB, WordNetCorpusReader, wordnet

__all__ = [
    "ADJ",
    "ADJ_SAT",
    "ADV",
    "NOUN",
    "POS_LIST",
    "VERB",
    "Lemma",
    "Synset",
    "WordNetCorpusReader",
    "WordNetError",
    "WordNetICCorpusReader",
    "WordNetLemmatizer",
    "information_content",
    "lesk",
    "wordnet",
    "wordnet_ic",
]
