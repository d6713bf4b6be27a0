"""What Python sends the page is what the page's types say."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin

from sitebuild.in_pyodide.rehearsal import Page, rehearse
from sitebuild.page_types import PAGE_TYPES, fields, page_types, requests
from verdictpad.page.bridge import Problem, camel_case
from verdictpad.page.files import Download
from verdictpad.stress.facts import WORDS, Code

rehearsed = cache(rehearse)


def fits(value, hint):
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        return any(fits(value, each) for each in arguments)
    if origin is Literal:
        return value in arguments
    if origin in (list, Sequence) or arguments[1:] == (...,):
        return isinstance(value, list) and all(fits(each, arguments[0]) for each in value)
    if origin is tuple:
        return isinstance(value, list) and len(value) == len(arguments) and all(map(fits, value, arguments))
    if origin in (dict, Mapping):
        return isinstance(value, dict) and all(fits(each, arguments[1]) for each in value.values())
    if hint is Code:
        return value in WORDS
    if hint is Download:
        return isinstance(value, dict) and list(value) == ["$file"]
    if is_dataclass(hint):
        due = {camel_case(name): each for name, each in fields(hint).items()}
        return isinstance(value, dict) and value.keys() == due.keys() and all(fits(value[k], due[k]) for k in value)
    if hint in (int, float):
        return type(value) in (int, hint) and abs(value) <= 2**53
    return type(value) is hint in (str, bool, NoneType)


def test_the_pages_types_are_pythons():
    assert PAGE_TYPES.read_text("utf-8") == page_types(), "run: python build.py types"
    assert re.findall(r"\w+_\w+", PAGE_TYPES.read_text("utf-8")) == []


def test_the_rehearsal_makes_every_request():
    assert {name for name, _ in rehearsed().replies} == requests().keys()


def test_each_real_reply_has_its_type():
    hints = requests()
    for name, reply in rehearsed().replies:
        ((kind, value),) = reply.items()
        assert fits(value, {"value": hints[name]["return"], "problem": Problem}[kind]), (name, reply)
    assert not fits({"messages": [], "valid_for": [], "fixes": []}, Problem)


def test_a_reply_is_about_the_texts_that_its_request_names():
    page = Page()
    subjects = [{"puzzle": "smooth", "input": text, "output": b"VICTORY"} for text in (b"1 6", b"1 7")]
    page.ask("results.solve", subjects[0])
    (row,) = page.ask("results.rows", subjects[1], 1, 1)
    assert (row["verdict"], row["differs"]) == ("DEFEAT", True)


def test_a_small_input_says_what_it_leaves_out():
    def caveat(text):
        return Page().ask("results.smallInput", {"puzzle": "risk", "input": text, "output": None}, 1)["caveat"]

    assert "leaves out 1 move" in caveat(b"1 2 1 0 9999999 9999998 1 5 0")
    assert caveat(b"1 1 1 0 1 5 0") == ""
