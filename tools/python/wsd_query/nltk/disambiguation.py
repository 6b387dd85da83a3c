"""NLTK's `lesk`, answered by the engine's default method."""

from __future__ import annotations

from wsd_query._nltk import Synset, choose

from .reader import ADJ, ADJ_SAT, POS_LIST, wordnet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable


def lesk(
    context_sentence: Iterable[str],
    ambiguous_word: str,
    pos: str | None = None,
    synsets: Iterable[Synset] | None = None,
    lang: str = "eng",
) -> Synset | None:
    """The synset of a word in a sentence of tokens, or None if it has none in that part of speech.

    Of `synsets`, the likeliest that the word has is chosen, else the first.
    """
    choices = wordnet.synsets(ambiguous_word, lang=lang) if synsets is None else list(synsets)
    if pos:
        choices = [synset for synset in choices if synset.pos() in (pos, pos.replace(ADJ, ADJ_SAT))]
    if len(choices) < 2:
        return choices[0] if choices else None

    tokens = _tokens(context_sentence)
    place = _place(tokens, ambiguous_word.lower())
    if place is None:
        place = len(tokens)
        tokens.append(ambiguous_word)
    lemma = "" if tokens[place].lower() == ambiguous_word.lower() else ambiguous_word
    tags = [*dict.fromkeys(synset.pos().replace(ADJ_SAT, ADJ) for synset in choices)]
    # The engine's tagger settles an open part of speech, unless it picks one that is not among the choices.
    for tag in tags if len(tags) == 1 else ["", *tags]:
        if chosen := choose(wordnet, tokens, place, choices, tag, lemma, lang):
            return chosen
    return choices[0]


def _tokens(sentence: Iterable[str]) -> list[str]:
    """A str is split into words, where NLTK would take its letters."""
    if not isinstance(sentence, str):
        return list(sentence)
    import re

    return re.findall(r"\w+(?:-\w+)*|'\w+|\S", sentence)


def _place(tokens: list[str], word: str) -> int | None:
    """The first token that is the word, else the first that is a form of it."""
    lowered = [token.lower() for token in tokens]
    if word in lowered:
        return lowered.index(word)
    for place, token in enumerate(lowered):
        if any(word in wordnet._morphy(token, pos) for pos in POS_LIST):
            return place
    return None
