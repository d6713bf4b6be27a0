"""A source's text, in pieces that end between words and can be found again later."""

import marshal
import re
from bisect import bisect_right
from collections import deque
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from verdictpad.messages import Place
from verdictpad.reading import encoding
from verdictpad.reading.source import Source

BLOCK_SIZE = 64 * 1024
_LONGEST_WORD = 2048
"""Twice the longest number. A word that outgrows it is wrong however it is cut, and is not carried further."""

_TO_LAST_BREAK = re.compile(r".*[\s;|()\[\]{}；（）]", re.DOTALL)
_TO_LAST_COMMA = re.compile(r".*(?=[,，、])", re.DOTALL)


class Piece(NamedTuple):
    number: int
    characters_before: int
    place: Place
    text: str


def _cut(text: str) -> int:
    """Where to end a piece. A comma is the last resort, as it may be inside a number such as 1,024."""
    cut = match.end() if (match := _TO_LAST_BREAK.match(text)) else 0
    if len(text) - cut <= 2 * _LONGEST_WORD:
        return cut
    match = _TO_LAST_COMMA.match(text, len(text) - _LONGEST_WORD)
    return match.end() if match else len(text)


class Text:
    def __init__(self, source: Source, block_size: int = BLOCK_SIZE) -> None:
        self._source = source
        self._block_size = block_size
        self._encoding, offset = encoding.detect(source)
        # What it takes to resume at each piece seen so far. It is kept as bytes because Python 3.14 builds small
        # integers in the memory of dead large ones, so that each one kept could pin a whole block's worth.
        self._bookmarks = [marshal.dumps((offset, encoding.decoder(self._encoding).getstate(), "", 0, 1, 1))]

    def pieces(self, first: int = 0) -> Iterator[Piece]:
        """Each piece from one seen before. There is always one, if only an empty one."""
        offset, decoder_state, carried, characters, *position = marshal.loads(self._bookmarks[first])
        place = Place(*position)
        decoder = encoding.decoder(self._encoding)
        decoder.setstate(decoder_state)
        number = first
        while block := self._source.read(offset, self._block_size):
            text = carried + decoder.decode(block)
            cut = _cut(text)
            piece, carried = text[:cut], text[cut:]
            yield Piece(number, characters, place, piece)
            number, offset, characters, place = number + 1, offset + len(block), characters + cut, place.after(piece)
            if number == len(self._bookmarks):
                bookmark = offset, decoder.getstate(), carried, characters, place.line, place.column
                self._bookmarks.append(marshal.dumps(bookmark))
        yield Piece(number, characters, place, carried + decoder.decode(b"", final=True))

    def read(self, length: int, first: int = 0) -> str:
        """Up to `length` characters, from the start of a piece."""
        text = ""
        for piece in self.pieces(first):
            text += piece.text
            if len(text) >= length:
                break
        return text[:length]

    def around(self, place: Place, length: int) -> tuple[Place, str]:
        """About `length` characters that include a place, and where they start."""
        seen = bisect_right(self._bookmarks, place, key=lambda bookmark: Place(*marshal.loads(bookmark)[-2:]))
        (piece,) = deque(takewhile(lambda piece: piece.place <= place, self.pieces(seen - 1)), maxlen=1)
        text = self.read(length, piece.number)
        return piece.place, text if len(text) < length else text[: _cut(text)]
