"""The words that get copied along with a sample: titles before its numbers, and its output after them."""

import re

from verdictpad.reading.characters import FILLER, simplified
from verdictpad.reading.hints import MARKUP, NOT_TEXT

LONGEST_PREAMBLE = 32 * 1024

_LINE = re.compile("[^\n\x85\u2028\u2029]+")
_DECORATION = f" ()*_,;{FILLER}"
_COMMENT = re.compile(rf"[ {FILLER}]*(?:#|//)")
_FENCE = re.compile(rf"\s*{FILLER}{{3,}}(?:[A-Za-z][\w+#-]*)?\s*")
_NUMBER = re.compile(r"[-+]?\.?\d+(?:[-./]\d+)*")

# These are compiled on first use: few inputs get as far as needing them.
_SAMPLE = r"(?:sample|example|expected|standard|test|correct|样例|樣例|範例|示例|예제|ejemplo de|exemplo de|exemple de)"
_OUTPUT = (
    r"(?:output(?: for (?:the )?sample input)?|answer|"
    r"输出|輸出|出力|출력|ausgabe|sortie|salida|saída|вывод|выходные данные)"
)
_INPUT = r"(?:input|输入|輸入|入力|입력|eingabe|entrée|entrada|ввод|входные данные)"
_ORNAMENT = r"[#*_=/(\[【 \xa0]*"
_HEADING = rf"(?i){_ORNAMENT}(?:{_SAMPLE}[\s_-]*(?:\d+\s*)?)?%s(?:样例|樣例|範例|示例|例)?"
_HEADING_END = r"(?i)(?:[ \xa0#]*\d+(?=[*_ \xa0]*(?:[:：\n]|copy|复制|$)))?[*_=:：)\]】 \xa0]*(?:\s*(?:copy|复制))*"
_LATER_SECTION = rf"(?im)^{_ORNAMENT}(?:explanation|notes?|hint|source|author|说明|提示)\b"
_FENCE_LINE = r"(?m)^[ \t]*(?:```|~~~).*\n?"


def data_start(head: str) -> int:
    """How many characters of titles, comments and labels come before the data, given the input's first ones."""
    is_cut_off = len(head) >= LONGEST_PREAMBLE
    for line in _LINE.finditer(head):
        start = _data_start_in_line(simplified(line[0]))
        if start is not None:
            return line.start() + start
        if is_cut_off and line.end() == len(head):
            return line.start()
    return head.rfind("\n") + 1 if is_cut_off else len(head)


def _data_start_in_line(line: str) -> int | None:
    """Markup and binary count as data, so that they are refused and not skipped."""
    if _COMMENT.match(line) or _FENCE.fullmatch(line):
        return None
    start = _first_datum(line)
    words = line[:start]
    if words and (refused := re.search(f"{NOT_TEXT}|{MARKUP}", words)):
        return words.rfind(" ", 0, refused.start()) + 1
    return start


def _first_datum(line: str) -> int | None:
    for number in _NUMBER.finditer(line):
        before, after = line[: number.start()], line[number.end() :].lstrip(_DECORATION)
        if not any(map(str.isalpha, before)):
            return 0
        if before.rstrip(_DECORATION).endswith(("=", ":")) or after[:1] not in ("", ":"):
            return len(before.rstrip("("))
    return None


def skipped_words(preamble: str) -> list[str]:
    """The lines of a preamble that are worth a note: blank lines and code fences are not."""
    lines = ((line.strip(), simplified(line)) for line in _LINE.findall(preamble))
    return [line for line, plain in lines if plain.strip(_DECORATION) and not _FENCE.fullmatch(plain)]


def has_heading(text: str) -> bool:
    return bool(re.search(f"(?i){_INPUT}|{_OUTPUT}", text))


def output_heading(text: str) -> tuple[int, int] | None:
    """The span of a heading such as "Sample Output" at the start of `text`, where a number may be stuck to it."""
    number = re.match(r"[-+−]?\d*", text)
    assert number
    heading = re.compile(_HEADING % _OUTPUT).match(text, number.end())
    return heading.span() if heading else None


def sample_output(after_heading: str) -> str:
    """The output under such a heading, less the heading's own number, code fences, and whatever section follows."""
    text = re.sub(_FENCE_LINE, "", re.sub(_HEADING_END, "", after_heading, count=1))
    next_section = re.search(_HEADING % _INPUT, text), re.search(_LATER_SECTION, text)
    output = text[: min((found.start() for found in next_section if found), default=None)].strip()
    return output and output + "\n"
