"""Splits a statement, in Markdown or plain text, into its sections and samples."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import pairwise

from verdictpad.statement.fences import FENCE, pieces_of, trimmed
from verdictpad.statement.headings import COPY_BUTTON, Heading, Kind, heading_of
from verdictpad.statement.samples import WORD, Sample, plain_sample

_STREAMS = re.compile(
    r"(?im)^[# ]*(?:input|ввод)(?: file)?:?[\s#]{0,9}(?:standard input|stdin|стандартный ввод|\w+\.(?:txt|in))"
    r"[\s#]{1,9}(?:output|вывод)(?: file)?:?[\s#]{0,9}(?:standard output|stdout|стандартный вывод|\w+\.(?:txt|out))$"
)
"""The lines above a statement that say where its input comes from. They look like headings."""

_FOR_SOME_TESTS = re.compile(
    r"(?i)^[-* ]*(?:subtask|group|子任务|小課題|подзадача)\W{0,3}\d"
    r"|(?<![\d.])\d\d?\W{0,3}%\W{0,3}(?:of (?:the |all )?(?:test|points|score|marks|data)|的)"
    r"|\bworth \W?\d+\W? (?:points|marks)"
)
_FOR_ALL_TESTS = re.compile(
    r"(?i)(?:全部|所有)的?(?:测试)?(?:数据|点)|100\W{0,3}%|for all (?:the )?(?:test|data|subtasks)"
)
_TABLE_ROW = re.compile(r"(?m)^\|(?![-: |]+$)([^|\n]*)\|([^|\n]*)\| *$")
_LONGEST_LABEL = 40


@dataclass
class Sections:
    story: str = ""
    """From the title on."""
    input: str = ""
    output: str = ""
    constraints: str = ""
    subtasks: str = ""
    """What holds for only some of the tests."""
    notes: str = ""
    samples: list[Sample] = field(default_factory=list)
    undivided: list[str] = field(default_factory=list)
    """Samples from a table with two columns, where nothing shows at which line the output starts."""


@dataclass
class _Part:
    heading: Heading
    depth: int
    """How many # its heading has."""
    pieces: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(f"{piece}\n" for piece in self.pieces)

    @property
    def fences(self) -> list[str]:
        return [trimmed(found["text"]) for found in FENCE.finditer(self.text)]

    @property
    def data(self) -> str:
        """A sample with no fence. Its lines may be marked as code, or in Markdown each be a paragraph."""
        text = re.sub(r"(?m)^`|`$", "", self.text)
        return text.replace("\n\n", "\n") if self.depth and not re.search(r".\n.", text) else text

    @property
    def is_bare_data(self) -> bool:
        data = self.text.strip().removeprefix("```")
        return bool(re.match(r"\s*-?\d", data)) and not WORD.search(data) and "$" not in data


def sections_of(statement: str) -> Sections:
    text = _STREAMS.sub("", re.sub(r"\r\n?", "\n", statement.removeprefix("\ufeff")), count=1)
    text = FENCE.sub(_with_headings_outside, text)
    sections = Sections()
    parts = _parts(text)
    in_samples = False
    waiting: _Part | None = None  # A sample's input, until its output comes.
    for before, part in pairwise([parts[0], *parts]):
        kind = part.heading.kind
        follows_examples = before.heading.kind is Kind.EXAMPLES and not before.text.strip()
        in_samples |= kind is Kind.BOTH or follows_examples or (kind is Kind.EXAMPLES and bool(sections.input))
        is_sample = part.heading.is_of_sample or part.is_bare_data or follows_examples
        is_sample |= bool(sections.input) and (in_samples or bool(sections.output))
        if kind is Kind.BOTH:
            _add_columns(sections, part)
        elif kind is Kind.INPUT and is_sample:
            waiting = part
            sections.samples.append(Sample((part.fences or [trimmed(part.data)])[0]))
        elif kind is Kind.OUTPUT and waiting:
            _add_output(sections, part, is_beside_input=before is waiting and not waiting.text.strip())
            waiting = None
        else:
            _add_prose(sections, part)
    samples = [sample for sample in sections.samples if sample.input] or _labelled_pairs(text)
    sections.samples = list(dict.fromkeys(samples))  # A saved page may have them in two languages.
    return sections


def _with_headings_outside(fence: re.Match[str]) -> str:
    """A fence may be named as a sample's input or output, or hold both under headings of their own."""
    mark, lines = fence["mark"], fence["text"].strip("\n").split("\n")
    if (name := heading_of(fence["name"])) and name.kind in (Kind.INPUT, Kind.OUTPUT):
        return f"Sample {name.kind.name}\n{mark}\n{fence['text']}{mark}"
    if not (first := heading_of(lines[0])) or first.kind is not Kind.INPUT:
        return fence[0]
    kinds = [heading.kind if (heading := heading_of(line)) else None for line in lines]
    if Kind.OUTPUT not in kinds:
        return fence[0]
    titles = {Kind.INPUT: "Sample Input", Kind.OUTPUT: "Sample Output", Kind.NOTES: "Notes"}
    marked = (
        f"{mark}\n{titles[kind]}\n{mark}" if kind in titles else line for kind, line in zip(kinds, lines, strict=True)
    )
    return "\n".join([*marked, mark]).removeprefix(f"{mark}\n")


def _parts(text: str) -> list[_Part]:
    pieces = [(piece, None if "\n" in piece else heading_of(piece)) for piece in pieces_of(text)]
    # In plain text, a line such as "# 1" is a sample's.
    is_markdown = any(piece.startswith("#") and heading and heading.kind is not Kind.OTHER for piece, heading in pieces)
    parts = [_Part(Heading(Kind.STORY), 0)]
    for piece, heading in pieces:
        last, depth = parts[-1], len(piece) - len(piece.lstrip("#"))
        if heading and heading.kind is not Kind.OTHER:
            parts.append(_Part(heading, depth))
        elif heading and is_markdown and depth <= last.depth:
            parts.append(_Part(heading, depth, [piece]))
        elif not re.fullmatch(COPY_BUTTON, piece.strip(), re.I) or any(last.pieces):
            last.pieces.append(piece)
    return parts


def _add_output(sections: Sections, part: _Part, is_beside_input: bool) -> None:
    input = sections.samples.pop().input
    if is_beside_input:
        _add_columns(sections, part)
    elif part.fences:
        sections.samples.append(Sample(input, part.fences[0]))
        sections.notes += FENCE.sub("", part.text, count=1)
    else:
        sections.samples.append(plain_sample(input, part.data))


def _add_columns(sections: Sections, part: _Part) -> None:
    """Two cells under their two headings. A browser puts a tab or a blank line between them; a PDF puts nothing."""
    cells = re.split(r"\t|\n\s*\n", part.text.strip(), maxsplit=1)
    if fences := part.fences:
        sections.samples += map(Sample, fences[::2], fences[1::2])
    elif rows := _TABLE_ROW.findall(part.text):
        for row in rows:
            input, output = (trimmed(re.sub(r"[ `]?<br ?/?>[ `]?", "\n", cell.strip(" `"))) for cell in row)
            sections.samples.append(Sample(input, output))
    elif len(cells) == 2:
        sections.samples.append(plain_sample(*cells))
    elif part.text.strip():
        sections.undivided.append(trimmed(part.text))


def _add_prose(sections: Sections, part: _Part) -> None:
    """A line about some or all of the tests goes with its like, under whichever heading it stands."""
    kind = part.heading.kind
    if kind in (Kind.EXAMPLES, Kind.OTHER):
        kind = Kind.NOTES if sections.samples or sections.input else Kind.STORY
    homes = defaultdict(list)
    for piece in part.pieces:
        if kind in (Kind.NOTES, Kind.SUBTASKS) and _FOR_ALL_TESTS.search(piece) and re.search(r"[<≤]|\\le", piece):
            homes[Kind.CONSTRAINTS].append(piece)
        else:
            homes[Kind.SUBTASKS if kind is not Kind.STORY and _FOR_SOME_TESTS.search(piece) else kind].append(piece)
    for home, pieces in homes.items():
        name = home.name.lower()
        setattr(sections, name, getattr(sections, name) + "\n".join(pieces).lstrip("\n") + "\n")


def _labelled_pairs(text: str) -> list[Sample]:
    """Finds samples under headings in any language: the last fences, if two short labels take turns above them."""
    pieces = [piece for piece in pieces_of(text) if piece.strip()]
    labelled = [
        ("" if FENCE.match(above) else re.sub(r"[\d\W]", "", above), trimmed(fence["text"]))
        for above, piece in pairwise(["", *pieces])
        if (fence := FENCE.match(piece)) and (len(above) <= _LONGEST_LABEL or FENCE.match(above))
    ]
    samples: list[Sample] = []
    labels = [label for label, _ in labelled[-2:]]
    if len(labels) < 2 or (labels[1] and labels[0] == labels[1]):  # "Run 1" and "Run 2" are two of a kind.
        return []
    while [label for label, _ in labelled[-2:]] == labels:
        (_, output), (_, input) = labelled.pop(), labelled.pop()
        samples.insert(0, Sample(input, output))
    return [sample for sample in samples if sample.input and not re.search(r"\$\w.*\$", sample.input)]
