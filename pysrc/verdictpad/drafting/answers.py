"""What a statement says about judging: its limits, and whether several answers are right."""

import re
from collections.abc import Iterator

from verdictpad.drafting.sentences import Sentence

_SEVERAL_ANSWERS = re.compile(
    r"""(?x) (?:several|multiple|(?<!how\ )many|more\ than\ one)\ (?:\w+\ ){0,2}(?:answer|solution|output)s?\b
    | (?<!not\ )(?:print|output|give|find|return|report|construct|show)\ any\b(?!\ (?:case|extra|leading))
    | any\ (?:one\ )?of\ (?:them|these|those|the\ possible) | any\ [^.]{0,90}\ (?:accepted|considered\ correct)
    | either\ [^.]{0,20}\ accepted | in\ (?:any|arbitrary)\ order | (?:not|n't)\ (?:need|have|required)\ to\ minimi
    | (?:print|output|find|construct|show)\ (?:an|one)\ (?:example|such|way|of\ them)
    | выведите\ любо | 任意一[种个组] | どれを出力 | いずれを出力 | 아무거나"""
)
_TIE_BREAK = re.compile(r"lexicographic|(?:print|output|choose|find) the (?:one|\w+est|m[ia][nx]\w+|first|last)")
_TIME_LIMIT = re.compile(
    r"(?i)(?:time ?limit(?: per test)?|実行時間制限|时间限制|ограничение по времени на тест)[\s:：*$]*"
    r"(\d{1,5}(?:\.\d{1,3})?)[ $]*(ms|millisecond|s|сек|秒)"
)
_TOLERANCE = re.compile(r"10 ?\^ ?[{(]? ?[-−] ?(\d\d?)|\b1e-(\d\d?)|\b0\.(0{0,15})1\b")
_ABOUT_ERRORS = re.compile(r"error|differ|precision|accura|within|accepted if|correct if|погрешност|誤差|误差|오차")
_ANY_CASE = re.compile(
    r"\b(?:any|either|arbitrary|whatever) (?:letter )?(?:case|register)\b|case.insensitive|любом регистре"
    r"|(?:each|every) (?:letter|character)\b[^.]*(?:upper[^.]* or lower|lower[^.]* or upper)|choose the case"
)
_ABOUT_OUTPUT = re.compile(r"print|output|find (?:any|one)|accepted|construct|show one|minimi|error|誤差|误差")
_LONGEST_TIME_LIMIT = 60


def settings(statement: str, sentences: list[Sentence]) -> Iterator[str]:
    """The format's lines for the judge's limits."""
    output = _about_output(sentences)
    if limit := _TIME_LIMIT.search(statement):
        seconds = float(limit[1]) / (1000 if limit[2].lower().startswith("m") else 1)
        if 0 < seconds <= _LONGEST_TIME_LIMIT:
            yield f"time limit: {seconds:g} s"
    error = _TOLERANCE.search(" ".join(each.text for each in output if _ABOUT_ERRORS.search(each.shape)))
    if error and (exponent := int(error[1] or error[2] or 1 + len(error[3]))):
        yield f"tolerance: 1e-{exponent}"
    if any(_ANY_CASE.search(each.shape) for each in output):
        yield "letter case: any"


def checks(sentences: list[Sentence]) -> list[str]:
    several = filter(_allows_several_answers, _about_output(sentences))
    return [f"several answers may be right: {each.quoted}" for each in several][:1]


def _allows_several_answers(sentence: Sentence) -> bool:
    """It does not if it goes on to say which of them to print."""
    starts = [found.start() for found in _SEVERAL_ANSWERS.finditer(sentence.shape)]
    return bool(starts) and not _TIE_BREAK.search(sentence.shape, starts[-1])


def _about_output(sentences: list[Sentence]) -> list[Sentence]:
    output = [each for each in sentences if each.section == "output"]
    return output + [each for each in sentences if each.section != "output" and _ABOUT_OUTPUT.search(each.shape)]
