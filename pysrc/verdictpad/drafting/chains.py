"""Takes a chain of comparisons apart."""

from itertools import pairwise

from verdictpad.drafting.formulas import DOTS, Node, chain, shifted


def links_of(node: Node) -> list[Node]:
    """Each comparison of a chain, between one member of a term and one of the next."""
    pairs = zip(pairwise(node.parts), node.text.split(), strict=True)
    return [chain([a], [b], signs=sign) for (left, right), sign in pairs for a in left.parts for b in right.parts]


def without_dots(node: Node) -> list[Node]:
    """1 <= a_1 < a_2 < ... < a_n <= 9 becomes 1 <= a_i <= 9 and a_i < a_{i+1}. Any other chain stays as it is."""
    terms, signs = [term.parts[0] for term in node.parts], node.text.split()
    items = [n for n, term in enumerate(terms) if term.kind == "name" and term.parts]
    if DOTS not in terms or not items or terms[items[0]].parts[-1].integer is None:
        return [node]

    def item(term: Node, by: int) -> Node:
        return term._replace(parts=(*term.parts[:-1], shifted(Node("name", text="ij"[len(term.parts) > 1]), by)))

    first, last, start = items[0], items[-1], terms[items[0]].parts[-1]
    period = [term for term in terms[first : terms.index(DOTS)] if term.parts[-1:] == (start,)]
    outer = [[term] for term in (*terms[:first], *terms[last + 1 :])]
    outer.insert(first, [item(term, 0) for term in period])
    ends = [chain([terms[n]], [terms[n + 1]], signs="==") for n in (first - 1, last) if signs[n : n + 1] == ["=="]]
    bounds = " ".join(signs[:first] + signs[last:]).replace("==", "<=")
    cycle = [*(item(term, 0) for term in period), item(period[0], 1)] if period else []
    chains = [chain([a], [b], signs=sign) for (a, b), sign in zip(pairwise(cycle), signs[first:], strict=False)]
    return [chain(*outer, signs=bounds)] * (len(outer) > 1) + chains + ends
