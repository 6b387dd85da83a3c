"""A text cut into requests of each size, one a line."""

import random
import re
from pathlib import Path

SIZES = ["word", "sentence", "document"]
DOCUMENT_BYTES = 10_000
# More than any short cell gets through, so that no request is repeated.
SHORT_REQUESTS = 200_000


class Workload:
    """Documents are shuffled, so that a cell which is cut off has still seen every kind of text."""

    def __init__(self, text: Path, folder: Path) -> None:
        line = " ".join(text.read_text(encoding="utf-8-sig").split())
        self.documents = [found.strip() for found in re.findall(f".{{{DOCUMENT_BYTES}}}\\S*", line)]
        draw = random.Random(1)
        draw.shuffle(self.documents)
        sample = re.split(r"(?<=[.?!]) ", " ".join(self.documents[:2000]))
        sentences = [sentence for sentence in sample if 15 <= sentence.count(" ") <= 30]
        draw.shuffle(sentences)
        words = re.findall(r"\b[a-z]{4,}\b", " ".join(sentences))
        draw.shuffle(words)
        self.requests = {size: folder / f"{size}.txt" for size in SIZES}
        for size, lines in zip(SIZES, [words, sentences, self.documents], strict=True):
            self.requests[size].write_text("\n".join(lines[:SHORT_REQUESTS]) + "\n", encoding="utf-8")

    def words_in(self, documents: int) -> int:
        return sum(document.count(" ") + 1 for document in self.documents[:documents])
