"""Finds the rows that are a graph's edges, and what the statement promises about that graph."""

import re
from collections.abc import Iterator
from itertools import pairwise

from verdictpad.drafting.columns import Column
from verdictpad.drafting.layout import Row
from verdictpad.drafting.leftovers import is_hedged
from verdictpad.drafting.sentences import CHAIN, NAME, VALUE, Sentence
from verdictpad.drafting.subjects import Subjects
from verdictpad.drafting.writing import Writing

_EDGE = r"(?:edge|road|route|path|connection|flight|bridge|link|friendship|corridor|tunnel|street|channel|wire|pipe)"
_WITHOUT = r"(?:contains? )?(?:\bno|(?:not|n't) (?:contain|have)(?: any| an?)?|without|neither|nor)"
_LOOPS = r"(?:self[- ]?)?(?:loops?|edges)"
_REPEATS = r"(?:multiple|parallel|multi|duplicated?|double|repeated)[- ]?(?:edges?|roads|arcs)"
_SIMPLE = r"\bsimple(?=,? (?:\w+,? ){0,3}graph)|(?:(?<=is )|(?<=and ))simple\b(?! path)|単純"
_UNDIRECTED = r"undirected|two ?-?way|bidirectional|forest"
_QUALITIES = {
    "tree": (
        r"\btrees?\b|дерев\w+|[木树]|트리"
        r"|(?:exactly one|a unique|only one) (?:simple )?(?:path|route|way)(?: between|\.)"
    ),
    "connected": (
        r"(?:\b(?:is|are|be|a|simple|and|undirected|weighted)|,) connected(?! (?:by|to|with|comp|if|via|dir))"
        r"|connected(?=,? (?:\w+,? ){0,3}graph)|связ[не]\w+|連結|连通"
        r"|(?:every|each|any) (?:pair|two)\b[^.;]{0,40}(?:exists|is) a (?:path|route|way)"
        r"|reach(?:able|ed) from (?:any|every|each)|(?:route|path|way) (?:between|from) (?:any|every|each)"
        rf"|possible to (?:travel|get) from \w+ {NAME} to \w+ {NAME}"
        r"|(?:possible|able|can|way)(?: from \w+ \w+)?(?: to)? (?:reach|travel|get|go|move|walk|drive)\b"
        r"[^.;]{0,40}?\b(?:any|every|each|all)\b(?: (?:two|other|pair))?"
    ),
    "acyclic": rf"acyclic|(?:is|forms?) a forest|\bdag\b|{_WITHOUT} (?:directed )?cycles?",
    "no loops": (
        rf"{_SIMPLE}|{_WITHOUT}(?: {_REPEATS},? (?:or|and|nor))? (?:self[- ]?)?loops?|自环"
        rf"|(?:between|connects?|connecting) (?:exactly )?two (?:different|distinct)"
        rf"|(?:\bno (?:\w+ )?{_EDGE}|never|not|n't)s? [^.;,]{{0,40}}? (?:to|with|and) itself"
    ),
    "no repeats": (
        rf"{_SIMPLE}|(?:at most|(?:no|not|n't)(?: be)? more than) one (?:\w+ )?{_EDGE}|重边"
        rf"|{_WITHOUT}(?: {_LOOPS},? (?:or|and|nor))? {_REPEATS}"
        rf"|no (?:\w+ ){{0,2}}{_EDGE}s (?:\w+ ){{0,3}}?(?:connect\w*|share) the same (?:pair|two|end)\w*"
        rf"|(?:no )?(?:{_EDGE}|pair)\b[^.;,]{{0,40}} (?:(?:at most|more than) once|twice|will repeat)"
    ),
}

Phrases = list[tuple[Sentence, re.Match[str]]]


def write_graphs(subjects: Subjects, writing: Writing) -> None:
    """Describes each list of n - 1 edges as a tree if the statement has one, and else the first list of edges."""
    sentences = [each for each in subjects.sentences if each.section != "output"]
    found = {
        quality: [(each, phrase) for each in sentences for phrase in re.finditer(pattern, each.shape)]
        for quality, pattern in _QUALITIES.items()
    }
    stated = {quality for quality, phrases in found.items() if not all(is_hedged(*each) for each in phrases)}
    is_directed = any(re.search(r"\b(?:directed|one ?-?way|unidirectional)\b|有向", each.shape) for each in sentences)
    is_directed &= not any(re.search(_UNDIRECTED, each.shape) for each in sentences if each.is_about_input)
    is_forest = (
        "acyclic" in stated and any(re.search(_UNDIRECTED, each.shape) for each in sentences) and not is_directed
    )
    is_numbered = any(re.search(rf"(?:numbered|indexed|enumerated)\b[^.]* {VALUE}", each.shape) for each in sentences)
    used: set[str] = set()
    for u, v, size in _edge_lists(writing, subjects):
        is_from_zero = "0" in u.words + v.words or writing.range_of(u.name)[0] == 0
        edges, vertices = f"{u.name} {v.name}", f"0..{size}-1" if is_from_zero else size
        has_size_of_tree = (
            writing.length_of(u) == f"{size} - 1" or f"{writing.length_of(u)} == {size} - 1" in writing.conditions
        )
        if has_size_of_tree and stated & {"tree", "connected"} and writing.add(f"{edges} is a tree on {vertices}"):
            used |= found.keys()
        elif is_forest and not used and writing.add(f"{edges} is a forest on {vertices}"):
            used |= found.keys() - {"connected"}
        elif not used:
            crossed = _crossed_pairs(subjects, u, v)
            promised = stated | ({"no repeats"} if crossed else set())
            used = _write_qualities(writing, promised, (u.name, v.name), vertices, is_directed and not crossed)
            found["no repeats"] += crossed
        if writing.is_unbounded(v.name) and writing.add(f"1 <= {u.name}, {v.name} <= {size}") and not is_numbered:
            writing.assume(f"{u.name}, {v.name}", f"they are vertices from 1 to {size}")
    if any(re.search(r"(\w+) <=? \(?index\(\1\)", line) for line in writing.conditions):  # Each vertex's parent.
        used.add("tree")
    for sentence, phrase in (each for quality in used for each in found[quality]):
        sentence.use(*phrase.span())


def _write_qualities(
    writing: Writing, stated: set[str], ends: tuple[str, str], vertices: str, is_directed: bool
) -> set[str]:
    """Writes those that the samples obey, and returns them."""
    u, v = ends
    has_no_loops = any(re.search(rf"\b{u} (?:!=|<) {v}\b", line) for line in writing.conditions)
    used = set()
    if "no loops" in stated and (has_no_loops := has_no_loops or writing.add(f"{u} != {v}")):
        used.add("no loops")
    candidates = {
        "no repeats": "simple" * has_no_loops,
        "connected": "connected" * (not is_directed),
        "acyclic": "acyclic",
    }

    def line(words: list[str]) -> str:
        claim = " ".join(words + ["directed"] * (is_directed and "acyclic" not in words))
        return f"{u} {v} is {'an' if claim[0] == 'a' else 'a'} {claim} graph on {vertices}"

    words: list[str] = []
    for quality, word in candidates.items():
        if word and quality in stated and writing.reads_samples(line([*words, word])):
            words.append(word)
            used.add(quality)
    return used if not words or writing.add(line(words)) else set()


def _crossed_pairs(subjects: Subjects, u: Column, v: Column) -> Phrases:
    """Where it says (u_i, v_i) != (v_j, u_j): that no edge is there twice, even with its ends swapped."""
    ends = [u.stated.key, v.stated.key]
    return [
        (sentence, found)
        for sentence in subjects.sentences
        for found in sentence.unused(CHAIN)
        if (node := sentence.formula(found[0])).text == "!="
        and [each.text for each in node.names] == ends + (ends if node.parts[0].parts[0].text == "{" else ends[::-1])
    ]


def _edge_lists(writing: Writing, subjects: Subjects) -> Iterator[tuple[Column, Column, str]]:
    """Each two neighbours in a repeated row that are bounded by one number, with that number's name."""
    columns = subjects.columns
    is_graph = any(re.search(f"{_EDGE}|tree|graph", each.shape) for each in subjects.sentences)
    taken: set[Row] = set()
    for u, v in pairwise(columns):
        if u.rows != v.rows or not v.is_in_rows or u.rows[0].tag or u.is_word or v.is_word or u.rows[0] in taken:
            continue
        earlier = [each for each in columns[: columns.index(u)] if not (each.is_list or each.is_word)]
        sizes = [size for size in writing.upper_bounds(u.name) if size in writing.upper_bounds(v.name)]
        counted = [each for each in earlier if writing.length_of(u) == f"{each.name} - 1"]
        if is_graph and earlier and (counted or not taken) and all(writing.is_unbounded(each.name) for each in (u, v)):
            # With no bounds stated, the vertices are most likely counted by the first number on the nearest such line.
            sizes = [each.name for each in counted or earlier if counted or each.rows == earlier[-1].rows]
        if sizes:
            taken.add(u.rows[0])
            yield u, v, sizes[0]
