"""Finds the comparisons in a tidied sentence, and writes them with the names of a layout."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

NAME = r"[^\W\d_][^\W_]*+'?(?:_\{[^{}]*+\})?(?:\[\d\.\.[^\]]*+\])?"
"""With its subscript or its range, as in n, a_{i} or a[1..n]."""

_BRACKETS = r"\((?:[^()<>=]|\((?:[^()<>=]|\([^()<>=]*+\))*+\))*+\)"
_NUMBER = r"\d++(?:\.\d++)?(?:e\d++)?"
_TERM = rf"(?:∑ ?)?(?:{_NUMBER}|(?:min|max) ?{_BRACKETS}|{NAME}|{_BRACKETS}|\|[^|<>=]{{1,30}}\|){{1,6}}+"
_EXPRESSION = rf"(?:- ?)?{_TERM}(?: ?[-+*/^%] ?-?{_TERM}){{0,12}}+"
_LIST = rf"{_EXPRESSION}(?: ?, ?{_EXPRESSION}){{0,12}}+"
_COMPARISON = r" (<=|>=|!=|<|>|=) +"
_CHAIN = re.compile(rf"(?<![\w^]){_LIST}(?: *{_COMPARISON}{_LIST})++")
_AT_MOST = (
    r"(?:(?:(?:does|do|will|must) ?(?:not|n.t)|won.t) exceed|not exceeding"
    r"|(?:(?:is|are|will be) )?(?:at most|not? (?:more|greater|larger) than|less than or equal to))"
)
_SUM_OF = r"(?i:sum) of (?:(?:all|the|values?|of|lengths) )*+"
_OVER_ALL_CASES = r"(?: [a-z -]{0,60}?)?"

# Each phrase, and the comparison that it stands for.
_IN_WORDS = (
    (rf"{_SUM_OF}({NAME}) and (?:{_SUM_OF}|the {_SUM_OF})?({NAME}){_OVER_ALL_CASES} {_AT_MOST} ", r"∑\1, ∑\2 <= "),
    (rf"{_SUM_OF}({NAME}(?:[*+^]\w)?|\|\w\|){_OVER_ALL_CASES} {_AT_MOST} ", r"∑\1 <= "),
    (r"(?:[Tt]he )?length of (?:the )?(?:string )?(\w) (?=is|does)", r"|\1| "),
    (
        rf"(?<!\w)({_LIST}) (?:is|are) (?:an? )?(?:integers? )?between ({_EXPRESSION}) and ({_EXPRESSION})",
        r"\2 <= \1 <= \3",
    ),
    (rf"(?<![\w-])(?<!of )(\|?[^\W\d](?:_\{{i\}})?\|?),? {_AT_MOST} (?=\d)", r"\1 <= "),
    (rf"(?<!\w)({_LIST}) ?∈ ?\[({_EXPRESSION}), ?({_EXPRESSION})\]", r"\2 <= \1 <= \3"),
    (rf"(?<!\w)(?<!in )(?<!of )({NAME})(?: is (?:either )?0 or 1\b| ?∈ ?\{{0, ?1\}})", r"0 <= \1 <= 1"),
    (rf"(?<!\w)({NAME})(?: is (?:either )?1 or 2\b| ?∈ ?\{{1, ?2\}})", r"1 <= \1 <= 2"),
    (rf"(?<!\w)({_EXPRESSION}) is (?:even\b|an even (?:integer|number))", r"(\1)%2 = 0"),
    (rf"(?<!\w)({_EXPRESSION}) is (?:odd\b|an odd (?:integer|number))", r"(\1)%2 = 1"),
)


@dataclass(frozen=True)
class Chain:
    """A comparison such as 1 <= a, b <= n. Each term is a list of expressions."""

    terms: tuple[tuple[str, ...], ...]
    signs: tuple[str, ...]
    word_before: str = ""

    def __str__(self) -> str:
        lists = [", ".join(term) for term in self.terms]
        return lists[0] + "".join(f" {sign} {each}" for sign, each in zip(self.signs, lists[1:], strict=True))

    def names(self) -> list[str]:
        return [name for name in re.findall(NAME, str(self)) if name not in ("min", "max")]

    def translated(self, translate: Callable[[str], str | None]) -> "Chain | None":
        """With each expression translated. One that cannot be is left out of its list, and None means an empty list."""
        terms = tuple(tuple(filter(None, map(translate, term))) for term in self.terms)
        return Chain(terms, self.signs) if all(terms) else None


def with_comparisons(sentence: str) -> str:
    """Rewrites the usual phrases for a bound, such as "the sum of n does not exceed 1000", as comparisons."""
    for pattern, replacement in _IN_WORDS:
        sentence = re.sub(pattern, replacement, sentence)
    return sentence


def without_chains(sentence: str) -> str:
    return re.sub(r" ?\([ ,;]*(?:and)?[ ,;]*\)", "", _CHAIN.sub(_plain_words, sentence))


def _plain_words(chain: re.Match[str]) -> str:
    """What the pattern took in beside the comparison, as "n" in "an integer n, 1 <= n <= 5"."""
    first = re.findall(_EXPRESSION, re.split(_COMPARISON, chain[0])[0])
    return "" if _is_list_of_names(first) else ", ".join(first[:-1])


def _is_list_of_names(expressions: list[str]) -> bool:
    return all(
        re.fullmatch(rf"∑?\|?{NAME}\|?", each) and not re.fullmatch("[a-z]{2,}[a-hk-z]", each) for each in expressions
    )


def chains_in(sentence: str) -> Iterator[Chain]:
    """A comma may be inside a list or between two chains, as in "1 <= u, v <= n, u != v".

    It is inside a list only if all the items are names, and they are the first or second term of their chain.
    """
    for found in _CHAIN.finditer(sentence):
        before = "".join(sentence[max(0, found.start() - 20) : found.start()].lower().split()[-1:])
        parts = re.split(_COMPARISON, found[0])
        first, *lists = (re.findall(_EXPRESSION, part) for part in parts[::2])
        terms, signs = [tuple(first if _is_list_of_names(first) else first[-1:])], []
        for sign, items in zip(parts[1::2], lists, strict=True):
            signs.append("==" if sign == "=" else sign)
            is_list = (
                len(terms) == 1 and sign != "!=" and _is_list_of_names(items) and not _is_list_of_names([*terms[0]])
            )
            terms.append(tuple(items if is_list else items[:1]))
            if len(items) > 1 and not is_list:
                yield Chain(tuple(terms), tuple(signs), before)
                before = ""
                terms, signs = [tuple(items[1:])], []
        if signs:
            yield Chain(tuple(terms), tuple(signs), before)


def in_format(expression: str, spell: Callable[[str], str | None]) -> str | None:
    """The expression as a format writes it. `spell` gives each name's spelling, or None if the layout lacks it."""
    tokens = re.findall(rf"{_NUMBER}|{NAME}|\S", expression)
    written = ""
    for previous, token in zip(["+", *tokens], tokens, strict=False):
        if re.match(NAME, token) and token not in ("min", "max") and not (token := spell(token) or ""):
            return None
        if re.search(r"[\w)}\]]$", previous) and previous not in ("min", "max") and re.match(r"[\w(]", token):
            # A number after a bracket is what is left of a fraction, as in n(n-1)2.
            written += " // " if token.isdecimal() else " * "
        is_binary = token in "+-*/%" and previous not in "+-*/^(,"
        written += f" {token.replace('/', '//')} " if is_binary else ", " if token == "," else token
    written = re.sub(r"^\((\|?\w+\|?)\)", r"\1", written)
    return f"sum({written[1:]})" if written.startswith("∑") else written
