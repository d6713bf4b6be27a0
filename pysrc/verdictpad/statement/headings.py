"""Tells which section a heading starts, in the languages that judges write in."""

import re
from enum import Enum, auto
from typing import NamedTuple

from verdictpad.reading.headings import INPUT, OUTPUT, SAMPLE


class Kind(Enum):
    STORY = auto()
    INPUT = auto()
    OUTPUT = auto()
    BOTH = auto()
    """The headings of two columns, on one line."""
    CONSTRAINTS = auto()
    SUBTASKS = auto()
    EXAMPLES = auto()
    NOTES = auto()
    OTHER = auto()
    """Marked as a heading, with words that are not known here."""


class Heading(NamedTuple):
    kind: Kind
    is_of_sample: bool = False
    """Whether it says so itself, as "Sample Input" and "Input 2" do."""


COPY_BUTTON = r"(?:copy(?: to clipboard)?|copied!?|复制|複製|コピー|복사|скопировать|копировать)"

_SAMPLE = rf"(?:{SAMPLE}[sы]?|サンプル|例|예시)"
_NUMBER = r"[ #:№.]*+(?:\d{1,3}[ :.]*+)?"
_DESCRIPTION = r"(?:s| ?(?:format|specifications?|description|data|格式|描述|说明|形式|형식)|\.txt)"


def _side(word: str) -> str:
    before = rf"(?:{_SAMPLE}(?: de)?|standard|expected|стандартный|формат){_NUMBER}"
    after = rf" ?{_SAMPLE}| for (?:the )?sample(?: input)?|{_DESCRIPTION}"
    return rf"(?:{before})?(?:{word})(?:{after})?{_NUMBER}(?:\([^()]{{1,60}}\):?)? ?{COPY_BUTTON}?"


_INPUT = _side(rf"{INPUT}|stdin|входных данных|исходные данные|ввода|входного файла")
_OUTPUT = _side(rf"入力例{_NUMBER}に対する出力|{OUTPUT}|stdout|выходных данных|результат|вывода|выходного файла")
_WORDS = {
    Kind.BOTH: rf"(?:№ )?{_INPUT}[ |]{{0,3}}{_OUTPUT}",
    Kind.INPUT: _INPUT,
    Kind.OUTPUT: _OUTPUT,
    Kind.CONSTRAINTS: "constraints?|limits|制約|제한|제약 ?조건|ограничения"
    "|(?:数据|數據)(?:范围|範圍|规模)(?:[与和及]..)?|约束条件",
    Kind.SUBTASKS: "scoring|grading|sub(?:task|score)s?|partial (?:scores?|points)|部分点|小課題|子任务|서브태스크"
    "|подзадач[аи]|система оцен(?:ки|ивания)",
    Kind.EXAMPLES: rf"(?:输入输出|入出力)?{_SAMPLE}|sample (?:tests?|cases?)",
    Kind.NOTES: rf"(?:{_SAMPLE}{_NUMBER})?(?:notes?|explanations?(?: (?:for|of) [\w ]{{1,30}})?|hints?|source"
    "|примечани[ея]|замечание|пояснение|(?:说明/)?提示|说明|解释|注記|ヒント|힌트|노트|출처)",
    Kind.STORY: "problem(?: statement| description)?|statement|description|問題文|题目描述|문제|условие",
}
_PATTERNS = {kind: re.compile(rf"(?i)(?:{words}){_NUMBER}(?:\([^()]*\))?") for kind, words in _WORDS.items()}
_OF_A_SAMPLE = re.compile(rf"(?i){_SAMPLE}|{COPY_BUTTON}|\d")
_SUBTASK_COLUMNS = re.compile(
    r"(?i)[| ]*(?:(?:test )?group|subtask|子任务|测试点|подзадача|группа)[^|\t]{0,9}[|\t].*"
    r"(?:points|score|constraints|limits|分值|баллы|≤|\\le).*"
)
"""The first row of a table of subtasks, which often has no heading above it."""
_LONGEST = 100


def heading_of(line: str) -> Heading | None:
    """A known heading needs no mark, as plain text has none."""
    words = " ".join(line.replace("：", ":").split()).strip("#*_`|【】[] ").replace("**", "")
    if len(words) <= _LONGEST:
        for kind, pattern in _PATTERNS.items():
            if pattern.fullmatch(words):
                return Heading(kind, bool(_OF_A_SAMPLE.search(words)))
        if _SUBTASK_COLUMNS.fullmatch(line):
            return Heading(Kind.SUBTASKS)
    return Heading(Kind.OTHER) if re.match(r"#{1,6} +[^\s#.]", line) else None
