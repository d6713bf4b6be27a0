"""The files of a folder or a zip, each as a path and a way to open it. One that cannot be read is listed too."""

import io
import os
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO, NoReturn

from verdictpad.checking import names
from verdictpad.messages import InputError, Place
from verdictpad.reading.source import Source
from verdictpad.wording import visible

MOST_FILES = 20_000
LARGEST_ZIP_CONTENT = 8 * 1024**3
LARGEST_ZIP_DIRECTORY = 16 * 1024**2

Opener = Callable[[], AbstractContextManager[Source]]
Files = dict[str, Opener]
"""The keys are paths for display, and are never opened. The path of a folder that was skipped ends in "/"."""

# zipfile raises a RuntimeError for a feature of the format that it lacks, and a ValueError for a bad name or offset.
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError, ValueError)


@dataclass(frozen=True, eq=False)
class File:
    name: str
    open: Opener


@dataclass(frozen=True, eq=False)
class Test:
    name: str
    input: File
    outputs: list[File]
    """Its answers and its programs' outputs alike, since each is checked against the solver."""

    @property
    def answer(self) -> File | None:
        """For a problem with no solver: the output whose name says most plainly that it is the right one."""
        position = names.likeliest_answer(self.input.name, [output.name for output in self.outputs])
        return None if position is None else self.outputs[position]

    @staticmethod
    def failed(name: str, error: InputError) -> "Test":
        return Test(name, File(name, refusing(error.text, error.place, error.hint)), [])


def refusing(text: str, place: Place | None = None, hint: str = "") -> Opener:
    """An opener that only raises an `InputError`."""

    def refuse() -> NoReturn:
        raise InputError(text, place, hint)

    return refuse


def refuse_too_many(count: int, things: str = "files") -> None:
    if count > MOST_FILES:
        raise InputError(f"a set of tests may hold at most {MOST_FILES:,} {things}")


def by_path(entries: Iterable[tuple[str, Opener]]) -> Files:
    files: Files = {}
    for count, (path, open_file) in enumerate(entries, 1):
        refuse_too_many(count)
        files[path] = refusing("more than one file in this set has this name") if path in files else open_file
    return files


def in_folder(root: Path, skips: Callable[[Path], bool] = lambda folder: names.holds_no_tests(folder.name)) -> Files:
    """Links to folders are followed, unless they lead back to a folder that is being listed."""
    files: Files = {}
    folders = [("", root, [root.resolve()])]
    for prefix, folder, ancestors in folders:  # The list grows as it is walked.
        try:
            entries = [path for path in folder.iterdir() if not names.is_litter(path.name)]
        except OSError as fault:
            if not prefix:
                raise InputError(f"cannot read {visible(str(root), 200)}: {fault.strerror}") from fault
            files[prefix.removesuffix("/")] = refusing(f"this folder cannot be read: {fault.strerror}")
            continue
        for path in entries:
            if not os.path.isdir(path):  # noqa: PTH112, since Path.is_dir raises when permission is lacking
                files[prefix + path.name] = partial(_opened_file, path)
            elif skips(path) or _leads_back(path, ancestors):
                files[f"{prefix}{path.name}/"] = refusing("this is a folder")
            else:
                folders.append((f"{prefix}{path.name}/", path, [*ancestors, path.resolve()]))
            refuse_too_many(max(len(files), len(folders)))
    return files


def _leads_back(folder: Path, ancestors: list[Path]) -> bool:
    return folder.is_symlink() and any(ancestor.is_relative_to(folder.resolve()) for ancestor in ancestors)


@contextmanager
def _opened_file(path: Path) -> Iterator[Source]:
    try:
        if not path.exists() and path.is_symlink():
            raise InputError("this is a link that leads nowhere")
        if not stat.S_ISREG(path.stat().st_mode):  # Opening a FIFO would wait for ever.
            raise InputError("this is a pipe, a socket or a device, and not a file")
        with path.open("rb") as file:
            yield Source.of_file(file)
    except OSError as fault:
        raise InputError(f"this file cannot be read: {fault.strerror}") from fault


def is_zip(source: Source) -> bool:
    return source.read(0, 4) in (b"PK\3\4", b"PK\5\6")


class _BoundedReads(io.RawIOBase):
    """zipfile takes in a zip's whole list of members with one read. This refuses a list that could fill the memory."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self.is_bounded = True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        return self._file.seek(offset, whence)

    def read(self, size: int = -1) -> bytes:
        if self.is_bounded and size > LARGEST_ZIP_DIRECTORY:
            raise InputError(f"this zip's list of files is too long: a set of tests may hold at most {MOST_FILES:,}")
        return self._file.read(size)


def in_zip(source: Source) -> Files:
    with _zip_faults("this zip is damaged"):
        archive = zipfile.ZipFile(file := _BoundedReads(source.whole_file()))
    file.is_bounded = False
    # A member that is listed twice with the same content counts once.
    distinct = {(member.filename, member.CRC, member.file_size): member for member in archive.infolist()}
    members = [member for member in distinct.values() if not member.filename.endswith(("/", "\\"))]
    if sum(member.file_size for member in members) > LARGEST_ZIP_CONTENT:
        raise InputError("this zip unpacks to more than 8 GiB, the most that Verdictpad reads")
    return by_path((member.filename.replace("\\", "/"), partial(_opened_member, archive, member)) for member in members)


@contextmanager
def _opened_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> Iterator[Source]:
    if member.flag_bits & 1:
        raise InputError("this file is protected by a password")
    if stat.S_ISLNK(member.external_attr >> 16):
        raise InputError("this is a link; zip the file that it leads to")
    # For the other methods, zipfile puts no bound on what one read may unpack.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError("this file is compressed in an unusual way; zip it again with Deflate")
    with _zip_faults("the zip is damaged here"), archive.open(member) as file:
        yield Source(file, member.file_size)


@contextmanager
def _zip_faults(what: str) -> Iterator[None]:
    try:
        yield
    except InputError:  # It is a ValueError too, but already says what is wrong.
        raise
    except _ZIP_FAULTS as fault:
        raise InputError(f"{what}: {visible(str(fault))}") from fault
