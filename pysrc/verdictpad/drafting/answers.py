"""What a statement says about judging: the time limit, the tolerance, and whether several answers are right."""

import re
from collections.abc import Iterator

_SEVERAL_ANSWERS = re.compile(
    r"""(?ix) (?:several|multiple|(?<!how\ )many|more\ than\ one)\ (?:\w+\ ){0,2}
      (?:answer|solution|way|output|option)s?\b
    | (?:print|output|give|find|return|choose)\ any\b(?!\ (?:case|extra)) | any\ (?:one\ )?of\ (?:them|these|those)
    | in\ any\ order | any\ (?:valid|such|correct)\ | (?:print|output)\ (?:an|one)\ example"""
)
_TIME_LIMIT = re.compile(r"(?i)time ?limit(?: per test)?[\s:*]*(\d{1,5}(?:\.\d{1,3})?) ?(ms|millisecond|s)")
_TOLERANCE = re.compile(r"10\^\(?(-\d\d?)|\b1e(-\d\d?)|\b0\.(0{0,15})1\b")
_ANY_CASE = re.compile(r"(?i)\b(?:any|either|arbitrary) (?:letter )?(?:case|register)|case.insensitive")
_ABOUT_ERRORS = re.compile(r"(?i)error|differ|precision|within|accepted if")
_ABOUT_OUTPUT = re.compile(r"(?i)print|output|find any|accepted")


def settings(statement: str, output: list[str]) -> Iterator[str]:
    """The format's lines for the judge's limits. `output` is the sentences that describe the output."""
    if limit := _TIME_LIMIT.search(statement):
        yield f"time limit: {float(limit[1]) / (1 if limit[2].lower() == 's' else 1000):g} s"
    if error := _TOLERANCE.search(" ".join(filter(_ABOUT_ERRORS.search, output))):
        yield f"tolerance: 1e{error[1] or error[2] or -1 - len(error[3])}"
    if _ANY_CASE.search(" ".join(output)):
        yield "letter case: any"


def checks(output: list[str], story: list[str]) -> Iterator[str]:
    if several := next(filter(_SEVERAL_ANSWERS.search, [*output, *filter(_ABOUT_OUTPUT.search, story)]), None):
        yield f"several answers may be right: {several}"
