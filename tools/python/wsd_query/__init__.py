"""Word sense disambiguation over WordNet.

>>> Engine().tag("He cashed a check at the bank")[-1].sense_key
'bank%1:14:00::'
"""

from ._native import Engine, Explanation, Sense, Synset, Word, __version__, build

__all__ = ["Engine", "Explanation", "Sense", "Synset", "Word", "__version__", "build"]
