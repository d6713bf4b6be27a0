"""What the page's worker calls once, when micropip has installed this package."""

import gc
import importlib
import sys
import zipfile
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from zipimport import zipimporter

from verdictpad import packed
from verdictpad.page.bridge import Bridge
from verdictpad.reading.source import Progress

LATER_INDEX, WHOLE_INDEX = "later-library.txt", "whole-library.txt"
"""Members of the start-up library that list the modules of the other two. No other name is worth a download."""
PACKAGE_READERS = {"checktestdata", "yaml"}

Fetch = Callable[[str, str], None]
"""Takes a path, and the role of the site's file to write there."""


def library_path() -> str:
    return next(path for path in sys.path if path.endswith(".zip"))


class _MissingModuleFinder:
    """Python's last resort for an import. If the module is one of its names, it puts that library in place."""

    def __init__(self, names: set[str], install: Callable[[], None]) -> None:
        self._names = names
        self._install = install

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if name not in self._names:
            return None
        self._install()
        self._names = set()
        importlib.invalidate_caches()
        return PathFinder.find_spec(name, path)


def _listed_in(index: str) -> set[str]:
    return set(zipimporter(library_path()).get_data(index).decode().split())


def _unpack(fetch: Fetch, role: str) -> None:
    fetch(path := f"/tmp/{role}.zip", role)
    with zipfile.ZipFile(path) as library:
        library.extractall(Path(packed.__file__).parent.parent)


def start(
    write: Callable[[int, bytes], None],
    show: Progress,
    fill_lanes: packed.FillLanes,
    fetch_library: Fetch,
) -> Bridge:
    sys.meta_path += [
        _MissingModuleFinder(_listed_in(LATER_INDEX), lambda: _unpack(fetch_library, "laterLibrary")),
        _MissingModuleFinder(PACKAGE_READERS, lambda: _unpack(fetch_library, "packageLibrary")),
        _MissingModuleFinder(_listed_in(WHOLE_INDEX), lambda: fetch_library(library_path(), "wholeLibrary")),
    ]
    packed.fill_lanes = fill_lanes
    bridge = Bridge(write, show)
    gc.freeze()  # All that exists by now is here to stay, so no collection need look at it.
    gc.enable()  # The library's sitecustomize.py turned it off.
    return bridge
