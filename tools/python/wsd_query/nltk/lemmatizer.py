"""NLTK's `WordNetLemmatizer`."""

from .reader import wordnet


class WordNetLemmatizer:
    """Lemmas of words in lower case, from the default wordnet."""

    def lemmatize(self, word: str, pos: str = "n") -> str:
        """The shortest lemma, or the word itself if it has none."""
        return wordnet._shortest_lemma(word, pos)

    def morphy(self, form: str, pos: str | None = None, check_exceptions: bool = True) -> str | None:
        """The first lemma, or None."""
        return wordnet.morphy(form, pos, check_exceptions)

    def _morphy(self, form: str, pos: str, check_exceptions: bool = True) -> list[str]:
        return wordnet._morphy(form, pos, check_exceptions)

    def __repr__(self) -> str:
        return "<WordNetLemmatizer>"
