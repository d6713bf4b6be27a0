"""Reads an output as a run of verdicts, noting how its layout departs from one exact verdict a line.

No text is skipped. Text that is no verdict is a "stray": it takes the place of one verdict, and is wrong.
"""

import re
from collections.abc import Iterator, Sequence

from verdictpad.reading.pieces import BLOCK_SIZE, Text
from verdictpad.reading.source import Source

STRAY = 255
"""The code of text that is no verdict."""

_MOST_EXTRA_KEPT = 1000
_MOST_STRAYS_KEPT = 10_000
_LONGEST_STRAY = 100
_MOST_LINES_REMEMBERED = 1000
_LONGEST_LINE_REMEMBERED = 200


class Output:
    def __init__(self, verdicts: Sequence[str], source: Source, expected: int, block_size: int = BLOCK_SIZE) -> None:
        self.codes = bytearray(expected + _MOST_EXTRA_KEPT)
        """The codes of the verdicts read. Only the first extra ones are kept, though `count` includes them all."""
        self.count = 0
        self.layout: set[str] = set()
        self._verdicts = verdicts
        self._strays: dict[int, str] = {}
        self._code_of = {verdict.lower(): code for code, verdict in enumerate(verdicts)}
        either = "|".join(map(re.escape, sorted(verdicts, key=len, reverse=True)))
        self._verdict = re.compile(rf"(?<!\S)({either})(?!\S)", re.IGNORECASE | re.ASCII)
        self._known_lines = {verdict: bytes([code]) for code, verdict in enumerate(verdicts)}
        """The codes of lines seen before. Most outputs have only two or three different lines."""
        self._begun = ""
        """The first words of a verdict that may go on in the next line."""
        for lines in self._lines(source, block_size):
            self._read(lines)
        self._give_up_begun()

    def text(self, index: int) -> str:
        code = self.codes[index]
        return self._strays.get(index, "not a verdict") if code == STRAY else self._verdicts[code]

    def _lines(self, source: Source, block_size: int) -> Iterator[list[str]]:
        """The lines, a block's worth at a time."""
        unfinished = ""
        for piece in Text(source, block_size).pieces():
            *lines, unfinished = (unfinished + piece.text).split("\n")
            if len(unfinished) > block_size:
                *finished, unfinished = self._shortened(unfinished)
                lines += finished
            yield lines
        if unfinished.strip(" \t"):
            yield [unfinished]

    def _shortened(self, unfinished: str) -> list[str]:
        """Splits a very long, unfinished line into lines that give the same verdicts. The last one is short."""
        body = unfinished.rstrip()
        words = " ".join(body.split())
        indent = "" if words == body else " "  # One leading space stands for all the odd spacing that was removed.
        spaces = unfinished[len(body) :]
        spaces = spaces[:1] + (spaces.strip(" \t")[:1] or spaces[1:2])
        # The split gives strays and verdicts in turn. Only the two ends of a long stray affect the result.
        end = 2 * _LONGEST_STRAY
        parts = [part if len(part) <= 3 * end else f"{part[:end]}…{part[-end:]}" for part in self._verdict.split(words)]
        # A line with a single verdict is read differently (see `_read_line`), so each half must keep at least two.
        # The last verdict is not counted, because the next block may show that it starts a longer word.
        if len(parts) // 2 < 5:
            return [indent + "".join(parts) + spaces]
        cut = -7  # Before the last three verdicts, and the four strays around them.
        return [indent + "".join(parts[:cut]), "".join(parts[cut:]).lstrip() + spaces]

    def _read(self, lines: list[str]) -> None:
        if not self._begun and self._known_lines.keys() >= set(lines):
            self._add(b"".join(map(self._known_lines.__getitem__, lines)))
            return
        for line in lines:
            if not self._begun and line in self._known_lines:
                self._add(self._known_lines[line])
            else:
                self._read_line(line)

    def _read_line(self, line: str) -> None:
        words = " ".join(line.split())
        if not words:
            self.layout.add("blank lines")
            return
        if words != line.rstrip(" \t"):
            self.layout.add("extra or unusual spaces")
        if continues := bool(self._begun and self._verdict.match(f"{self._begun} {words}")):
            self.layout.add("a line break inside a verdict")
            words, self._begun = f"{self._begun} {words}", ""
        self._give_up_begun()
        parts = self._verdict.split(words)
        found, between = parts[1::2], [part.strip() for part in parts[::2]]
        if between[-1] and any(verdict.startswith(f"{between[-1].lower()} ") for verdict in self._code_of):
            self._begun, between[-1] = between[-1], ""
        if not any(between):
            codes = self._add_found(found)
            has_room = len(line) < _LONGEST_LINE_REMEMBERED and len(self._known_lines) < _MOST_LINES_REMEMBERED
            if has_room and not (continues or self._begun):
                self._known_lines[line] = codes
        elif len(found) <= 1:  # Such as "Case #1: G", which is one wrong answer and not two.
            self._begun = ""
            self._add_stray(words)
        else:
            for position, stray in enumerate(between):
                if stray:
                    self._add_stray(stray)
                self._add_found(found[position : position + 1])

    def _add_found(self, found: list[str]) -> bytes:
        if len(found) > 1:
            self.layout.add("several verdicts on one line")
        spellings = {text: self._code_of[text.lower()] for text in set(found)}
        if not spellings.keys() <= set(self._verdicts):
            self.layout.add("letter case")
        codes = bytes(map(spellings.__getitem__, found))
        self._add(codes)
        return codes

    def _give_up_begun(self) -> None:
        if self._begun:
            self._add_stray(self._begun)
            self._begun = ""

    def _add_stray(self, text: str) -> None:
        if self.count < len(self.codes) and len(self._strays) < _MOST_STRAYS_KEPT:
            self._strays[self.count] = text[:_LONGEST_STRAY]
        self._add(bytes([STRAY]))

    def _add(self, codes: bytes) -> None:
        kept = codes[: max(0, len(self.codes) - self.count)]
        self.codes[self.count : self.count + len(kept)] = kept
        self.count += len(codes)
