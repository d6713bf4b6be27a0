"""What a file looks like from its first bytes, for when its name does not say whether it is an input or an output."""

import re
from collections.abc import Iterable
from typing import Literal

from verdictpad.checking.files import Opener
from verdictpad.messages import InputError
from verdictpad.puzzle import Puzzle
from verdictpad.reading.pieces import Text

Look = Literal["numbers", "verdicts", "program", "other"]
"""A "program" is compiled, or is source code."""

_HEAD = 512
_PROGRAM_MARKS = (b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"MZ\x90", b"MZx", b"!<arch>", b"\0asm", b"#!/")
_SOURCE_CODE = re.compile(r"^(?:#include *[<\"]|import \w|from \w+ import |def \w+\()", re.MULTILINE)
_NUMBERS = re.compile(r"[+-]?\d+\s[\s+-]*\d[\s\d+-]*")
"""Two or more."""


def is_compiled(open_file: Opener) -> bool:
    """A compiler's a.out is not the output of a.in. A file that cannot be read is left for its reader to report."""
    try:
        with open_file() as source:
            return source.read(0, _HEAD).startswith(_PROGRAM_MARKS)
    except InputError:
        return False


class Classifier:
    """Classifies a file by its first characters."""

    def __init__(self, puzzles: Iterable[Puzzle]) -> None:
        verdicts = (verdict for puzzle in puzzles for verdict in puzzle.verdicts)
        self._verdict_words = {word for verdict in verdicts for word in verdict.lower().split()}

    def look_of(self, open_file: Opener) -> Look | InputError:
        """How the file looks, or why it cannot be read."""
        if is_compiled(open_file):
            return "program"
        try:
            with open_file() as source:
                text = Text(source, _HEAD).read(_HEAD).strip()
        except InputError as error:
            # A copy is returned, because the original's traceback would keep the file's buffers in memory.
            return InputError(error.text, error.place, error.hint)
        if _NUMBERS.fullmatch(text):
            return "numbers"
        if self.starts_with_verdict(text):
            return "verdicts"
        return "program" if _SOURCE_CODE.search(text) else "other"

    def starts_with_verdict(self, text: str) -> bool:
        first_words = text[:_HEAD].lstrip().partition("\n")[0].lower().split()[:8]
        return bool(first_words) and self._verdict_words.issuperset(first_words)
