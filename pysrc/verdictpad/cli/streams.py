"""Standard output and standard error, made safe to write to when they are closed, full or a broken pipe."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO


class Guard(io.RawIOBase):
    """Passes bytes to a standard stream until it fails. It then keeps the fault, and drops whatever follows."""

    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream  # Python has None for one that was closed at the start.
        self.fault: OSError | None = None
        self.raises = False
        """Whether the write that fails also raises the fault, so that the writer stops."""

    @property
    def reader_has_left(self) -> bool:
        """Whether the fault is only that a reader such as `head` has seen enough. Windows calls that EINVAL."""
        broken_pipe = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)
        return self.fault is not None and self.fault.errno in broken_pipe

    def writable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return self._stream is not None and self._stream.isatty()

    def fileno(self) -> int:
        return self._open_stream().fileno()

    def write(self, data: Any) -> int:
        if self.fault:
            return len(data)
        try:
            target = self._open_stream().buffer
            written = target.write(data)
            target.flush()
        except OSError as fault:
            self.fault = fault
            self._discard_unwritten()
            if self.raises:
                raise
            return len(data)
        return written

    def _open_stream(self) -> TextIO:
        if self._stream is None:
            raise OSError(errno.EBADF, "it is closed")
        return self._stream

    def _discard_unwritten(self) -> None:
        """Or Python would flush it again on the way out, fail, and exit with 120."""
        with suppress(OSError), io.FileIO(os.devnull, "w") as nowhere:
            os.dup2(nowhere.fileno(), self.fileno())


def _as_text(guard: Guard, *, line_buffering: bool) -> io.TextIOWrapper:
    return io.TextIOWrapper(io.BufferedWriter(guard), "utf-8", "backslashreplace", line_buffering=line_buffering)


@contextmanager
def guarded_streams() -> Iterator[Guard]:
    """Puts both streams behind guards, in UTF-8, and gives the guard of standard output."""
    guard = Guard(sys.stdout)
    with (
        _as_text(guard, line_buffering=guard.isatty()) as output,
        _as_text(Guard(sys.stderr), line_buffering=True) as errors,
        redirect_stdout(output),
        redirect_stderr(errors),
    ):
        yield guard
