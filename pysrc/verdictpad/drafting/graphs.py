"""Finds the rows that are a graph's edges, and what the statement promises about that graph."""

import re
from collections.abc import Iterator
from itertools import pairwise

from verdictpad.drafting.columns import Column
from verdictpad.drafting.promises import Promises
from verdictpad.drafting.writing import UNBOUNDED, Writing

_EDGE = r"(?:edge|road|route|path|connection|flight|bridge|link|friendship)"
_WITHOUT = r"(?:no|(?:not|n't) (?:contain|have)(?: any| a)?|without|neither)"
_SIMPLE = r"simple,? (?:\w+ ){0,2}graph|graph is (?:\w+ and )?simple"
_QUALITIES = {
    "tree": r"\btree\b|(?:exactly one|a unique) (?:simple )?(?:path|route) between",
    "connected": (
        r"(?:is|are|a|simple|undirected,?) connected(?! (?:by|to|with|comp|if))|reachable from (?:any|every|each)"
        r"|possible to (?:reach|travel|get|go)[\w ]*? (?:any|every|each) |(?:route|path) between (?:any|every) two"
    ),
    "acyclic": rf"acyclic|{_WITHOUT} (?:directed )?cycles?",
    "no loops": (
        rf"{_SIMPLE}|{_WITHOUT}(?: [\w-]+ edges,? (?:or|and|nor))? (?:self.?)?loops"
        rf"|(?:between|connects?) two (?:different|distinct) |no {_EDGE} \w+ an? \w+ (?:to|with) itself"
    ),
    "no repeats": (
        rf"{_SIMPLE}|at most one {_EDGE} (?:between|connect)"
        rf"|{_WITHOUT}(?: (?:self.?)?loops,? (?:or|and|nor))? (?:multiple|parallel|multi-|duplicate|double) ?edges"
    ),
}


def write_graph(writing: Writing, promises: Promises, columns: list[Column], names: list[str]) -> None:
    """Describes the first list of edges. `names` has the name of each variable of the layout."""
    stated = {quality: found for quality, pattern in _QUALITIES.items() if (found := promises.stating(pattern))}
    for u, v, size in _edge_lists(writing, promises, columns):
        vertices = f"0..{size}-1" if writing.range_of(u.name)[0] == 0 else size
        has_size_of_tree = u.part.repeat and u.part.repeat.text(names) == f"{size} - 1"
        is_tree = has_size_of_tree and stated.keys() & {"tree", "connected"}
        if is_tree and writing.add(f"{u.name} {v.name} is a tree on {vertices}"):
            used = list(stated)
        else:
            used = _write_qualities(writing, promises, set(stated), (u.name, v.name), vertices)
        for quality in used:
            promises.use(_QUALITIES[quality], stated[quality])
        return


def _write_qualities(
    writing: Writing, promises: Promises, stated: set[str], ends: tuple[str, str], vertices: str
) -> list[str]:
    """Writes those that the samples obey, and returns them."""
    u, v = ends
    is_directed = promises.stating(r"\b(?:directed|one-way|unidirectional)\b")
    has_no_loops = any(re.search(rf"\b{u} (?:!=|<) {v}\b", line) for line in writing.conditions)
    used = []
    if "no loops" in stated and (has_no_loops := has_no_loops or writing.add(f"{u} != {v}")):
        used.append("no loops")
    # An undirected graph with no cycle is a forest, which a format cannot describe.
    is_forest = not is_directed and promises.stating("undirected|two-way|bidirectional")
    candidates = {
        "no repeats": "simple" * has_no_loops,
        "connected": "connected",
        "acyclic": "acyclic" * (not is_forest),
    }

    def line(words: list[str]) -> str:
        claim = " ".join(words + ["directed"] * bool(is_directed and "acyclic" not in words))
        return f"{u} {v} is {'an' if claim[0] == 'a' else 'a'} {claim} graph on {vertices}"

    words: list[str] = []
    for quality, word in candidates.items():
        if word and quality in stated and writing.reads_samples(line([*words, word])):
            words.append(word)
            used.append(quality)
    return used if not words or writing.add(line(words)) else []


def _edge_lists(writing: Writing, promises: Promises, columns: list[Column]) -> Iterator[tuple[Column, Column, str]]:
    """Each two neighbours in a repeated row that are bounded by one number, with that number's name."""
    for u, v in pairwise(columns):
        if u.part is not v.part or not u.part.repeat or len(u.part.rows) > 1 or v.is_array or u.is_word or v.is_word:
            continue
        earlier = [each for each in columns[: columns.index(u)] if not (each.is_list or each.is_word)]
        # With no bounds stated, the vertices are most likely counted by the first number on the nearest such line.
        likeliest = next((each.name for each in earlier if each.part is earlier[-1].part), None)
        is_unbounded = likeliest and writing.range_of(v.name)[1] > UNBOUNDED and re.search(_EDGE, promises.clues.text)
        if is_unbounded and writing.add(f"1 <= {u.name}, {v.name} <= {likeliest}"):
            writing.checks.append(f"assumed {u.name}, {v.name}: they are vertices from 1 to {likeliest}")
        for size in earlier:
            if any(re.search(rf"\b{v.name}\b.* <=? {size.name}\b", line) for line in writing.conditions):
                yield u, v, size.name
