"""Splits a pasted statement at its headings."""

import re
from dataclasses import dataclass, field

from verdictpad.reading.headings import INPUT, OUTPUT, SAMPLE

_NUMBER = r"[ #:]*+(?:\d{1,3}[ :]*+)?"
_BUTTON = r"(?:copy|复制|скопировать)"


def _heading(word: str) -> str:
    before, after = rf"(?:{SAMPLE}|standard|expected){_NUMBER}", rf"{SAMPLE}|例| for (?:the )?sample input"
    return rf"(?:{before})?{word}(?:{after})?{_NUMBER}{_BUTTON}?"


_HEADINGS = {
    "both": rf"{_heading(INPUT)} ?{_heading(OUTPUT)}",
    "input": rf"{_heading(INPUT)}|inputs|input (?:format|specification|description):?",
    "output": rf"{_heading(OUTPUT)}|outputs|output (?:format|specification|description):?",
    "constraints": r"(?:constraints?|limits|制約):?",
    "examples": rf"{SAMPLE}[sы]?{_NUMBER}",
    "notes": rf"(?:notes?|explanations?|hints?|scoring|sub(?:task|score)s?|partial scores?|source|примечание){_NUMBER}",
}
_MARKS_A_SAMPLE = re.compile(rf"(?i){SAMPLE}|{_BUTTON}|例|\d")
_LITTER = re.compile(
    rf"(?im)^ *(?:{_BUTTON}|```.*|(?:time|memory) limit.*) *\n|^input\s?standard input\s+output\s?standard output\n"
)
_PROSE_WORD = re.compile(r"\b[^\W\d_]{2,}\b")


@dataclass(frozen=True)
class Sample:
    input: str
    output: str = ""
    """Empty if it is not known."""


@dataclass
class Sections:
    story: str = ""
    input: str = ""
    output: str = ""
    constraints: str = ""
    samples: list[Sample] = field(default_factory=list)
    undivided: list[str] = field(default_factory=list)
    """Samples from a table with two columns, where nothing shows at which line the output starts."""


def sections_of(statement: str) -> Sections:
    sections = Sections()
    in_samples = False
    for kind, heading, body in _parts(statement):
        is_repeated = kind == "input" and bool(sections.input) and bool(sections.output)
        in_samples |= kind in ("examples", "both") and bool(sections.input or kind == "both")
        is_bare_data = re.match(r"\s*-?\d", body) and not _PROSE_WORD.search(body)
        is_sample = in_samples or is_repeated or is_bare_data or _MARKS_A_SAMPLE.search(heading)
        if kind == "both":
            _add_table(sections, body)
        elif kind == "input" and is_sample:
            sections.samples.append(Sample(_trimmed(body)))
        elif kind == "output" and sections.samples and not sections.samples[-1].output:
            sections.samples[-1] = Sample(sections.samples[-1].input, _without_explanation(body))
        elif kind in ("input", "output", "constraints"):
            setattr(sections, kind, getattr(sections, kind) + body)
        elif not sections.input:
            sections.story += body
    sections.samples = [sample for sample in sections.samples if sample.input]
    return sections


def _parts(statement: str) -> list[tuple[str, str, str]]:
    """The kind of each section, its heading and its text."""
    text = _LITTER.sub("", "\n".join(statement.removeprefix("\ufeff").splitlines()) + "\n")
    parts: list[tuple[str, str, list[str]]] = [("story", "", [])]
    for line in text.splitlines(keepends=True):
        bare = " ".join(line.split()).strip("#*_ ")
        if kind := next((kind for kind, pattern in _HEADINGS.items() if re.fullmatch(pattern, bare, re.I)), None):
            parts.append((kind, bare, []))
        else:
            parts[-1][2].append(line)
    return [(kind, heading, "".join(lines)) for kind, heading, lines in parts]


def _trimmed(text: str) -> str:
    lines = [line.rstrip() for line in text.replace("\u200b", "").strip().splitlines()]
    return "".join(f"{line}\n" for line in lines)


def _add_table(sections: Sections, body: str) -> None:
    """A browser puts a tab or a blank line between the two cells. A PDF puts nothing."""
    cells = re.split(r"\t|\n\s*\n", body.strip(), maxsplit=1)
    if len(cells) == 2:
        sections.samples.append(Sample(_trimmed(cells[0]), _without_explanation(cells[1])))
    elif body.strip():
        sections.undivided.append(_trimmed(body))


def _without_explanation(text: str) -> str:
    """Judges often explain an output right below it. The explanation starts where the lines become sentences."""
    first, *rest = _trimmed(text).splitlines() or [""]
    kept = [first]
    for line in rest:
        has_more_words = len(_PROSE_WORD.findall(line)) > len(_PROSE_WORD.findall(first)) + 1
        ends_a_clause = re.search(r"\w[.,:]$", line) and " " in line and not first.endswith((".", ":"))
        is_new_paragraph = not kept[-1] and re.search(r"[^-\d\s.]", line) and line not in kept and line[0] != first[0]
        if has_more_words or ends_a_clause or is_new_paragraph:
            break
        kept.append(line)
    return _trimmed("\n".join(kept))


def divided(block: str, input_lines: int) -> Sample:
    """An undivided sample, once its layout has shown how many lines the input takes."""
    lines = block.splitlines(keepends=True)
    return Sample("".join(lines[:input_lines]), _without_explanation("".join(lines[input_lines:])))
