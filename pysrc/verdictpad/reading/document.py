"""An input as a sequence of numbers, any of which can be read again and traced to its line."""

import re
from array import array
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, dropwhile, repeat
from operator import not_
from typing import NamedTuple

from verdictpad.messages import Place
from verdictpad.reading.pieces import BLOCK_SIZE, Piece, Text
from verdictpad.reading.scanner import Scan, scan
from verdictpad.reading.source import Source
from verdictpad.rows import Numbers

_BLOCKS_KEPT = 3
_SHORT_SLICE = 64
_SHORT_SLICES_BEFORE_UNPACKING = 16


class Word(NamedTuple):
    text: str
    place: Place
    piece: Piece
    start: int
    """Its offset in the piece."""


class Mask(NamedTuple):
    """The scanner sees `head` in the place of the text's first characters, and nothing from offset `stop` on."""

    head: str = ""
    stop: int | None = None

    def over(self, piece: Piece) -> str:
        head = self.head[piece.characters_before : piece.characters_before + len(piece.text)]
        text = head + piece.text[len(head) :]
        return text if self.stop is None else text[: self.stop - piece.characters_before]

    def ends_in(self, piece: Piece) -> bool:
        return self.stop is not None and self.stop <= piece.characters_before + len(piece.text)


NO_MASK = Mask()


@dataclass
class Block:
    piece: Piece
    scan: Scan
    first: int
    """The index of its first number."""
    is_last: bool
    _short_slices: int = 0

    @property
    def stop(self) -> int:
        return self.first + len(self.scan.numbers)

    def numbers(self, index: int, count: int) -> Numbers:
        """Even a short slice of packed numbers copies the whole block, so a block of tiny tables is unpacked."""
        numbers = self.scan.numbers
        if count <= _SHORT_SLICE:
            self._short_slices += 1
            if self._short_slices > _SHORT_SLICES_BEFORE_UNPACKING:
                numbers = self._unpacked
        return numbers[index - self.first : index - self.first + count]

    @cached_property
    def _unpacked(self) -> list[int]:
        return list(self.scan.numbers)

    @cached_property
    def spans(self) -> list[tuple[int, int]]:
        """Where each number stands in the piece."""
        return [number.span() for number in re.finditer(r"\S+", self.scan.clean)]

    @cached_property
    def _line_starts(self) -> list[int]:
        """The first is negative if the piece starts in the middle of a line."""
        return [1 - self.piece.place.column, *(line_break.end() for line_break in re.finditer("\n", self.piece.text))]

    def word(self, start: int, stop: int) -> Word:
        line = bisect_right(self._line_starts, start) - 1
        place = Place(self.piece.place.line + line, start - self._line_starts[line] + 1, stop - start)
        return Word(self.piece.text[start:stop], place, self.piece, start)


class Document:
    """Keeps the last few blocks, and for the others just enough to scan them again, so memory hardly grows."""

    def __init__(self, source: Source, block_size: int = BLOCK_SIZE, mask: Mask = NO_MASK) -> None:
        self.source = source
        self.block_size = block_size
        self.text = Text(source, block_size)
        self.mask = mask
        self.obstacle: Word | None = None
        """Known once its block has been scanned."""
        self._firsts = array("q", [0])
        self._starts_bracketed = bytearray([False])
        self._recent: dict[int, Block] = {}

    def _block(self, number: int) -> Block:
        self._recent[number] = block = self._recent.pop(number, None) or self._scan(number)
        if len(self._recent) > _BLOCKS_KEPT:
            del self._recent[next(iter(self._recent))]
        return block

    def _scan(self, number: int) -> Block:
        piece = self.text.piece(number)
        scanned = scan(self.mask.over(piece), bool(self._starts_bracketed[number]))
        is_last = bool(scanned.obstacle) or self.mask.ends_in(piece) or not self.text.has_piece(number + 1)
        block = Block(piece, scanned, self._firsts[number], is_last)
        if scanned.obstacle:
            self.obstacle = block.word(*scanned.obstacle)
        if not is_last and number + 1 == len(self._firsts):
            self._firsts.append(block.stop)
            self._starts_bracketed.append(scanned.bracketed)
        return block

    def blocks(self, index: int | None = None) -> Iterator[Block]:
        """Every block; or those from the one that holds number `index`, or from the furthest one reached so far."""
        block = self._block(0 if index is None else bisect_right(self._firsts, index) - 1)
        yield block
        while not block.is_last:
            yield (block := self._block(block.piece.number + 1))

    def _block_of(self, index: int) -> Block:
        return next(block for block in self.blocks(index) if index < block.stop)

    def word(self, index: int) -> Word:
        """Number `index` as it was written, and where."""
        block = self._block_of(index)
        return block.word(*block.spans[index - block.first])

    def number(self, index: int) -> int:
        (number,) = self._block_of(index).numbers(index, 1)
        return number

    def numbers_per_line(self) -> Iterator[int]:
        """From the first line that has any to the last."""
        return dropwhile(not_, chain.from_iterable(self._numbers_per_line_by_block()))

    def _numbers_per_line_by_block(self) -> Iterator[Iterable[int]]:
        # The last line that has numbers may go on in the next block, so it is held back with the line breaks after it.
        last, breaks = 0, 0
        for block in self.blocks():
            if not (filled := block.scan.clean.rstrip()):
                breaks += block.scan.clean.count("\n")
                continue
            widths = list(map(len, map(str.split, filled.split("\n"))))
            if breaks:
                yield chain([last], repeat(0, breaks - 1))
            else:
                widths[0] += last
            last, breaks = widths.pop(), block.scan.clean.count("\n", len(filled))
            yield widths
        yield [last]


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
        self.index += count
        return self._block.numbers(self.index - count, count)
