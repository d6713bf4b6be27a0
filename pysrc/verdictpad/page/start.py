"""What the page's worker calls once, when micropip has installed this package."""

import gc
import importlib
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from zipimport import zipimporter

from verdictpad import packed
from verdictpad.page.bridge import Bridge
from verdictpad.reading.source import Progress

WHOLE_INDEX = "whole-library.txt"
"""A member of the start-up library that lists the modules of the whole one. No other name is worth a download."""


def library_path() -> str:
    return next(path for path in sys.path if path.endswith(".zip"))


class _WholeLibraryFinder:
    """Python's last resort for an import. If the module was left out, it puts the whole library in place."""

    def __init__(self, fetch_library: Callable[[str], None]) -> None:
        self._fetch_library = fetch_library

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if name not in zipimporter(library_path()).get_data(WHOLE_INDEX).decode().split():
            return None
        self._fetch_library(library_path())
        sys.meta_path.remove(self)
        importlib.invalidate_caches()
        return PathFinder.find_spec(name, path)


def start(
    write: Callable[[int, bytes], None],
    show: Progress,
    fill_lanes: packed.FillLanes,
    fetch_library: Callable[[str], None],
) -> Bridge:
    """`fetch_library` writes the whole standard library to the path that it is given."""
    sys.meta_path.append(_WholeLibraryFinder(fetch_library))
    packed.fill_lanes = fill_lanes
    bridge = Bridge(write, show)
    gc.freeze()  # All that exists by now is here to stay, so no collection need look at it.
    gc.enable()  # The library's sitecustomize.py turned it off.
    return bridge
