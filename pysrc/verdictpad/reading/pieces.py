"""A source's text, in pieces that end between words and can be found again later."""

import marshal
import re
from bisect import bisect_right
from collections import deque
from collections.abc import Iterator
from itertools import count, takewhile
from typing import NamedTuple

from verdictpad.messages import Place
from verdictpad.reading import encoding
from verdictpad.reading.characters import SEPARATORS, spellings
from verdictpad.reading.source import Source

BLOCK_SIZE = 64 * 1024
_LONGEST_WORD = 2048
"""Twice the longest number. A much longer word is an error wherever it is cut, so it need not be kept whole."""

_TO_LAST_BREAK = re.compile(rf".*[\s{re.escape(spellings(SEPARATORS.replace(',', '')))}]", re.DOTALL)
_TO_LAST_COMMA = re.compile(rf".*(?=[{spellings(',')}])", re.DOTALL)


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
        # A bookmark holds what is needed to read one piece again. It is stored as bytes, not as a tuple: Python 3.14
        # may reuse a large integer's memory for a small one, so keeping small integers could keep whole blocks alive.
        self._bookmarks = [marshal.dumps((offset, encoding.decoder(self._encoding).getstate(), "", 0, 1, 1))]

    def has_piece(self, number: int) -> bool:
        """Known once the piece before it has been read. There is always a piece 0, if only an empty one."""
        return number < len(self._bookmarks)

    def piece(self, number: int) -> Piece:
        offset, decoder_state, carried, characters, *position = marshal.loads(self._bookmarks[number])
        place = Place(*position)
        decoder = encoding.decoder(self._encoding)
        decoder.setstate(decoder_state)
        data = self._source.read(offset, self._block_size)
        text = carried + decoder.decode(data, final=not data)
        cut = _cut(text) if data else len(text)
        text, carried = text[:cut], text[cut:]
        if data and not self.has_piece(number + 1):
            end = place.after(text)
            bookmark = offset + len(data), decoder.getstate(), carried, characters + cut, end.line, end.column
            self._bookmarks.append(marshal.dumps(bookmark))
        return Piece(number, characters, place, text)

    def pieces(self, first: int = 0) -> Iterator[Piece]:
        """Every piece from `first` on, which must be 0 or have been reached before."""
        return map(self.piece, takewhile(self.has_piece, count(first)))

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
