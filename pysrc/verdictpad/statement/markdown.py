"""Turns a page's HTML into Markdown with TeX, where each `<pre>` is a fence."""

import re
from itertools import groupby

from verdictpad.statement.elements import Element
from verdictpad.statement.fences import FENCE, fenced, pieces_of, trimmed
from verdictpad.statement.formulas import tex_of, tex_of_tags
from verdictpad.statement.headings import COPY_BUTTON, Kind, heading_of
from verdictpad.statement.tex import with_dollars

_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_BLOCKS = {*_HEADINGS, "p", "div", "pre", "ul", "ol", "li", "dl", "dt", "dd", "table", "tr", "td", "th", "hr"}
_BLOCKS |= {"section", "article", "main", "header", "blockquote", "center", "details", "summary", "figure", "textarea"}
_UNSEEN = {"head", "title", "script", "style", "noscript", "template", "button", "select", "svg", "nav", "footer"}
_CODE = {"code", "tt", "kbd", "samp"}
_FORMULA_CLASSES = {"tex-span", "texhtml", "math"}
_LONGEST_HEADING = 100
_DOLLAR = "\ufdd0"
"""A dollar sign that must not be escaped. Unicode sets this code aside for a program's own use."""


def markdown_of(page: Element) -> str:
    title = (head := page.find("head")) and head.find("title")
    has_drawn_formulas = _reduce(page)
    text = "\n\n".join(_blocks(page))
    if title and not text.startswith(("# ", "## ")):
        text = f"# {' '.join(title.text.split())}\n\n{text}"
    pieces = []
    for piece in pieces_of(text):
        if not FENCE.match(piece):  # Where TeX was drawn, a dollar sign that is left means money.
            piece = piece.replace("$", r"\$") if has_drawn_formulas else with_dollars(piece)
        pieces.append(piece.replace(_DOLLAR, "$"))
    return trimmed("\n".join(pieces))


def _formula(tex: str) -> str:
    return f"{_DOLLAR}{tex.strip().replace('$', _DOLLAR)}{_DOLLAR}" if tex.strip() else ""


def _reduce(element: Element, is_exact: bool = False) -> bool:
    """Replaces each formula by its TeX, and removes what is no part of the statement. True if any was drawn."""
    is_exact |= element.tag in ("pre", "p", *_CODE)
    children: list[Element | str] = []
    has_drawn = False
    scripts = {each.get("id") for each in element.elements if each.tag == "script"}
    for child in element.children:
        if isinstance(child, str):
            children.append(child)
        elif _is_drawing_of(child, scripts):
            has_drawn = True
        elif (tex := tex_of(child)) is not None:
            children.append(_formula(tex))
            has_drawn = True
        elif _is_unseen(child) or _is_button(child, is_exact):
            continue
        elif (child.tag == "var" or _FORMULA_CLASSES.intersection(child.classes)) and not child.find("img"):
            children.append(_formula(re.sub(r"^\s*(\$+|\\[(\[])|(\$+|\\[)\]])\s*$", "", tex_of_tags(child))))
        else:
            has_drawn |= _reduce(child, is_exact)
            children.append(child)
    element.children = children
    return has_drawn


def _is_drawing_of(element: Element, scripts: set[str]) -> bool:
    """A saved page of MathJax 2 has each formula's TeX in a script, beside a preview and the drawing."""
    drawing = element.elements[0] if "MathJax_Display" in element.classes and element.elements else element
    name = drawing.get("id")
    return "MathJax_Preview" in element.classes or (name.endswith("-Frame") and name[:-6] in scripts)


def _is_unseen(element: Element) -> bool:
    return element.tag in _UNSEEN or "hidden" in element.attributes or element.style("display") == "none"


def _is_button(element: Element, is_exact: bool) -> bool:
    """Within a paragraph or a sample, "Copy" is just a word unless the markup says otherwise."""
    is_marked = element.get("role") == "button" or re.search("(?i)btn|button|cop(?:y|ier)", element.get("class"))
    may_be = is_marked or (element.tag in ("span", "div", "a") and not is_exact and not element.find("pre"))
    return bool(may_be and re.fullmatch(COPY_BUTTON, element.text.strip(), re.I))


def _is_block(node: Element | str) -> bool:
    return isinstance(node, Element) and any(
        each.tag in _BLOCKS and each.style("display") != "inline" for each in node.walk()
    )


def _blocks(element: Element) -> list[str]:
    blocks = []
    for is_block, nodes in groupby(element.children, _is_block):
        if is_block:
            blocks += [block for node in nodes if isinstance(node, Element) for block in _block(node)]
        else:
            lines = (" ".join(line.split()) for line in _inline(list(nodes)).split("\n"))
            blocks += re.split(r"\n{2,}", "\n".join(lines).strip())
    return list(filter(None, blocks))


def _block(element: Element) -> list[str]:
    if element.tag in ("pre", "textarea") or _keeps_its_lines(element):
        return [fenced(_exact_text(element))]
    if element.tag == "table":
        return _table(element)
    if element.tag in ("ul", "ol"):
        return _list(element)
    blocks = _blocks(element)
    if len(blocks) == 1 and len(blocks[0]) <= _LONGEST_HEADING and not re.search("^#|\n", blocks[0]):
        is_title = re.search(r"(?i)title|heading", element.get("class"))
        if element.tag in _HEADINGS or is_title or heading_of(blocks[0]):
            return [f"{'#' * _HEADINGS.get(element.tag, 3)} {blocks[0]}"]
    return blocks


def _keeps_its_lines(element: Element) -> bool:
    """A `<pre>` in all but name."""
    return element.style("white-space").startswith("pre") and "monospace" in element.style("font-family")


def _exact_text(element: Element) -> str:
    """Lines may be ended by `<br>`, or each be an element of its own."""
    text = ""
    for child in element.children:
        if isinstance(child, str):
            text += child
        elif child.tag == "br":
            text += "\n"
        elif child.tag in _BLOCKS:
            text += "\n" * (text[-1:] not in ("", "\n")) + _exact_text(child).removesuffix("\n") + "\n"
        else:
            text = _with_script(text, child) if child.tag in ("sub", "sup") else text + _exact_text(child)
    return text


def _inline(nodes: list[Element | str]) -> str:
    text = ""
    for node in nodes:
        if isinstance(node, str):
            text += re.sub(r"\s", " ", node.replace("\u200b", ""))
        elif node.tag == "br":
            text += "\n"
        elif node.tag == "img":
            text += f"![{' '.join(node.get('alt').split())}]()"
        elif node.tag in ("sub", "sup"):
            text = _with_script(text, node)
        elif node.tag in _CODE or re.search(r"\btt\b|monospace", f"{node.get('class')} {node.style('font-family')}"):
            code = _inline(node.children).replace("`", "").replace("$", _DOLLAR)
            text += f"`{code}`" if code.strip() else code
        else:
            text += _inline(node.children)
    return text


def _with_script(text: str, script: Element) -> str:
    """Makes one formula of a `<sub>` or a `<sup>`, and the name, number or formula before it."""
    if script.text in ("st", "nd", "rd", "th"):
        return f"{text}-{script.text}"
    tex = tex_of_tags(Element("span", children=[script])).replace(_DOLLAR, "")
    if text.endswith(_DOLLAR):
        return f"{text[:-1]}{tex}{_DOLLAR}"
    base = re.findall(r"[A-Za-z]*$|\d+$", text[-40:])[0]
    return text.removesuffix(base) + _formula(base + tex)


def _list(element: Element) -> list[str]:
    """Its fences stand apart, since indenting them would change their text."""
    blocks = []
    items = (Element("p", children=[each]) if isinstance(each, str) else each for each in element.children)
    for number, item in enumerate((item for item in items if item.text.strip()), 1):
        mark = f"{number}. " if element.tag == "ol" else "- "
        for position, block in enumerate(_block(item)):
            is_apart = block.startswith(("```", "#"))
            start = mark if position == 0 and item.tag == "li" else " " * len(mark)
            blocks.append(f"\n{block}\n" if is_apart else start + block.replace("\n", "\n" + " " * len(mark)))
    return ["\n".join(blocks).strip("\n")]


def _rows(element: Element) -> list[list[Element]]:
    if element.tag == "tr":
        return [element.elements]
    return [row for each in element.elements if each.tag in ("thead", "tbody", "tfoot", "tr") for row in _rows(each)]


def _table(table: Element) -> list[str]:
    rows = [row for row in _rows(table) if row]
    if any(map(_labels, rows)):
        return _samples_in(rows)
    if table.find("pre", "ul", *_HEADINGS) or len(rows) < 2 or all(len(row) == 1 for row in rows):
        return [block for row in rows for cell in row for block in _block(cell)]  # It only lays the page out.
    cells = [[" ".join(" ".join(_blocks(cell)).split()) for cell in row] for row in rows]
    return ["\n".join(f"| {' | '.join(row)} |" for row in (cells[0], ["---"] * len(cells[0]), *cells[1:]))]


def _labels(row: list[Element]) -> list[tuple[str, Kind | None]]:
    """Each cell's text and what it heads, if this row heads columns of input and output."""
    texts = [" ".join(cell.text.split()) for cell in row]
    kinds = [heading.kind if (heading := heading_of(text)) else None for text in texts]
    return list(zip(texts, kinds, strict=True)) if Kind.INPUT in kinds and Kind.OUTPUT in kinds else []


def _samples_in(rows: list[list[Element]]) -> list[str]:
    """Each cell of input or output becomes a fence, under its column's heading."""
    blocks = []
    labels: list[tuple[str, Kind | None]] = []
    for row in rows:
        if found := _labels(row):
            labels = found
        elif len(row) != len(labels):
            blocks += [block for cell in row for block in _blocks(cell)]
        else:
            for (label, kind), cell in zip(labels, row, strict=True):
                if kind in (Kind.INPUT, Kind.OUTPUT):
                    exact = cell.find("pre")
                    blocks += [f"### {label}", fenced(_exact_text(exact) if exact else "\n".join(_blocks(cell)))]
                elif kind:
                    blocks += [f"### {label}", *_blocks(cell)]
    return blocks
