"""A request in JSON, a reply in JSON, and files passed beside them.

    request  ["results.preview", {"$file": 0, "size": 12, "id": 7}, "a.in"]
    reply    {"value": {"text": "1 3 5 5", "isWhole": true, …}}, or {"problem": {"messages": […], …}}

In a request, "$file" is a position among the files passed. In a reply, it is the slot that the bytes were written to.
Names are in camelCase on the way. A puzzle's numbers travel only as text, since JavaScript would round large ones.
"""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, is_dataclass
from functools import cache
from importlib import import_module
from itertools import count
from types import UnionType
from typing import Any, get_args, get_origin

from verdictpad.messages import Fix, InputError, Message
from verdictpad.page.files import Download, PageFile, ReadInto
from verdictpad.reading.source import Progress

PARTS = ("results", "sets", "inputs", "answering", "judging", "classes", "problems", "statements")
"""The modules that answer requests. Each is imported at its first one, so the first verdict waits for only one."""


@dataclass(frozen=True)
class Problem:
    """An `InputError`, as the page gets it."""

    messages: list[Message]
    valid_for: list[str]
    fixes: list[Fix]


@cache
def camel_case(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(map(str.capitalize, rest))


def _snake_case(name: str) -> str:
    return "".join(f"_{letter.lower()}" if letter.isupper() else letter for letter in name)


def fields_of(value: object) -> dict[str, object]:
    """A dataclass as the page gets it, for `json.dumps`."""
    return {camel_case(name): each for name, each in vars(value).items()}


def _built(hint: Any, value: Any) -> object:
    """A value from the page, with its dataclasses and their tuples made as its annotation says."""
    if value is not None and get_origin(hint) is UnionType:
        return _built(next(filter(is_dataclass, get_args(hint)), get_args(hint)[0]), value)
    if isinstance(value, dict) and get_origin(hint) is dict:
        return {key: _built(get_args(hint)[1], each) for key, each in value.items()}
    if isinstance(value, list) and (get_origin(hint) is list or get_args(hint)[1:] == (...,)):
        return get_origin(hint)(_built(get_args(hint)[0], each) for each in value)
    if isinstance(value, dict) and isinstance(hint, type) and is_dataclass(hint):
        hints = hint.__annotations__
        return hint(**{name: _built(hints[name], each) for name, each in value.items() if name in hints})
    return value


def requests_of(part: str) -> type:
    requests: type = import_module(f"{__package__}.{part}").Requests
    return requests


class Bridge:
    def __init__(self, write: Callable[[int, bytes], None], show: Progress) -> None:
        self._write = write
        self._slots = count()
        self._part = cache(lambda part: requests_of(part)(show))
        self._part("results")

    def __call__(self, request: str, files: Sequence[ReadInto]) -> str:
        def decode(fields: dict[str, Any]) -> object:
            if "$file" in fields:
                return PageFile(files[fields["$file"]], fields["size"], fields["id"])
            return {_snake_case(name): value for name, value in fields.items()}

        name, *arguments = json.loads(request, object_hook=decode)
        part, method = name.split(".")
        try:
            answer = getattr(self._part(part), _snake_case(method))
            value = answer(*map(_built, answer.__annotations__.values(), arguments))
            return json.dumps({"value": value}, default=self._encode)
        except InputError as error:
            problem = Problem([*error.notes, error.message], error.valid_for, error.fixes)
            return json.dumps({"problem": problem}, default=fields_of)

    def _encode(self, value: object) -> object:
        if not isinstance(value, Download):
            return fields_of(value)
        slot = next(self._slots)
        for chunk in value.chunks:
            self._write(slot, chunk)
        return {"$file": slot}
