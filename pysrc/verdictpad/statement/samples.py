"""A statement's sample, and where one ends in plain text, which does not mark that."""

import re
from dataclasses import dataclass

_WORD = re.compile(r"\b[^\W\d_]{2,}\b")
_LONGEST_FORMULA = 60
"""In lines, as a browser breaks one up."""


@dataclass(frozen=True)
class Sample:
    input: str
    output: str = ""
    """Empty if it is not known."""
    is_open_ended: bool = False
    """Whether the true output may have more lines than this, or fewer."""


def trimmed(text: str) -> str:
    """Without blank lines around it, or spaces at the ends of its lines."""
    lines = "\n".join(line.rstrip() for line in text.replace("\xa0", " ").replace("\u200b", "").split("\n"))
    return lines.strip("\n") + "\n" if lines.strip() else ""


def plain_sample(input: str, rest: str) -> Sample:
    """The `rest` starts with the output. Judges often explain an output right below it, with no blank line."""
    lines = rest.strip("\n").split("\n")
    prose = next((n for n in range(1, len(lines)) if _is_prose(lines, n)), len(lines))
    end = _start_of_formula(lines, prose)
    output = trimmed("\n".join(lines[:end]))
    kept = output.splitlines()
    is_alike = len({bool(re.search(r"[^-\d\s.]", line)) for line in kept if line}) == 1 and "" not in kept
    has_sentences = any(len(_WORD.findall(line)) > 1 for line in kept)
    ends_clearly = end == len(lines) or (end == prose and not has_sentences and _starts_a_sentence(lines[end]))
    return Sample(trimmed(input), output, bool(output) and not (is_alike and ends_clearly))


def divided(block: str, input_lines: int) -> Sample:
    """An undivided sample, once its layout has shown how many lines the input takes."""
    lines = block.splitlines(keepends=True)
    return plain_sample("".join(lines[:input_lines]), "".join(lines[input_lines:]))


def _is_prose(lines: list[str], n: int) -> bool:
    first, line = lines[0], lines[n].rstrip()
    has_more_words = len(_WORD.findall(line)) > len(_WORD.findall(first)) + 1
    ends_a_clause = re.search(r"[\w)][.,:]$", line) and " " in line and not first.endswith((".", ":"))
    is_new_paragraph = not lines[n - 1] and re.search(r"[^-\d\s.]", line) and line[0] != first[:1]
    leads_to_formula = lines[n].endswith(" ") and re.search("[A-Za-z]", line) and not first.endswith(" ")
    is_other_script = first.isascii() and not line.replace("\xa0", " ").isascii()
    is_prose = has_more_words or ends_a_clause or is_new_paragraph or leads_to_formula or is_other_script
    return bool(is_prose) and line not in lines[:n]


def _starts_a_sentence(line: str) -> bool:
    return bool(re.match(r"[A-Z][a-z]*,? |[^\W\x00-\x7f]{2}", line))


def _start_of_formula(lines: list[str], prose: int) -> int:
    """An explanation may start with a formula. KaTeX's is copied twice: first with one sign on each line."""
    if prose == len(lines):
        return prose
    first = max(1, prose - _LONGEST_FORMULA)
    signs = ["".join(line.replace("\u200b", "").split()) for line in lines[first : prose + 2 * _LONGEST_FORMULA]]
    for start in range(prose - first):
        for end in range(start + 1, min(len(signs), start + _LONGEST_FORMULA)):
            if not signs[end - 1] or " " in lines[first + end - 1]:
                break
            once = "".join(signs[start:end])
            if end >= prose - first - 1 and "".join(signs[end:]).startswith(once) and _is_formula(once, lines):
                return first + start
    return prose


def _is_formula(signs: str, lines: list[str]) -> bool:
    """A lone number may as well be the output's last line, which the explanation then names."""
    return not signs.isdigit() or "\u200b" in lines
