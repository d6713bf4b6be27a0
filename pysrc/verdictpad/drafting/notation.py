r"""Repairs the mathematics of a copied statement, and gives it one spelling.

1 \le n \le 2 \cdot 10^5   or   1≤n≤2⋅105        becomes   1 <= n <= 2*10^5
a_i   or   ai   or   "a" above "i"               becomes   a_{i}
a_1, a_2, \ldots, a_n   or   a1,a2,…,an          becomes   a[1..n]
"""

import re
import unicodedata
from collections.abc import Callable, Iterable

_COMMANDS = {
    "<=": "le leq leqq leqslant",
    ">=": "ge geq geqq geqslant",
    "!=": "ne neq",
    "<": "lt",
    ">": "gt",
    "*": "cdot times",
    "...": "dots ldots cdots vdots dotsc",
    "|": "vert lvert rvert",
    "∑": "sum",
    "∈": "in",
    "l": "ell",
    "min": "min",
    "max": "max",
}
_MEANING = {command: meaning for meaning, commands in _COMMANDS.items() for command in commands.split()}
_SYMBOLS = {
    "<=": "≤≦⩽",
    ">=": "≥≧⩾",
    "!=": "≠",
    "*": "⋅·×∙∗",
    "-": "−–‐",
    "...": "⋯⋮",
    "|": "∣",
    '"': "“”‘’`",
    "": "$\u200b",
}
_PLAIN = str.maketrans({symbol: plain for plain, symbols in _SYMBOLS.items() for symbol in symbols})

_BROKEN_LINES = (
    (r" ?\n(\S[^\n]{0,11})\n\u200b\n ?", r"_{\1}"),  # KaTeX ends a subscript with a zero-width space.
    (r"(?<=\w) \n(\S{1,6})\n |(?<=\b10) ?\n([-−]?\d{1,2})(?:\n |(?=[\n),.]))", r"^{\1\2}"),
    (r"\n(?= ?[,;)]| \S|\.(?:\s|$)|-th)", ""),  # MathJax ends each formula with a line break.
    (r"[⁻⁰¹²³⁴-⁹]+", r"^{\g<0>}"),
    (r"[₀-₉ᵢⱼₙₘₖ]+", r"_{\g<0>}"),
)
_TEX = (
    (r"\\[dt]?frac\s*\{([^{}]*)\}\s*\{([^{}]*)\}", r"(\1)/\2"),
    (r"\\(?:text|math|operator)[a-z]*\s*\{([^{}]*)\}", r"\1"),
    (r"\{,\}|\\[,;! ]", " "),
    (r"\\(?:[()]|(?=[{}_#]))", ""),
)
_SPELLINGS = (
    (r"[^\S\n]+", " "),
    # Commas inside a number, but not the one in "n<=100,200<=m".
    (r"(?<![\d,])\d{1,3}(?:,\d{3})++(?![\d<>]| [<>])", lambda number: number[0].replace(",", "")),
    (r"(?<=\d)[ ,](?=000(?!\d))|(?<=\b\d\d\d) (?=\d\d\d\b)", ""),
    (r" 6= ", " != "),  # How a PDF copies the sign.
    (r"\. ?\.(?: ?\.)?", "..."),
    (r"\^ ?\{(-?\w+)\}", r"^\1"),
    (r"\^ ?\{([^{}]*)\}", r"^(\1)"),
    (r"(?<=[^\W\d])_([^\W_])", r"_{\1}"),
    (r"(?<=[^\W\d])\[([ij])\](?:\[j\])?", r"_{\1}"),
    (r" ?(<=|>=|!=|<|>|=) ?", r" \1 "),
)
_SEQUENCE = re.compile(
    r"""
    (?<![^\W\d]) (?P<name>[^\W\d_]{1,12}?)
    (?: _\{ (?: (?P<row>[^{},]+),\ ? | (?P<short_row>\w) )? | i,? )? (?P<first>[012]) \}?    # a_{1}, a_{i,1} or a1
    (?: [ ,<=]*+ (?P=name) (?: _\{ (?:[^{},]+,\ ?|\w)? | i,? )? \d \}? ){0,3}                # the next few items
    (?P<between>[ ,<=]*+) \.\.\. [ ,<=]*+ (?P=name)
    (?: _\{ (?(short_row)\w|(?:[^{},]+,\ ?)?) (?P<last>[^{},]+) \}                           # a_{n} or a_{i,n}
      | (?:i,?)? (?P<flat_last>\w+(?:[-+*]\w+)?) )                                           # an
    """,
    re.VERBOSE,
)
_LOST_SUBSCRIPT = re.compile(r"(?<![\w{])([^\W\d_])(i,j|ij|i[-+]1|i|j)\b(?!-?th)")
_LOST_POWER = re.compile(r"(?<![\w.^{])(10(?=(?:[2-9]|1[0-8]|10{2,6}|-\d\d?)\b)|2(?=(?:3[012]|6[0234])\b))(?!\d+\.\d)")
_ENGLISH = re.compile(r"\b[a-z]{3,}\b(?![(_\[])")


def sentences_of(text: str, whole_statement: str) -> list[str]:
    """The tidied sentences of one section. A line of nothing but mathematics is a sentence too."""
    if re.search(r"(?m)^[≤≦]$", whole_statement):
        text = _without_spelled_out_copies(text)
    text = _replaced(text, _BROKEN_LINES)
    text = _replaced(unicodedata.normalize("NFKC", text), _TEX)
    if re.search(r"(\S{1,40}≤\S{1,40})\1", unicodedata.normalize("NFKC", whole_statement)):
        text = re.sub(r"(?<!\w)(\S{1,80})\1(?!\w)", r"\1", text)  # Every formula was copied twice.
    text = re.sub(r"\\([a-zA-Z]+)", lambda command: _MEANING.get(command[1], ""), text)
    text = _replaced(text.replace("\u0338=", "≠").translate(_PLAIN), _SPELLINGS)
    if not re.search(r"10\^", text):
        text = _LOST_POWER.sub(r"\1^", text)
    return [_with_sequences(sentence) for sentence in _split(text)]


def _replaced(text: str, rules: Iterable[tuple[str, str | Callable[[re.Match[str]], str]]]) -> str:
    for pattern, replacement in rules:
        text = re.sub(pattern, replacement, text)
    return text


def _without_spelled_out_copies(text: str) -> str:
    """Some pages give each formula twice: first with a symbol on each line, and then as it is shown."""
    lines = text.split("\n")
    symbols = [re.sub(r"[\s\u200b\u2061]", "", unicodedata.normalize("NFKC", line)) for line in lines]
    kept: list[str] = []
    start = 0
    while start < len(lines):
        longest = next((stop for stop in range(start, len(lines))[:60] if len(symbols[stop]) > 7), start + 60)
        for stop in range(min(longest, len(lines)), start, -1):
            copy = "".join(symbols[start:stop])
            if symbols[start] and "".join(symbols[stop : stop + 60]).startswith(copy):
                # The formula continues the line before it, if that ends with a space.
                lines[stop] = (kept.pop() if kept and re.search(r"\S $|\($", kept[-1]) else "") + lines[stop]
                start = stop
                break
        kept.append(lines[start])
        start += 1
    return "\n".join(kept)


def _split(text: str) -> list[str]:
    """Joins the lines that a PDF has wrapped, and cuts at each full stop."""
    paragraphs = [""]
    for line in (line.strip(" •") for line in text.split("\n")):
        last = paragraphs[-1]
        is_open = (
            last.count("(") > last.count(")")
            or re.search(r"(?:,| [a-z]{2,}| a)$", last)
            or re.match("[a-z]{2,} |[(—]", line)
        )
        if is_open and _ENGLISH.search(last) and not last.endswith(":") and _ENGLISH.search(line):
            paragraphs[-1] += f" {line}"
        else:
            paragraphs.append(line)
    return [each for paragraph in paragraphs for each in re.split(r"(?<=[^ .]\.) (?=[A-Z])", paragraph) if each]


def _with_sequences(sentence: str) -> str:
    """An order, as in a_1 < ... < a_n, is restated in words at the end of the sentence."""
    orders = []

    def shortened(sequence: re.Match[str]) -> str:
        name, row = sequence["name"], sequence["row"] or sequence["short_row"]
        subscript = f"_{{{row}}}" if row else ""
        if "<" in sequence["between"]:
            orders.append(f"; {name} is {'sorted' if '=' in sequence['between'] else 'increasing'}")
        last = (sequence["last"] or sequence["flat_last"]).replace(" ", "")
        return f"{name}{subscript}[{sequence['first']}..{last}]"

    return _LOST_SUBSCRIPT.sub(r"\1_{\2}", _SEQUENCE.sub(shortened, sentence)) + "".join(orders)
