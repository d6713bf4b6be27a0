"""An input as a run of numbers, counted from 0, any of which can be read again and traced to its line."""

import re
from array import array
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from verdictpad.messages import Message, Place
from verdictpad.reading import headings
from verdictpad.reading.pieces import BLOCK_SIZE, Text
from verdictpad.reading.scanner import Scan, scan
from verdictpad.reading.source import Source
from verdictpad.rows import Numbers
from verdictpad.wording import quoted

_LONGEST_SAMPLE_OUTPUT = 1024**2


class Word(NamedTuple):
    text: str
    place: Place


class SampleOutput(NamedTuple):
    """The second half of a sample that was pasted whole."""

    heading: Place
    text: str


@dataclass
class _Block:
    """A scanned piece. `first` is the index of its first number."""

    first: int
    place: Place
    text: str
    scan: Scan

    @property
    def stop(self) -> int:
        return self.first + len(self.scan.numbers)

    @cached_property
    def spans(self) -> list[tuple[int, int]]:
        return [number.span() for number in re.finditer(r"\S+", self.scan.clean)]

    def word(self, start: int, stop: int) -> Word:
        return Word(self.text[start:stop], replace(self.place.after(self.text[:start]), length=stop - start))


class Document:
    """Only how the scan stood at the start of each block is kept, so memory hardly grows with the input."""

    def __init__(self, source: Source, block_size: int = BLOCK_SIZE) -> None:
        self.source = source
        self.text = Text(source, block_size)
        self.notes: list[Message] = []
        self.obstacle: Word | None = None
        """What stands where the numbers end, if the text does not end there too; known once a cursor gets there."""
        self.sample_output: SampleOutput | None = None
        self._firsts = array("q", [0])
        self._bracketed = bytearray([False])
        self._recent: _Block | None = None
        head = self.text.read(headings.LONGEST_PREAMBLE)
        self._preamble = headings.data_start(head)
        if skipped := headings.skipped_words(head[: self._preamble]):
            shown = ", ".join(map(quoted, skipped[:3])) + (" and more" if len(skipped) > 3 else "")
            self.notes.append(Message("note", f"skipped the text before the first number: {shown}"))

    def blocks(self, index: int) -> Iterator[_Block]:
        """Every block from the one that holds number `index`, or from the furthest one seen so far."""
        start = bisect_right(self._firsts, index) - 1
        first, bracketed = self._firsts[start], bool(self._bracketed[start])
        for number, characters_before, place, text in self.text.pieces(start):
            if number == len(self._firsts):
                self._firsts.append(first)
                self._bracketed.append(bracketed)
            if (skipped := self._preamble - characters_before) > 0:
                text = re.sub(".", " ", text[:skipped]) + text[skipped:]
            block = _Block(first, place, text, scan(text, bracketed))
            if block.scan.obstacle:
                yield self._last_block(block, number, bracketed)
                return
            yield block
            first, bracketed = block.stop, block.scan.bracketed

    def _last_block(self, block: _Block, piece: int, bracketed: bool) -> _Block:
        """The numbers end in this block: either at the heading of a sample's output, or at a mistake."""
        assert block.scan.obstacle
        start = block.scan.obstacle[0]
        rest = self.text.read(start + _LONGEST_SAMPLE_OUTPUT, piece)[start:]
        heading = headings.output_heading(rest)
        if heading and not (shorter := scan(block.text[: start + heading[0]], bracketed)).obstacle:
            if not self.sample_output:
                place = block.word(start + heading[0], start + heading[1]).place
                self.sample_output = SampleOutput(place, headings.sample_output(rest[heading[1] :]))
                title = quoted(" ".join(rest[heading[0] : heading[1]].split()))
                self.notes.append(
                    Message("note", f"the input ends at {title}; what follows is not read as input", place)
                )
            return replace(block, scan=shorter)
        self.obstacle = block.word(*block.scan.obstacle)
        return block

    def _block_of(self, index: int) -> _Block:
        if not (self._recent and self._recent.first <= index < self._recent.stop):
            self._recent = next(block for block in self.blocks(index) if index < block.stop)
        return self._recent

    def word(self, index: int) -> Word:
        """Number `index` as it was written, and where."""
        block = self._block_of(index)
        return block.word(*block.spans[index - block.first])

    def number(self, index: int) -> int:
        block = self._block_of(index)
        start, stop = block.spans[index - block.first]
        return int(block.scan.clean[start:stop])


class Cursor:
    """Reads a document's numbers in order, starting from one that has been reached before."""

    def __init__(self, document: Document, index: int = 0) -> None:
        self.index = index
        self._blocks = document.blocks(index)
        self._block = next(self._blocks)

    def ready(self) -> int:
        """How many numbers can be taken at once; 0 only when there are no more."""
        while self.index >= self._block.stop:
            if (following := next(self._blocks, None)) is None:
                return 0
            self._block = following
        return self._block.stop - self.index

    def take(self, most: int) -> Numbers:
        count = min(most, self.ready())
        start = self.index - self._block.first
        self.index += count
        return self._block.scan.numbers[start : start + count]
