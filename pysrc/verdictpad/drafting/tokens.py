"""Cuts a paragraph into tokens. Formulas may be in TeX or in plain signs, between dollar signs or not."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

Kind = Literal["name", "number", "sign", "word", "literal"]


class Token(NamedTuple):
    kind: Kind
    """A literal is text in quotes or in a code span."""
    text: str
    start: int
    is_math: bool = False
    """Whether it is between dollar signs."""
    is_spaced: bool = False
    """Whether a reader sees a space before it."""


_SPELLINGS = {
    "<=": r"≤ ≦ ⩽ \le \leq \leqq \leqslant",
    ">=": r"≥ ≧ ⩾ \ge \geq \geqq \geqslant",
    "!=": r"≠ \ne \neq \not=",
    "==": "=",
    "<": r"\lt",
    ">": r"\gt",
    "∈": r"\in",
    "*": r"⋅ · × ∙ ∗ \cdot \times \ast \*",
    "/": r"÷ \div",
    "%": r"\bmod \mod \%",
    "-": "− ‐",
    "—": "– ―",
    "...": r"\sim ⋯ ⋮ ⋱ \dots \ldots \cdots \vdots \ddots \dotsc \dotsb",
    "|": r"∣ \| \vert \lvert \rvert \mid",
    "∑": r"\sum Σ",
    "{": r"\{ \lbrace",
    "}": r"\} \rbrace",
    "⌊": r"\lfloor",
    "⌈": r"\lceil",
    "⌋": r"\rfloor",
    "⌉": r"\rceil",
    "frac": r"\frac \dfrac \tfrac \cfrac",
    ",": "、",
    "⇒": r"⟹ → \to \Rightarrow \Longrightarrow \implies",
    ".": "。",
}
_SIGN = {spelling: sign for sign, spellings in _SPELLINGS.items() for spelling in spellings.split()}
_NAMED_BY_COMMAND = {"ell": "l"} | {name: name for name in ("min", "max", "alpha", "beta", "gamma", "delta", "lambda")}

_SPAN = re.compile(
    r"""(?x) \\\$ | (?P<image>!\[[^]]{0,200}\]\([^)]{0,200}\))
    | (?P<dollars>\$++) (?P<math>(?:[^$\\]|\\.){1,600}+) (?P=dollars) | \\\( (?P<bracketed>.{1,600}?) \\\)
    | ["“«'‘]? `(?P<code>[^`]{1,80}+)` (?:["”»’]|'(?!s\b))?
    | \b (?P<run>a\ ?[-–]\ ?z | A[-–]Z | [01][-–]9) \b
    | ["“«] (?P<quoted>[^"“”»]{1,60}+|") ["”»] | (?<![A-Za-z0-9$]) ['‘] (?P<short>[^'‘’]{1,12}+) ['’] (?![A-Za-z])"""
)
_TOKEN = re.compile(
    r"""(?x) (?P<space> \\[ ,;:] | \\q?quad | \\(?:en)?space | \\hspace\{[^}]*\} | ~ (?=.?(?:[^\W\d]|\())
                  | (?<=[a-z]{4}) - | - (?=[a-z]{4}) )
    | (?P<unseen> \\(?:left|right|[bB]igg?[lr]?|displaystyle|textstyle|limits|rm|bf|it)(?![a-z]|\{\w)
                | \^\{?\\circ\}? | (?<!\\)\{\} | \\! | \*\*(?!\d) | \\(?:text)?color\{\w*\} | \\boldsymbol
                | [\u200b-\u200f\u2061-\u2064\ue000-\uf8ff] )
    | \^\{?(?:\\(?:text|math)[a-z]*\{)? (?P<ordinal>st|nd|rd|th) \b\}{0,2}
    | \\(?:text|math)tt\ ?\{ (?P<literal>(?:[^{}\\]|\\.)*+) \}
    | (?: \\(?:text|math|operator|rm|bf|it)[a-z]*+\ ?\{ | \{\\rm\  ) (?P<upright>[^{}]*+) \}
    | (?P<word> \d++(?:st|nd|rd|th)\b | [01]'?s\b | -(?:st|nd|rd|th)\b | 's\b | (?:i\.\ ?e|e\.\ ?g|Mrs?|Ms|Dr)\b\.? )
    | (?P<number> \d++ (?:\\,\d{3})++
                | \d{1,3}+ (?: (?:\ ?\\[,; ]\ ?|\{,\}|[ ,~'](?!\d{3}\\,)|,\\,)
                               (?:000|\d{3}(?!\ ?(?:[<≤]|\\le))) )++ (?!\d)
                | \d++ (?:\.\d++)? (?:e\d++)? )
    | (?P<letters> [A-Za-zα-ω]++ ) | (?P<foreign> [^\W\d_A-Za-zα-ω]++ )
    | (?P<dots> (?:\.\ ?){2,}+ | ・・・ ) | [<>!=]= | \\not\ ?= | \\[A-Za-z]++ | \\. | \S"""
)
_REST_OF_WORD = re.compile(r"(?:[-'’][A-Za-z]{2,}+|['’][st]\b)*+")
_ARTICLE = re.compile(
    r"(?<!integer )(?<!string )(?<!array )[aAI] (?!(?:and|or|is|are|of|consist\w*)\b)(?=[A-Za-z]{2}|\w-|\d|$)"
)
_FORM = re.compile(r"\S+(?: [A-Za-z]{1,3}\d?(?:_\S+)?)+")
"""A line of the input in quotes, such as "1 l r"."""


def tokens_of(text: str) -> list[Token]:
    tokens: list[Token] = []
    end = 0
    for span in _SPAN.finditer(text):
        tokens += _scanned(text[end : span.start()], end, is_math=False)
        is_spaced = text[span.start() - 1 : span.start()].isspace()
        if math := span["math"] or span["bracketed"]:
            inner = list(_scanned(math, span.end() - len(math) - 1, is_math=True))
            tokens += [first._replace(start=span.start(), is_spaced=is_spaced) for first in inner[:1]] + inner[1:]
        elif run := span["run"]:
            tokens += _scanned(rf"\texttt{{{run[0]}}} to \texttt{{{run[-1]}}}", span.start(), is_math=False)
        elif literal := span["code"] or span["quoted"] or span["short"]:
            tokens += _literal(literal, span.start())
        else:
            tokens.append(Token("sign", "image" if span["image"] else "$", span.start()))
        end = span.end()
    return [*tokens, *_scanned(text[end:], end, is_math=False)]


def _literal(text: str, start: int) -> Iterator[Token]:
    starts_with_name = re.match(r"\$[A-Za-z]", text)
    if len(text) > 1:
        text = re.sub(r"\\(?:text|math)[a-z]*\{([^{}]*)\}|[`$]", r"\1", text)
        text = " ".join(re.sub(r"\\(?=[#_&%{}])", "", re.sub(r"\\[ ,;]|(?<=.)~", " ", text)).split()) or " "
        text = re.sub(r"^['\"](.+)['\"]$", r"\1", text)
    tag, *names = text.split() if _FORM.fullmatch(text) else [text]
    if names and (starts_with_name or re.match("[A-Za-z]_", tag)):
        names.insert(0, tag)
    else:
        yield Token("literal", tag, start, is_spaced=True)
    for name in names:
        first, *subscript = (token._replace(start=start) for token in _scanned(name, start, is_math=True))
        yield from (first._replace(is_spaced=True), *subscript)


def _scanned(text: str, offset: int, is_math: bool) -> Iterator[Token]:
    position, is_spaced, last = 0, False, ""
    while found := _TOKEN.search(text, position):
        is_spaced |= bool(found["space"]) or (found.start() > position and not is_math)
        kind, spelling, position = _classified(found, last, is_math)
        if kind == "literal":
            yield from _literal(spelling, offset + found.start())
        elif kind:
            yield Token(kind, spelling, offset + found.start(), is_math, is_spaced)
            is_spaced, last = False, spelling


def _classified(found: re.Match[str], last: str, is_math: bool) -> tuple[Kind | None, str, int]:
    """The token's kind, its one spelling, and where it ends. `last` is the token before it."""
    text, end = found[found.lastgroup or 0], found.end()
    match found.lastgroup:
        case "space" | "unseen":
            return None, "", end
        case "letters":
            return _name_or_word(found, last, is_math)
        case "upright" if text.isdecimal() or text == "mod":
            return ("sign", "%", end) if text == "mod" else ("number", text, end)
        case "upright":
            is_name = text.isalnum() and text not in ("and", "or", "if", "for")
            return "name" if is_name else "word", text.strip(), end
        case "number":
            return "number", re.sub(r"[^\d.e]", "", text), end
        case "literal":
            return "literal", text, end
        case "ordinal":
            return "word", f"-{text}", end
        case "word" | "foreign":
            return "word", text.replace(" ", ""), end
        case "dots":
            return "sign", "...", end
    if text[1:] in _NAMED_BY_COMMAND:
        return "name", _NAMED_BY_COMMAND[text[1:]], end
    is_minus = text == "–" and (is_math or found.string[end : end + 1].isdecimal())
    return "sign", "-" if is_minus else _SIGN.get(text.replace(" ", ""), text), end


def _name_or_word(found: re.Match[str], last: str, is_math: bool) -> tuple[Kind, str, int]:
    text, letters, start, end = found.string, found[0], found.start(), found.end()
    if last in ("_", "^"):  # As in A_iB_i.
        length = 1 if is_math or not letters.islower() else len(letters)
        return "name", letters[:length], start + length
    if letters == "mod":
        return "sign", "%", end
    if is_math:
        return "word" if letters in ("and", "or") else "name", letters, end
    if len(letters) == 1:
        is_word = _ARTICLE.match(text, start) and last not in ("<=", "<", "!=", "==", "+", "*")
    else:
        is_in_formula = re.match(r"[_^\d]| ?[≤<]|, ?\w+ ?[≤<]", text[end : end + 12]) or last in (
            "<=",
            "<",
            "*",
            "{",
            "|",
        )
        is_word = not (is_in_formula or text.startswith(("min(", "max("), start)) or letters in ("and", "or", "if")
        is_word = is_word or (len(letters) > 3 and last not in ("<=", "<") and not text.startswith("_", end))
    if not is_word:
        return "name", letters, end
    rest = _REST_OF_WORD.match(text, end)
    assert rest
    return "word", text[start : rest.end()].replace("’", "'"), rest.end()
