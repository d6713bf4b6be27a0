"""What a file looks like from its first bytes, for when its name does not say whether it is an input or an output."""

import re
from collections.abc import Iterable
from typing import Literal

from verdictpad.checking.files import Opener
from verdictpad.messages import InputError
from verdictpad.puzzle import Puzzle

Look = Literal["numbers", "verdicts", "program", "other"]

_HEAD = 512
_PROGRAM_MARKS = (b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"MZ\x90", b"MZx", b"!<arch>", b"\0asm", b"#!/")
_BYTE_ORDER_MARKS = b"\xef\xbb\xbf\xff\xfe"
_NUMBERS = re.compile(r"[+-]?\d+\s[\s+-]*\d[\s\d+-]*")
"""Two or more."""


class Glance:
    def __init__(self, puzzles: Iterable[Puzzle]) -> None:
        verdicts = (verdict for puzzle in puzzles for verdict in puzzle.verdicts)
        self._verdict_words = {word for verdict in verdicts for word in verdict.lower().split()}

    def at(self, open_file: Opener) -> Look | InputError:
        """How the file looks, or why it cannot be read."""
        try:
            with open_file() as source:
                head = source.read(0, _HEAD)
        except InputError as error:
            return InputError(error.text, error.place, error.hint)  # Without a traceback that holds the file's buffers.
        if head.startswith(_PROGRAM_MARKS):  # A compiler's a.out is no output.
            return "program"
        # Without their zero bytes, UTF-16 and UTF-32 read as ASCII.
        text = head.replace(b"\0", b"").lstrip(_BYTE_ORDER_MARKS).decode(errors="replace").strip()
        if _NUMBERS.fullmatch(text):
            return "numbers"
        return "verdicts" if self.starts_with_verdict(text) else "other"

    def starts_with_verdict(self, text: str) -> bool:
        first_words = text[:_HEAD].lstrip().partition("\n")[0].lower().split()[:8]
        return bool(first_words) and self._verdict_words.issuperset(first_words)
