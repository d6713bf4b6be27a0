"""From what was pasted or opened to the one form in which a statement is shown, stored and read."""

import re
from html import escape

from verdictpad.checking.files import is_zip
from verdictpad.messages import InputError
from verdictpad.reading.source import Source
from verdictpad.statement.elements import Element, parse
from verdictpad.statement.fences import FENCE
from verdictpad.statement.markdown import markdown_of
from verdictpad.statement.tex import is_tex, markdown_of_tex
from verdictpad.wording import visible

LARGEST = 8 * 1024**2
"""Bytes of a file, or of a copy's HTML. A copy repeats its styles on every element, so one may well have 500 KB."""

_NO_TAG = r"""<(?!/?[a-z]\w*(?:\s+[\w-]+=(?:"[^"]*"|'[^']*'|\w+))*+\s*/?>)"""
"""A "<" that starts no tag, as in `a<b`."""


def from_html(html: str) -> str:
    return markdown_of(parse(html))


def from_copy(plain: str, html: Source) -> str:
    """The HTML is used where it has what the plain text lost: formulas, or the bounds of samples."""
    if FENCE.search(plain) or is_tex(plain) or _is_html(plain):
        return plain  # It is source, and the HTML only has an editor's colours.
    markdown = from_html(_text(html, "this copy's HTML"))
    prose = FENCE.sub("", markdown)
    has_formulas = markdown.count("$") > plain.count("$")
    if plain.strip() and not (has_formulas or (prose != markdown and prose.strip())):
        return plain
    if "\n" not in markdown.strip():  # A few words, for the middle of a line.
        return " " * plain.startswith(" ") + markdown.strip() + " " * plain.endswith(" ")
    return f"\n{markdown}" if FENCE.match(markdown) else markdown


def from_text(text: str) -> str:
    """HTML and LaTeX source become Markdown, and so does HTML within Markdown. The rest stays as it is."""
    if _is_html(text):
        return from_html(text)
    lines = text.replace("\r\n", "\n")
    if is_tex(lines) and not FENCE.search(lines):
        return markdown_of_tex(lines)
    if not re.search(r"</(?:p|pre|sub|sup|var)>", FENCE.sub("", lines)):
        return text
    marked = FENCE.sub(lambda fence: f"<pre>{escape(fence['text'])}</pre>", lines)
    page = parse(re.sub(_NO_TAG, "&lt;", marked))
    # Outside its tags, Markdown keeps its line breaks.
    page.children = [part for child in page.children for part in _with_breaks(child)]
    return markdown_of(page)


def from_file(source: Source, name: str) -> str:
    name = visible(name, 200)
    if is_zip(source) or source.read(0, 5) == b"%PDF-":
        kind = "a zip" if is_zip(source) else "a PDF"
        raise InputError(f"{name} is {kind}, not text", hint="Open it, and copy the statement or save it as text.")
    return from_text(_text(source, name))


def _with_breaks(node: Element | str) -> list[Element | str]:
    if isinstance(node, Element):
        return [node]
    return [Element("br") if part == "\n" else part for part in re.split("(\n)", node)]


def _is_html(text: str) -> bool:
    """Markdown may start with a tag too."""
    return bool(re.match(r"\s*<[!?a-zA-Z]", text) and "</" in text) and not FENCE.search(text)


def _text(source: Source, name: str) -> str:
    data = source.read(0, LARGEST + 1)
    if len(data) > LARGEST:
        raise InputError(f"{name} is larger than {LARGEST // 1024**2} MiB", hint="Take one problem only.")
    try:
        if b"\0" not in data:
            return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        pass
    raise InputError(f"{name} is not UTF-8 text", hint="Save the statement as UTF-8.")
