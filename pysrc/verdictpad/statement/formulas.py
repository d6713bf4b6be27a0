"""Recovers the TeX of a formula from what a page drew. Signs stay as characters: `1 ≤ a_i ≤ 10^5`."""

import re
import unicodedata
from collections.abc import Iterable

from verdictpad.statement.elements import Element, parse

_GAP = "\0"
"""Stands for a space that was drawn, until its neighbours show whether it means anything."""

_STROKE = "\u0338"
_FUNCTIONS = {"min", "max", "gcd", "log", "ln", "lg", "exp", "sin", "cos", "tan", "lim", "det", "deg"}
_CHARACTERS = str.maketrans(
    {"−": "-", "∣": "|", "∗": "*", "′": "'", "\ue020": _STROKE, "\\": r"\backslash "}
    | {each: f"\\{each}" for each in "{}$%#&_"}
    | dict.fromkeys(" \n\t\xa0\u2005\u2006\u2009\u200a\u202f", _GAP)
    | dict.fromkeys("\u200b\u2061\u2062\u2063\u2064", "")
)
_ACCENTS = {
    "¯": "overline",
    "‾": "overline",
    "ˉ": "bar",
    "―": "overline",
    "–": "overline",
    "^": "hat",
    "~": "tilde",
    "⃗": "vec",
}
_SPACED = "=<>≤≥≦≧⩽⩾≠≡≢≈∈∉⊂⊆→×⋅·÷⊕"


def tex_of(element: Element) -> str | None:
    """None if the element is no formula. Of the forms in which a page holds one, the most exact is read."""
    classes = element.classes
    if source := element.get("data-mathml"):
        element = parse(source)
    elif element.tag == "script" and element.get("type").startswith("math/tex"):
        return " ".join(element.text.split())
    elif not (element.tag in ("math", "mjx-container") or "katex" in classes):
        return None
    for each in element.walk():
        if each.tag == "annotation" and "tex" in each.get("encoding").lower():
            return " ".join(each.text.split())
    math = element.find("math") or element.find("mjx-math", "g")
    return _tidied(_mathml(math) if math else _katex(element))


def tex_of_tags(element: Element) -> str:
    """Of a formula in plain tags, such as `<i>a</i><sub>1</sub>`. Its text may be TeX that was never drawn."""
    parts = []
    for child in element.children:
        if isinstance(child, str):
            parts.append(child.replace("−", "-"))
        elif (drawn := tex_of(child)) is not None:
            parts.append(drawn)
        else:
            inner = tex_of_tags(child)
            parts.append({"sub": _scripts(inner, ""), "sup": _scripts("", inner)}.get(child.tag, inner))
    return re.sub(r"(?<=\d) (?=\d{3}\b)", r"\\,", " ".join(f"x{''.join(parts)}x".split())[1:-1])


def _tidied(tex: str) -> str:
    tex = re.sub(f"{_STROKE}{_GAP}*([=≡∈<>≤≥|])", rf"\1{_STROKE}", tex)
    tex = unicodedata.normalize("NFC", tex)  # A stroke through "=" makes "≠".
    tex = re.sub(rf"(?<=\d)(,?){_GAP}+(?=\d{{3}}(?!\d))", lambda gap: gap[1] or r"\,", tex)
    tex = re.sub(rf"(?<=[\w}}]){_GAP}+(?=\w|\\(?:mathrm|text))", r"\\ ", tex).replace(_GAP, " ")
    tex = re.sub(f"([{_SPACED}])", r" \1 ", tex)
    tex = re.sub(r"(?<!\\),(?!\d{3}(?!\d))", ", ", tex)
    return re.sub(r"(?<!\\) (?=[,)}_^|])", "", " ".join(tex.split()))


def _characters(text: str) -> str:
    """Mathematical italics such as 𝑛 are letters of their own in Unicode."""
    plain = (unicodedata.normalize("NFKC", each) if each >= "\U0001d400" or each == "ℎ" else each for each in text)
    return "".join(plain).translate(_CHARACTERS)


def _name(text: str) -> str:
    """Upright letters, which spell one name and not a product."""
    if text in _FUNCTIONS:
        return f"\\{text} "
    if text == "mod":
        return r" \bmod "
    return rf"\mathrm{{{text}}}" if len(text) > 1 and text.isalpha() else text


def _words(text: str) -> str:
    words = text.replace(_GAP, " ")
    return rf"\text{{{words}}}" if any(map(str.isalpha, words)) else text


def _scripts(below: str, above: str) -> str:
    marked = ((mark, each.strip(f" {_GAP}")) for mark, each in (("_", below), ("^", above)))
    return "".join(
        each if set(each) <= {"'"} else f"{mark}{each}" if len(each) == 1 else f"{mark}{{{each}}}"
        for mark, each in marked
    )


def _joined(parts: Iterable[str]) -> str:
    """A space after a script keeps `a_i b` from looking like one name."""
    return "".join([f"{part} " if re.search(r"[_^]\w$", part[-2:]) else part for part in parts])


def _stacked(top: str, bottom: str, has_line: bool) -> str:
    return rf"\frac{{{top}}}{{{bottom}}}" if has_line else rf"{{{top} \atop {bottom}}}"


def _matrix(rows: Iterable[Iterable[str]]) -> str:
    return r"\begin{matrix}" + r" \\ ".join([" & ".join(row) for row in rows]) + r"\end{matrix}"


def _mathml(element: Element) -> str:
    """Also reads what MathJax 3 draws, whose elements are named after MathML's."""
    tag = element.get("data-mml-node") or element.tag.removeprefix("mjx-")
    if tag in ("annotation", "annotation-xml", "mphantom", "defs"):
        return ""
    if tag in ("mi", "mn", "mo", "mtext", "ms"):
        text = _characters(_glyphs(element))
        return _words(text) if tag == "mtext" else _name(text)
    parts = [_mathml(each) for each in _operands(element, tag)]
    match tag, parts:
        case "mspace", _:
            return _GAP
        case "mover", [base, above] if above in _ACCENTS:
            return rf"\{_ACCENTS[above]}{{{base}}}"
        case "msub" | "munder", [base, below]:
            return base + _scripts(below, "")
        case "msup" | "mover", [base, above]:
            return base + _scripts("", above)
        case "msubsup" | "munderover", [base, below, above]:
            return base + _scripts(below, above)
        case "mfrac", [top, bottom]:
            return _stacked(top, bottom, _has_line(element))
        case "msqrt", _:
            return rf"\sqrt{{{_joined(parts).replace('√', '')}}}"
        case "mroot", [base, degree]:
            return rf"\sqrt[{degree}]{{{base}}}"
        case "mfenced", _:
            ends = element.attributes
            return _characters(ends.get("open", "(")) + ",".join(parts) + _characters(ends.get("close", ")"))
        case "mrow", _ if all(each.tag == "mi" and each.get("mathvariant") for each in element.elements):
            return _name("".join(parts))
        case "mtable", _:
            return _matrix([part] for part in parts)
        case "mtr", _:
            return " & ".join(parts)
    return _joined(parts)


def _has_line(fraction: Element) -> bool:
    """A binomial coefficient has none."""
    if fraction.tag == "g":
        return fraction.elements[-1].tag == "rect"
    return not (re.fullmatch(r"0[a-z]*", fraction.get("linethickness")) or fraction.elements[0].get("atop"))


def _glyphs(element: Element) -> str:
    """MathJax 3 draws a character with no text. Its code is in a class, or in an attribute of the SVG."""
    names = (f"{each.get('class')} mjx-c{each.get('data-c')}" for each in element.walk())
    codes = [int(found[1], 16) for name in names if (found := re.search(r"\bmjx-c([0-9A-F]{2,5})\b", name))]
    return "".join(map(chr, codes)) or element.text


def _operands(element: Element, tag: str) -> list[Element]:
    """In MathML's order: the base, what is below it, and what is above. MathJax 3 draws them in other orders."""
    if element.tag == "g":
        operands = [each for each in element.elements if each.tag in ("g", "svg")]
        if tag in ("msubsup", "munderover"):
            operands[1:] = sorted(operands[1:], key=lambda each: ",-" not in each.get("transform"))
        return operands[:2] if tag == "mroot" else operands
    if not element.tag.startswith("mjx-"):
        return element.elements
    operands = list(_unboxed(element))
    if element.elements and element.elements[0].tag == "mjx-over":
        return operands[1:] + operands[:1]
    if tag == "mroot":
        return operands[-1:] + operands[:1]
    return operands[:1] + operands[:0:-1] if tag in ("msubsup", "munderover") else operands


def _unboxed(element: Element) -> Iterable[Element]:
    for child in element.elements:
        is_box = child.tag == "mjx-munder" and element.tag == "mjx-box" and not child.get("class")
        if child.tag.startswith(("mjx-m", "mjx-texatom")) and child.tag != "mjx-mark" and not is_box:
            yield child
        else:
            yield from _unboxed(child)


def _katex(element: Element) -> str:
    """Reads KaTeX's output without MathML. It stacks the parts of a fraction or a script from the bottom up."""
    classes = _katex_classes(element)
    if "mspace" in classes:
        return _GAP
    if element.tag == "svg":
        return "|" if element.get("width") == "0.333em" else ""  # A tall bar is drawn with no character.
    if "mtable" in classes:
        columns = [[_katex(cell) for cell in _levels(column)] for column in element.elements if _levels(column)]
        return _matrix(zip(*columns, strict=False))
    levels = _levels(element)
    parts = [_katex(level) for level in levels]
    if "mfrac" in classes and parts:
        return _stacked(parts[-1], parts[0], has_line=len(parts) > 2)
    if "msupsub" in classes and parts:
        has_lower = "vlist-t2" in element.elements[0].classes
        return _scripts(parts[0], "".join(parts[1:])) if has_lower else _scripts("", parts[0])
    if "op-limits" in classes and parts:
        base = next((n for n, level in enumerate(levels) if "sizing" not in _katex_classes(level.elements[-1])), 0)
        return parts[base] + _scripts("".join(parts[:base]), "".join(parts[base + 1 :]))
    if "sqrt" in classes and parts:
        degree = "".join(f"[{_katex(each)}]" for each in element.elements if "root" in _katex_classes(each))
        return rf"\sqrt{degree}{{{parts[0]}}}"
    if {"overline", "accent"} & classes and parts:
        return rf"\{_ACCENTS.get(parts[-1], 'overline')}{{{parts[0]}}}"
    text = _joined(parts or [_characters(each) if isinstance(each, str) else _katex(each) for each in element.children])
    if "llap" in classes and "/" in text:
        return _STROKE
    if "text" in classes:
        return _words(text)
    return _name(text) if {"mop", "mathrm"} & classes else text


def _katex_classes(element: Element) -> set[str]:
    """Later versions put "katex-" before some."""
    return {name.removeprefix("katex-") for name in element.classes}


def _levels(element: Element) -> list[Element]:
    """The boxes that KaTeX stacks directly within this element."""
    stack = next((each for each in element.elements if "vlist-t" in each.classes), None)
    column = stack and stack.find("vlist")
    return [level for level in column.elements if level.elements] if column else []
