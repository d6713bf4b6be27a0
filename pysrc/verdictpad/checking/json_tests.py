"""Tests kept in JSON: a list of them, an object that holds such a list, or one test alone.

Keys are read as words, like file names, so "input" and "output" do as well as CodinGame's "testIn" and "testOut".
"""

import json
import re
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from itertools import islice
from typing import Any

from verdictpad.checking import names
from verdictpad.checking.contents import Classifier
from verdictpad.checking.files import File, Opener, Test, refuse_too_many
from verdictpad.messages import InputError, Place
from verdictpad.reading.pieces import Text
from verdictpad.reading.source import Source

LARGEST_JSON = 32 * 1024**2
MOST_JSON_VALUES = 500_000

_LIST_WORDS = {"tests", "cases", "testcases", "samples", "examples"}
_INPUT_KEY = re.compile(r'(?:"|_|"test|"std)(?:in|input)"', re.IGNORECASE)
_STRING_OR_SEPARATOR = re.compile(
    r"""
    " (?: [^"\\]++ | \\. )*+ "?    # A string. An unclosed one matches too, which keeps the scan linear.
    | [,\[{]                       # What comes before a value.
    """,
    re.VERBOSE | re.DOTALL,
)


class JsonTests:
    """Reads a set's JSON files. It holds the texts of only one at a time, and reads another again when needed."""

    def __init__(self, classifier: Classifier) -> None:
        self._classifier = classifier
        self._latest: tuple[File, list[Any]] | None = None
        self._rows = 0

    def in_lone_file(self, file: File) -> list[Test]:
        return self._tests(file, self._items(file), "test")

    def in_set(self, file: File) -> list[Test]:
        """A folder may hold unrelated JSON, so a broken file is an error only if it has a key such as "input"."""
        try:
            items = self._items(file)
        except InputError as error:
            return [Test.failed(file.name, error)] if _may_hold_tests(file.open) else []
        return self._tests(file, items, file.name)

    def _tests(self, file: File, items: list[Any], label: str) -> list[Test]:
        self._rows += sum(len(self._output_keys(item)) or 1 for item in items)
        refuse_too_many(self._rows, "tests")
        return [self._test(file, f"{label} {index + 1}", index, item) for index, item in enumerate(items)]

    def _output_keys(self, item: Any) -> list[str]:
        """A key such as "result" or "output_text" may hold anything, so it counts only if it holds verdicts."""
        sure = _keys(item, "output")
        return sure + sorted(
            key
            for key in (item if isinstance(item, dict) else {}).keys() - sure
            if isinstance(item[key], str)
            and self._classifier.starts_with_verdict(item[key])
            and "output" in map(names.ROLE_OF_WORD.get, names.words_of(key[-100:]))
        )

    def _test(self, file: File, name: str, index: int, item: Any) -> Test:
        inputs, outputs = _keys(item, "input"), self._output_keys(item)
        if not inputs or not all(isinstance(item[key], str) for key in [inputs[0], *outputs]):
            return Test.failed(name, InputError("a test's “input” and “output” must be strings"))

        def part(key: str) -> File:
            label = f"{file.name} ({key})" if len(outputs) > 1 else file.name
            return File(label, partial(self._opened, file, index, key))

        return Test(name, part(inputs[0]), list(map(part, outputs)))

    def _opened(self, file: File, index: int, key: str) -> AbstractContextManager[Source]:
        try:
            return nullcontext(Source.of(self._items(file)[index][key]))
        except LookupError as fault:
            raise InputError("this file changed while it was being checked") from fault

    def _items(self, file: File) -> list[Any]:
        if not self._latest or self._latest[0] is not file:
            self._latest = None  # So that two are never in memory.
            self._latest = file, _items_in(_parsed(_text(file.open)), file.name)
        return self._latest[1]


def _text(open_file: Opener) -> str:
    """The file's text. Reading stops once it is over the limit."""
    with open_file() as source:
        return Text(source).read(LARGEST_JSON + 1)


def _may_hold_tests(open_file: Opener) -> bool:
    try:
        return bool(_INPUT_KEY.search(_text(open_file)))
    except InputError:
        return True


def _parsed(text: str) -> object:
    if len(text) > LARGEST_JSON:
        raise InputError("a JSON file of tests may be at most 32 MiB")
    if _has_too_many_values(text):
        raise InputError(f"a JSON file of tests may hold at most {MOST_JSON_VALUES:,} values")
    try:
        return json.loads(text, parse_int=float)  # A long integer is slow to convert, and none is needed.
    except json.JSONDecodeError as fault:
        raise InputError(f"this is not valid JSON: {fault.msg}", Place(fault.lineno, fault.colno)) from None
    except RecursionError:
        raise InputError("this JSON is nested too deeply") from None


def _has_too_many_values(text: str) -> bool:
    """Counts the values before parsing, because `json` has no limit of its own on memory.

    "[]," is three bytes as text but about seventy as an object, so 32 MiB of it would need over 700 MB.
    """
    if sum(map(text.count, ",[{")) <= MOST_JSON_VALUES:  # An overestimate, which settles nearly every file.
        return False
    separators = (token for token in _STRING_OR_SEPARATOR.finditer(text) if text[token.start()] != '"')
    return next(islice(separators, MOST_JSON_VALUES, None), None) is not None


def _items_in(data: object, name: str) -> list[Any]:
    lists = [data]
    if isinstance(data, dict):
        lists = [value for key, value in data.items() if _LIST_WORDS.intersection(names.words_of(key[-100:]))]
    items = [item for each in lists if isinstance(each, list) and any(map(_has_input, each)) for item in each]
    if isinstance(data, dict) and not items:
        # Require a number in the input, so that a build tool's {"input": "main.js"} is not taken for a test.
        is_test = any(
            re.search(r"(?<!\S)\d", text) for key in _keys(data, "input") if isinstance(text := data[key], str)
        )
        return [data] if is_test else []
    if name.lower().endswith(".prob") or (isinstance(data, dict) and "srcPath" in data):
        for item in items:  # CPH saves a blank for an answer that was never filled in.
            if isinstance(item, dict) and not str(item.get("output")).strip():
                del item["output"]
    return items


def _has_input(item: object) -> bool:
    return bool(_keys(item, "input"))


def _keys(item: object, role: names.Role) -> list[str]:
    """The keys that end in a word for the role and are not null. "result" is left out: it often holds "passed"."""
    fields = item if isinstance(item, dict) else {}
    last_words = {key: names.words_of(key[-100:])[-1:] for key, value in fields.items() if value is not None}
    return [
        key
        for key, last in last_words.items()
        if last and names.ROLE_OF_WORD.get(last[0]) == role and not last[0].startswith("result")
    ]
