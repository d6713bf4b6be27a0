"""Markdown's fenced blocks."""

import re
from collections.abc import Iterator

FENCE = re.compile(r"(?ms)^ {0,3}(?P<mark>`{3,}+)(?P<name>[^`\n]*)\n(?P<text>.*?)(?:^ {0,3}(?P=mark)`* *$|\Z)")


def trimmed(text: str) -> str:
    """Without blank lines around it, or spaces at the ends of its lines."""
    lines = "\n".join(line.rstrip() for line in text.replace("\xa0", " ").replace("\u200b", "").split("\n"))
    return lines.strip("\n") + "\n" if lines.strip() else ""


def fenced(text: str) -> str:
    mark = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{mark}\n{trimmed(text)}{mark}"


def pieces_of(text: str) -> Iterator[str]:
    """Each line, except that a fence is one piece."""
    return (found[0] for found in re.finditer(rf"{FENCE.pattern}|^[^\n]*", text))
