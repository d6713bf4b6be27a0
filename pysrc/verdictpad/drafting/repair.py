"""Repairs what a copy as plain text does to formulas. Markdown with TeX needs none of this.

1≤n≤2⋅105                     becomes   1≤n≤2⋅10^5
ai   or   "a" above "i"       becomes   a_{i}
a1,a2,…,an                    becomes   a1,a2,...,a_{n}
"""

import re
import unicodedata

_BROKEN_LINES = (
    (r" ?\n?[\u0338\ue020]\n?=", "≠"),
    (r" ?\n(\d)\n([^\n]{3,20})\n\u200b\n ?", r"\\frac{\2}{\1}"),  # KaTeX gives a fraction's bottom first,
    (r" ?\n(\S[^\n]{0,11})\n\u200b\n ?", r"_{\1}"),  # and ends a subscript with a zero-width space.
    (r"(?<=\w) \n(\S{1,6})\n |(?<=\b10) ?\n([-−]?\d{1,2})(?:\n |(?=[\n),.]))", r"^{\1\2}"),
    (r"\n(?= ?[,;)]| \S|\.(?:\s|$)|-th)", ""),  # MathJax ends each formula with a line break.
    (r" 6= ", "≠"),  # How a PDF copies the sign.
)
_LOST_MARKS = (
    (r"(?<![A-Za-z])([A-Za-z])(i?,?[012][ ,<≤=+]*+(?:\1\S{1,3}?[ ,<≤=+]++){0,3}\.\.\.[ ,<≤=+]*+\1)"
     r"((?:i,?)?(?a:\w)(?a:\w*)(?:[-−+⋅*](?a:\w))?)", r"\1\2_{\3}"),
    (r"(?<![A-Za-z_{\\])([A-Za-z])(i,j|ij|i,?\d|i[-−+]1|i|j)(?![A-Za-z]|-th)", r"\1_{\2}"),
    (r"(?<=\))(?=\d\b)", "/"),  # All that is left of a fraction, as in n(n-1)2.
)  # fmt: skip
_LOST_POWER = re.compile(
    r"(?a)(?<![\w.^{])(?:10(?=([2-9]|1[0-8]|10{2,6}|[-−]\d\d?)\b)|2(?=(3[012]|6[0234])\b))(?:\1|\2)(?!\.\d)"
)
_LONGEST_FORMULA = 60
"""In lines, as a browser breaks one up."""


def repaired(text: str, statement: str) -> str:
    """The `text` is one section. The whole `statement` shows which kinds of damage there are."""
    if re.search(r"(?m)^[≤≦]$", statement):
        text = _without_spelled_out_copies(text)
    for pattern, replacement in _BROKEN_LINES:
        text = re.sub(pattern, replacement, text)
    text = unicodedata.normalize("NFKC", text)
    if re.search(r"(\S{1,40}≤\S{1,40})\1", unicodedata.normalize("NFKC", statement)):
        text = re.sub(r"(?<!\w)(\S{1,80})\1(?!\w)", r"\1", text)  # Every formula was copied twice.
    for pattern, replacement in _LOST_MARKS:
        text = re.sub(pattern, replacement, text)
    return text if "10^" in text else _LOST_POWER.sub(_as_power, text)


def _as_power(digits: re.Match[str]) -> str:
    return f"10^{{{digits[1]}}}" if digits[1] else f"2^{{{digits[2]}}}"


def _without_spelled_out_copies(text: str) -> str:
    """Some pages give each formula twice: first with a symbol on each line, and then as it is shown."""
    lines = text.split("\n")
    symbols = [
        re.sub(r"[\s\u200b\u2061\u0338\ue020]", "", unicodedata.normalize("NFKC", line.replace("≠", "=")))
        for line in lines
    ]
    kept: list[str] = []
    start = 0
    while start < len(lines):
        last = min(start + _LONGEST_FORMULA, len(lines))
        ends = (n for n in range(start, last) if len(symbols[n]) > 7 or lines[n].endswith((" ", "\u200b")))
        for stop in range(next(ends, last), start, -1):
            copy = "".join(symbols[start:stop])
            shown = "".join(symbols[stop : stop + _LONGEST_FORMULA])[: len(copy)]
            # A fraction or a sum shows the same symbols in another order.
            if symbols[start] and (shown == copy or (len(copy) > 6 and sorted(shown) == sorted(copy))):
                # The formula continues the line before it, if that ends with a space.
                lines[stop] = (kept.pop() if kept and re.search(r"[\S ] $|\($", kept[-1]) else "") + lines[stop]
                start = stop
                break
        kept.append(lines[start])
        start += 1
    return "\n".join(kept)
