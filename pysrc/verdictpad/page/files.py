"""Files on their way from the page, and to it."""

import io
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from verdictpad.messages import InputError
from verdictpad.reading.source import Source

ReadInto = Callable[[memoryview, int], int]
"""Reads into a buffer from an offset of a file. Returns how many bytes it got, or -1 if the file is gone."""

_BUFFER = 4 * 1024**2
"""Each read from the browser has a fixed cost, which would show on a large file if reads were shorter than this."""


class _RawFile(io.RawIOBase):
    def __init__(self, read_into: ReadInto, size: int) -> None:
        self._read_into = read_into
        self._size = size
        self._offset = 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        target = offset + (0, self._offset, self._size)[whence]
        if target < 0:
            raise OSError("cannot seek before the start of a file")
        self._offset = target
        return target

    def readinto(self, buffer: Any) -> int:
        length = self._read_into(memoryview(buffer), self._offset) if self._offset < self._size else 0
        if length < 0:
            raise InputError("the file can no longer be read", hint="If it has changed or moved, open it again.")
        self._offset += length
        return length


@dataclass(frozen=True)
class PageFile:
    read_into: ReadInto
    size: int
    id: int
    """The same in each request that passes the same file."""

    def source(self) -> Source:
        return Source(io.BufferedReader(_RawFile(self.read_into, self.size), min(self.size + 1, _BUFFER)), self.size)


@dataclass(frozen=True)
class Download:
    """Bytes in a reply. The page gets them as a file, and Python holds only a chunk at a time."""

    chunks: Iterable[bytes]
