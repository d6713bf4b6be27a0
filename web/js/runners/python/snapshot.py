"""The state of the interpreter that a program can change, saved once so that it can be put back after each run."""

import atexit
import builtins
import decimal
import gc
import os
import random
import sys
import warnings
from importlib import import_module
from types import ModuleType
from typing import Any

_IMMUTABLE_TYPE = 1 << 8
_USUAL_MODULES = ("array", "collections", "fractions", "functools", "queue", "random", "statistics", "threading")
"""These are loaded once, and their classes are saved too. Comparing every module's classes would slow each run."""
_DECIMAL_SETTINGS = ("prec", "rounding", "Emin", "Emax")


class Snapshot:
    """Modules that are loaded later are not saved: they are dropped, so each run imports them afresh."""

    def __init__(self) -> None:
        members = [member for name in _USUAL_MODULES for member in vars(import_module(name)).values()]
        modules = [builtins, *sys.modules.values()]  # Built-ins first, since putting back the rest needs them.
        namespaces = [vars(each) for each in modules if type(each) is ModuleType and each.__name__ != "harness"]
        self._namespaces: list[tuple[dict[str, Any], dict[str, Any]]] = [
            (each, dict(each)) for each in [*namespaces, sys.modules]
        ]
        classes = {each for each in members if isinstance(each, type) and not each.__flags__ & _IMMUTABLE_TYPE}
        self._classes = [(each, dict(vars(each))) for each in classes]
        lists: list[Any] = [sys.path, sys.meta_path, warnings.filters]
        self._lists = [(each, list(each)) for each in lists]
        self._environment = dict(os.environ)
        self._decimals = decimal.DefaultContext.copy()
        self._limits = sys.getrecursionlimit(), sys.get_int_max_str_digits(), gc.get_threshold()

    def restore(self) -> None:
        for namespace, saved in self._namespaces:
            if namespace != saved:
                namespace.update(saved)
                for name in namespace.keys() - saved.keys():
                    del namespace[name]
        calls, digits, thresholds = self._limits
        sys.setrecursionlimit(calls)
        sys.set_int_max_str_digits(digits)
        sys.settrace(None)
        sys.setprofile(None)
        for owner, saved in self._classes:
            if vars(owner) != saved:
                _restore_class(owner, saved)
        for each, items in self._lists:
            each[:] = items
        if os.environ != self._environment:
            os.environ.clear()
            os.environ.update(self._environment)
        for name in _DECIMAL_SETTINGS:
            setattr(decimal.DefaultContext, name, getattr(self._decimals, name))
        random.seed(int.from_bytes(os.urandom(8)))
        atexit._clear()
        gc.set_threshold(*thresholds)
        gc.enable()


def _restore_class(owner: type, saved: dict[str, Any]) -> None:
    for name in vars(owner).keys() - saved.keys():
        delattr(owner, name)
    for name, value in saved.items():
        if vars(owner).get(name) is not value:
            setattr(owner, name, value)
