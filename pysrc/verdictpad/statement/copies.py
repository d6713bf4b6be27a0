"""From what was pasted or opened to the one form in which a statement is shown, stored and read."""

from verdictpad.statement.elements import parse
from verdictpad.statement.markdown import markdown_of


def from_html(html: str) -> str:
    return markdown_of(parse(html))
