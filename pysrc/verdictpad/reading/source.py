"""A file or a pipe that can be read from any offset, so that a large input need not be held in memory."""

import io
import os
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from verdictpad.messages import InputError
from verdictpad.wording import visible

LARGEST = 2 * 1024**3

Progress = Callable[[str, float], None]
"""Takes a status, and the fraction done."""


class Source:
    def __init__(self, file: IO[bytes], size: int | None, is_text: bool = False) -> None:
        self.file = file
        self.size = size
        self.is_text = is_text
        """Whether it was a string to begin with. It is then known to be UTF-8, and no encoding is guessed."""
        self._on_read: Callable[[int], None] | None = None
        self.refuse_beyond_limit(size or 0)

    @staticmethod
    def of(data: str | bytes) -> "Source":
        raw = data.encode(errors="replace") if isinstance(data, str) else data
        return Source(io.BytesIO(raw), len(raw), is_text=isinstance(data, str))

    @staticmethod
    def of_file(file: IO[bytes]) -> "Source":
        """What is left of an open file, which may be a pipe or a device."""
        if _is_regular(file) and file.tell() == 0 and (size := file.seek(0, io.SEEK_END)):
            return Source(file, size)
        return _Pipe(file)

    @staticmethod
    def refuse_beyond_limit(size: int) -> None:
        if size > LARGEST:
            raise InputError("this file is larger than 2 GiB, the most that Verdictpad reads")

    def read(self, offset: int, count: int) -> bytes:
        self.file.seek(offset)
        data = self.file.read(count)
        if self._on_read:
            self._on_read(offset + len(data))
        return data

    @contextmanager
    def watched(self, doing: str, show: Progress) -> Iterator[None]:
        """Within this block, each read reports how far it has got."""
        self._on_read = lambda offset: show(f"{doing}: {offset // 10**6} MB", offset / self.size if self.size else 0)
        try:
            yield
        finally:
            self._on_read = None

    def chunks(self) -> Iterator[bytes]:
        offset = 0
        while chunk := self.read(offset, 1024**2):
            yield chunk
            offset += len(chunk)

    def whole_file(self) -> IO[bytes]:
        """The file itself, with a pipe first copied in full: a zip is read from its end."""
        if self.size is None:
            for _ in self.chunks():
                pass
        return self.file


def _is_regular(file: IO[bytes]) -> bool:
    """`seekable()` is no guide, since on Windows a pipe says that it is."""
    try:
        return stat.S_ISREG(os.fstat(file.fileno()).st_mode)
    except OSError:
        return False


class _Pipe(Source):
    """A stream that cannot go back, copied as it is read into a temporary file that can."""

    def __init__(self, stream: IO[bytes]) -> None:
        import tempfile  # Slow to import, and only pipes need it.
        import weakref

        super().__init__(tempfile.SpooledTemporaryFile(max_size=8 * 1024**2), None)  # noqa: SIM115
        weakref.finalize(self, self.file.close)
        self._stream = stream

    def read(self, offset: int, count: int) -> bytes:
        copied = self.file.seek(0, io.SEEK_END)
        while self.size is None and copied < offset + count:
            data = self._stream.read(offset + count - copied)
            copied += self.file.write(data)
            self.refuse_beyond_limit(copied)
            if not data:
                self.size = copied
        return super().read(offset, count)


@contextmanager
def opened(path: Path) -> Iterator[Source]:
    try:
        file = path.open("rb")
    except OSError as fault:
        raise InputError(f"cannot read {visible(str(path), 200)}: {fault.strerror}") from fault
    with file:
        yield Source.of_file(file)
