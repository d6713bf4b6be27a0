"""A statement's sample, and where one ends in plain text, which does not mark that."""

import re
from dataclasses import dataclass

from verdictpad.statement.fences import trimmed

WORD = re.compile(r"(?<!\S)[(\"]?[^\W\d_]{2,}+[.,:;!?)\"]{0,2}(?!\S)")

_LONGEST_FORMULA = 60
"""In lines, as a browser breaks one up."""


@dataclass(frozen=True)
class Sample:
    input: str
    output: str = ""
    """Empty if it is not known."""
    is_open_ended: bool = False
    """Whether the true output may have more lines than this, or fewer."""


def plain_sample(input: str, rest: str) -> Sample:
    """The `rest` starts with the output. Judges often explain an output right below it, with no blank line."""
    lines = rest.strip("\n").split("\n")
    prose = next((n for n in range(1, len(lines)) if _is_prose(lines[n], lines[n - 1], lines[0])), len(lines))
    end = _start_of_formula(lines, prose)
    output = trimmed("\n".join(lines[:end]))
    is_certain = _is_of_one_kind(output.splitlines()) and (end == len(lines) or _explains(lines[end], output))
    return Sample(trimmed(input), output, bool(output) and not is_certain)


def divided(block: str, input_lines: int) -> Sample:
    """An undivided sample, once its layout has shown how many lines the input takes."""
    lines = block.splitlines(keepends=True)
    return plain_sample("".join(lines[:input_lines]), "".join(lines[input_lines:]))


def _is_prose(line: str, above: str, first: str) -> bool:
    """Whether a line is more like a sentence than the output's first line is."""
    if _label(line) == _label(first) != "":
        return False
    words = len(WORD.findall(line))
    return any(
        (
            words > len(WORD.findall(first)) + 1,
            words and re.search(r"\S \S.*[.,:] ?$", line) and not first.endswith((".", ":")),
            words and "=" in line and "=" not in first,
            not above and re.search(r"[^-\d\s.]", line) and line[0] != first[:1],
            line.endswith(" ") and re.search("[A-Za-z]", line) and not first.endswith(" "),  # A formula follows.
            first.isascii() and not line.replace("\xa0", " ").isascii(),
        )
    )


def _label(line: str) -> str:
    """The "Case #" of "Case #2: 7"."""
    return found[0] if (found := re.match(r"[A-Za-z][A-Za-z #]+(?=\d+:)", line)) else ""


def _start_of_formula(lines: list[str], prose: int) -> int:
    """An explanation may start with a formula. KaTeX's is copied twice, the first time with one sign on each line."""
    if prose == len(lines):
        return prose
    first = max(1, prose - _LONGEST_FORMULA)
    signs = ["".join(line.replace("\u200b", "").split()) for line in lines[first : prose + _LONGEST_FORMULA]]
    for start in range(prose - first):
        for end in range(start + 1, len(signs)):
            if not signs[end - 1] or " " in lines[first + end - 1]:
                break
            once, after = "".join(signs[start:end]), "".join(signs[end:])
            is_unlike_data = first + end >= prose or (len(signs[end]) > len(signs[start]) and not once.isalnum())
            if is_unlike_data and after.startswith(once):
                return first + start
    return prose


def _is_of_one_kind(lines: list[str]) -> bool:
    """A line of words that starts unlike the others, or follows a blank line, may be unrecognised prose."""
    starts = {line[:3] if " " in line and re.search(r"[^-\d\s.]", line) else "" for line in lines}
    return len(starts) == 1 and all(lines)


def _explains(line: str, output: str) -> bool:
    """Whether the line surely starts an explanation: it is a sentence, and the output has none."""
    is_sentence = re.match(r"[A-Z][a-z]*,? (?:.*[ .:])?$|[A-Z][a-z]*,?(?: \S+){4}|.*。$", line)
    return bool(is_sentence) and not re.search(r"[^\W\d] [^\W\d]", output)
