"""Parses HTML into a tree. Nothing in it is run or fetched."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser

from verdictpad.messages import InputError

MOST_TAGS = 200_000
DEEPEST = 120
"""A walk of a deeper tree could overflow the stack."""

_VOID = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
_IMPLIED_ENDS = {
    "li": {"li", "p"},
    "dt": {"dt", "dd", "p"},
    "dd": {"dt", "dd", "p"},
    "td": {"td", "th", "p"},
    "th": {"td", "th", "p"},
    "tr": {"tr", "td", "th", "p"},
    "body": {"head"},
    "p": {"p"},
}
"""The open elements that a start tag closes."""


@dataclass
class Element:
    tag: str
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Element | str"] = field(default_factory=list)

    @property
    def classes(self) -> list[str]:
        return self.get("class").split()

    @property
    def elements(self) -> list["Element"]:
        return [child for child in self.children if isinstance(child, Element)]

    @property
    def text(self) -> str:
        return "".join([child if isinstance(child, str) else child.text for child in self.children])

    def get(self, attribute: str) -> str:
        return self.attributes.get(attribute, "")

    def style(self, name: str) -> str:
        declarations = (each.partition(":") for each in self.get("style").split(";"))
        return next((value.strip() for key, _, value in declarations if key.strip() == name), "")

    def walk(self) -> Iterator["Element"]:
        """This element and all within it, in the document's order."""
        waiting = [self]
        while waiting:
            yield (element := waiting.pop())
            waiting += reversed(element.elements)

    def find(self, *names: str) -> "Element | None":
        """The first element here that has one of these tags or classes."""
        return next((each for each in self.walk() if not {each.tag, *each.classes}.isdisjoint(names)), None)


class _Builder(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open = [Element("document")]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        while self.open[-1].tag in _IMPLIED_ENDS.get(tag, ()):
            self.open.pop()
        element = Element(tag, {name: value or "" for name, value in attrs})
        self.open[-1].children.append(element)
        if tag not in _VOID:
            self.open.append(element)
        if len(self.open) > DEEPEST:
            raise InputError(f"this HTML has tags nested more than {DEEPEST} deep")

    def handle_endtag(self, tag: str) -> None:
        for depth in range(len(self.open) - 1, 0, -1):
            if self.open[depth].tag == tag:
                del self.open[depth:]
                return

    def handle_data(self, data: str) -> None:
        self.open[-1].children.append(data)


def parse(html: str) -> Element:
    if html.count("<") > MOST_TAGS:
        raise InputError(f"this HTML has more than {MOST_TAGS:,} tags", hint="Take one problem only.")
    builder = _Builder()
    builder.feed(html.replace("\r\n", "\n"))
    builder.close()
    return builder.open[0]
