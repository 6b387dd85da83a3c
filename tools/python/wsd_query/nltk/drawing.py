"""Graphs of relations, for Graphviz."""

from __future__ import annotations

from wsd_query._nltk import Lemma, Synset

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Mapping

    Edge = tuple[Synset | Lemma, Synset]


def edges(starts: list[Synset | Lemma], rel: Callable[[Synset], Iterable[Synset]], depth: int) -> list[Edge]:
    """Each lemma's edge to its synset, and the edges within `depth` steps of the synsets, by name."""
    found: set[Edge] = {(start, start.synset()) for start in starts if isinstance(start, Lemma)}
    sources: set[Synset] = set()
    for start in starts if depth else []:
        synset = start.synset() if isinstance(start, Lemma) else start
        sources.update([synset], synset.closure(rel, depth - 1))
    found.update((source, target) for source in sources for target in rel(source))
    return sorted(found, key=lambda edge: (edge[0].name(), edge[1].name()))


def dot(edges: list[Edge], shapes: Mapping[str, str], attributes: Mapping[str, object]) -> str:
    """A node takes a shape if its `repr` holds that shape's key."""
    lines = [f"{name} = {value};" for name, value in attributes.items()]
    for source, target in edges:
        for part, shape in shapes.items():
            lines += [f'"{node}" [shape = {shape}];' for node in (source, target) if part in repr(node)]
        lines.append(f'"{source}" -> "{target}";')
    return "\n".join(["digraph G {", *lines, "}\n"])
