"""Imports the visitor's modules, and the packages that the page has fetched, from their texts."""

import functools
import json
import linecache
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType

import imitations
from endings import unsupported

_sources: dict[str, str] = {}
"""By path, with a first slash."""
_unfetched: set[str] = set()
"""The packages that the page can fetch."""


def use(libraries: str) -> None:
    """`libraries` is JSON, with the texts by path and the names of the packages that have not been fetched."""
    sources, unfetched = json.loads(libraries)
    _sources.clear()
    _sources.update({f"/{path}": text for path, text in sources.items()})
    _unfetched.clear()
    _unfetched.update(unfetched)
    _compiled.cache_clear()


@functools.cache
def _compiled(path: str) -> CodeType:
    """Each run imports a module afresh, and compiling it would take longer than most runs."""
    return compile(_sources[path], path, "exec", dont_inherit=True)


class _Importer:
    def find_spec(self, name: str, folders: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        last = name.rpartition(".")[2]
        # A library's root is not known, so a top-level module may be in any folder. The outermost is taken.
        folders = folders or sorted({path[:end] for path in _sources for end in _slashes(path)}, key=len)
        stems = [f"{folder}/{last}" for folder in folders]
        for stem in stems:
            if (path := f"{stem}/__init__.py") in _sources:
                return self._spec(name, path, [stem])
            if (path := f"{stem}.py") in _sources:
                return self._spec(name, path, None)
        if portions := [stem for stem in stems if any(path.startswith(f"{stem}/") for path in _sources)]:
            return self._spec(name, None, portions)  # A namespace package.
        if name in _unfetched:  # The page fetches it, and starts the run again.
            imitations.stop(unsupported("python-no-package", name))
        return None

    def _spec(self, name: str, path: str | None, folders: list[str] | None) -> ModuleSpec:
        spec = ModuleSpec(name, self, origin=path)  # type: ignore[arg-type]
        spec.submodule_search_locations, spec.has_location = folders, path is not None
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        if path := getattr(module, "__file__", None):
            linecache.cache[path] = (0, None, _sources[path].split("\n"), path)
            exec(_compiled(path), vars(module))


def _slashes(path: str) -> list[int]:
    return [index for index, character in enumerate(path) if character == "/"]


def install() -> None:
    sys.meta_path.append(_Importer())
