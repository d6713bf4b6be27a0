"""Stand-ins for what a judge's Python has and Pyodide lacks. harness.py puts them in place for each run."""

import ast
import builtins
import functools
import os
import sys
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterable
from contextlib import suppress
from types import GeneratorType, ModuleType
from typing import Any, NoReturn

_set_recursion_limit = sys.setrecursionlimit
_DEFAULT_RECURSION_LIMIT = 1000
MOST_CALLS = 250_000
"""However high a program sets its limit, so that endless recursion is reported as that and not as a lack of memory."""


class HardExit(BaseException):
    """`os._exit`, which would otherwise take the whole interpreter with it."""


def _hard_exit(code: int) -> NoReturn:
    raise HardExit(code)


def _start_in_place(thread: threading.Thread) -> None:
    """There are no threads here. Contest code starts one only for its larger stack, so run it on the spot."""
    with suppress(SystemExit):
        thread.run()


# Recursion that passes through C uses the browser's stack, which is full after about 250 calls, while recursion from
# Python to Python has no such bound. So the C functions that programs recurse through are replaced by Python ones.


def _any(items: Iterable[object], /) -> bool:
    for item in items:  # noqa: SIM110
        if item:
            return True
    return False


def _all(items: Iterable[object], /) -> bool:
    for item in items:  # noqa: SIM110
        if not item:
            return False
    return True


def _draining(function: Callable[..., object]) -> Callable[..., object]:
    """`function`, with a generator run to its end before it is passed in."""

    def call(first: Any = (), /, *others: object, **options: object) -> object:
        if type(first) is GeneratorType:
            first = [item for item in first]  # noqa: C416
        return function(first, *others, **options)

    return call


_IN_PYTHON = {"any": _any, "all": _all, "sum": _draining(sum), "min": _draining(min), "max": _draining(max)}


class _Recursion:
    """The limit as the program sees it. The real one is higher by the frames that the stand-ins add."""

    def __init__(self, frames_per_call: int) -> None:
        self.frames_per_call = frames_per_call
        self.set_limit(_DEFAULT_RECURSION_LIMIT)

    def set_limit(self, limit: int) -> None:
        _set_recursion_limit(self.frames_per_call * min(limit, MOST_CALLS))
        self.limit = limit

    def cached(self, function: Callable[..., object], most: int | None, typed: bool, info: Any) -> Any:
        """Takes the place of the C function behind `functools.cache` and `lru_cache`."""
        self.frames_per_call = 2
        self.set_limit(self.limit)
        results: OrderedDict[object, object] = OrderedDict()
        hits = misses = 0

        def call(*arguments: object, **options: object) -> object:
            nonlocal hits, misses
            key = (arguments, *options.items(), *map(type, arguments * typed)) if options or typed else arguments
            if key in results:
                hits += 1
                if most:
                    results.move_to_end(key)
                return results[key]
            misses += 1
            result = results[key] = function(*arguments, **options)
            if most is not None and len(results) > most:
                results.popitem(last=False)
            return result

        vars(call).update(cache_clear=results.clear, cache_info=lambda: info(hits, misses, most, len(results)))
        return call


@functools.cache
def _recursed_through(source: str) -> set[str]:
    """The built-ins that a program gives a generator that calls one of its own functions. Others keep their speed."""
    nodes = list(ast.walk(ast.parse(source, "program.py")))
    functions = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}

    def called(node: ast.AST) -> str:
        return getattr(node.func, "id", getattr(node.func, "attr", "")) if isinstance(node, ast.Call) else ""

    return {
        called(node)
        for node in nodes
        if isinstance(node, ast.Call) and called(node) in _IN_PYTHON and node.args
        if isinstance(node.args[0], ast.GeneratorExp) and functions.intersection(map(called, ast.walk(node.args[0])))
    }


def imitate_a_judge(source: str) -> None:
    built_ins = _recursed_through(source)
    recursion = _Recursion(frames_per_call=2 if built_ins else 1)
    patches: list[tuple[object, str, object]] = [
        (threading.Thread, "start", _start_in_place),
        (threading.Thread, "join", lambda thread, timeout=None: None),
        (threading, "stack_size", lambda size=0: 0),
        (os, "_exit", _hard_exit),
        (sys, "maxsize", 2**63 - 1),  # Often used as infinity, and only 2^31 − 1 in WebAssembly.
        (sys, "setrecursionlimit", recursion.set_limit),
        (sys, "getrecursionlimit", lambda: recursion.limit),
        (functools, "_lru_cache_wrapper", recursion.cached),
        *((builtins, name, _IN_PYTHON[name]) for name in built_ins),
    ]
    for owner, name, value in patches:
        setattr(owner, name, value)
    os.environ["ONLINE_JUDGE"] = "1"
    resource = sys.modules["resource"] = ModuleType("resource")
    vars(resource).update(RLIM_INFINITY=-1, RLIMIT_CPU=0, RLIMIT_DATA=2, RLIMIT_STACK=3, RLIMIT_AS=9)
    vars(resource).update(getrlimit=lambda which: (-1, -1), setrlimit=lambda which, limits: None)
