"""Stand-ins for what a judge's Python has and Pyodide lacks. harness.py puts them in place for each run.

Recursion that passes through C uses the browser's stack, which is full after a few hundred calls, while recursion from
Python to Python has no such bound. So the two usual ways through C, a cache and a generator, are led around it.
"""

import ast
import functools
import os
import sys
import threading
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any, NoReturn

MOST_CALLS = 250_000
"""However high a program sets its limit, so that endless recursion is reported as that and not as a lack of memory."""
_DEFAULT_RECURSION_LIMIT = 1000
_HARNESS_FRAMES = 2
_CONSUMERS = {"frozenset", "list", "max", "min", "set", "sorted", "sum"}
"""Built-ins that run a generator to its end in C. Python itself keeps `any`, `all` and `tuple` out of C."""

_get_real_limit, _set_real_limit = sys.getrecursionlimit, sys.setrecursionlimit


class HardExit(BaseException):
    """`os._exit`, which would otherwise take the whole interpreter with it."""


def _hard_exit(code: int) -> NoReturn:
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 1)  # What has not been flushed is lost, as on a judge.
    raise HardExit(code)


def _start_in_place(thread: threading.Thread) -> None:
    """There are no threads here. Contest code starts one only for its larger stack, so run it on the spot."""
    with suppress(SystemExit):
        thread.run()


def _set_recursion_limit(limit: int) -> None:
    _set_real_limit(limit)  # For the errors that it raises, as for 10**10.
    _set_real_limit(min(limit, MOST_CALLS) + _HARNESS_FRAMES)
    sys.getrecursionlimit = lambda: limit


def _cached(function: Callable[..., object], most: int | None, typed: bool, info: Any) -> Any:
    """Takes the place of the C function behind `functools.cache` and `lru_cache`."""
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
        _set_real_limit(_get_real_limit() + 1)  # This frame is ours, and must not count against the program.
        result = results[key] = function(*arguments, **options)
        _set_real_limit(_get_real_limit() - 1)
        if most is not None and len(results) > most:
            results.popitem(last=False)
        return result

    vars(call).update(cache_clear=results.clear, cache_info=lambda: info(hits, misses, most, len(results)))
    return call


def _called(node: ast.AST) -> str:
    return getattr(node.func, "id", getattr(node.func, "attr", "")) if isinstance(node, ast.Call) else ""


@functools.cache
def compiled(source: str, name: str) -> CodeType:
    """Where `f` is the program's own, `max(f(x) for x in xs)` becomes `max([i for i in (f(x) for x in xs)])`."""
    tree = ast.parse(source, name)
    nodes = list(ast.walk(tree))
    functions = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    for node in nodes:
        match node:
            case ast.Call(ast.Name(consumer), [ast.GeneratorExp() as items, *_]) if consumer in _CONSUMERS - functions:
                parts = list(ast.walk(items))
                has_walrus = any(isinstance(part, ast.NamedExpr) for part in parts)  # Python forbids nesting one so.
                if functions.intersection(map(_called, parts)) and not has_walrus:
                    loop = ast.comprehension(ast.Name(".item", ast.Store()), items, [], 0)
                    node.args[0] = ast.ListComp(ast.Name(".item", ast.Load()), [loop])
    return compile(ast.fix_missing_locations(tree), name, "exec", dont_inherit=True)


def imitate_a_judge() -> None:
    patches: list[tuple[object, str, object]] = [
        (threading.Thread, "start", _start_in_place),
        (threading.Thread, "join", lambda thread, timeout=None: None),
        (threading, "stack_size", lambda size=0: 0),
        (os, "_exit", _hard_exit),
        (sys, "maxsize", 2**63 - 1),  # Often used as infinity, and only 2^31 − 1 in WebAssembly.
        (sys, "setrecursionlimit", _set_recursion_limit),
        (functools, "_lru_cache_wrapper", _cached),
    ]
    for owner, name, value in patches:
        setattr(owner, name, value)
    _set_recursion_limit(_DEFAULT_RECURSION_LIMIT)
    os.environ["ONLINE_JUDGE"] = "1"
    resource = sys.modules["resource"] = ModuleType("resource")
    vars(resource).update(RLIM_INFINITY=-1, RLIMIT_CPU=0, RLIMIT_DATA=2, RLIMIT_STACK=3, RLIMIT_AS=9, RUSAGE_SELF=0)
    vars(resource).update(getrlimit=lambda which: (-1, -1), setrlimit=lambda which, limits: None)
    vars(resource).update(getrusage=lambda who: SimpleNamespace(ru_maxrss=0, ru_utime=0.0, ru_stime=0.0))
