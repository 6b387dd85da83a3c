"""NLTK's `lesk` as a command: lesk.py FILE.xml prints a key for each instance of a test set."""

import sys
from importlib import import_module
from xml.etree import ElementTree

LETTERS = {"NOUN": "n", "VERB": "v", "ADJ": "a", "ADV": "r"}


def main() -> None:
    lesk = import_module("nltk.wsd").lesk
    for _, sentence in ElementTree.iterparse(sys.argv[1]):
        if sentence.tag == "sentence":
            context = [token.text for token in sentence]
            for word in sentence.iter("instance"):
                synset = lesk(context, word.attrib["lemma"], LETTERS[word.attrib["pos"]])
                print(word.attrib["id"], synset and synset.lemmas()[0].key())
            sentence.clear()


if __name__ == "__main__":
    main()
