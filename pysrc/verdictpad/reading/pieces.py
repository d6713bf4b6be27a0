"""A source's text, in pieces that end between words and can be found again later."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass

from verdictpad.messages import Place
from verdictpad.reading import encoding
from verdictpad.reading.source import Source

BLOCK_SIZE = 64 * 1024
_LONGEST_WORD = 2048
"""Twice the longest number. A word that outgrows it is wrong however it is cut, and is not carried further."""

_TO_LAST_BREAK = re.compile(r".*[\s;|()\[\]{}；（）]", re.DOTALL)
_TO_LAST_COMMA = re.compile(r".*(?=[,，、])", re.DOTALL)


@dataclass(frozen=True)
class Bookmark:
    """All that is needed to take up reading at the start of a piece."""

    offset: int
    decoder_state: tuple[bytes, int]
    carried: str
    characters: int
    place: Place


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
        self.start = Bookmark(offset, encoding.decoder(self._encoding).getstate(), "", 0, Place(1, 1))
        self._seen = [self.start]

    def pieces(self, bookmark: Bookmark | None = None) -> Iterator[tuple[Bookmark, str]]:
        """Each piece from the bookmark on, with its own bookmark. There is always one, if only an empty one."""
        at = bookmark or self.start
        decoder = encoding.decoder(self._encoding)
        decoder.setstate(at.decoder_state)
        while block := self._source.read(at.offset, self._block_size):
            text = at.carried + decoder.decode(block)
            piece = text[: _cut(text)]
            yield at, piece
            carried, characters = text[len(piece) :], at.characters + len(piece)
            at = Bookmark(at.offset + len(block), decoder.getstate(), carried, characters, at.place.after(piece))
            if at.offset > self._seen[-1].offset:
                self._seen.append(at)
        yield at, at.carried + decoder.decode(b"", final=True)

    def read(self, length: int, bookmark: Bookmark | None = None) -> str:
        """The first `length` characters from the bookmark on."""
        text = ""
        for _, piece in self.pieces(bookmark):
            text += piece
            if len(text) >= length:
                break
        return text[:length]

    def around(self, place: Place, length: int) -> tuple[Place, str]:
        """About `length` characters that include a place, and where they start."""
        start = self._seen[bisect_right(self._seen, place, key=lambda bookmark: bookmark.place) - 1]
        for bookmark, _ in self.pieces(start):
            if bookmark.place > place:
                break
            start = bookmark
        text = self.read(length, start)
        return start.place, text if len(text) < length else text[: _cut(text)]
