"""The types of all that Python sends the page or takes from it, as TypeScript, from Python's own annotations."""

import inspect
from collections.abc import Mapping, Sequence
from dataclasses import is_dataclass
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from sitebuild.catalogue import PuzzleEntry
from sitebuild.lessons import LessonPage
from sitebuild.tools import ROOT
from verdictpad.page.bridge import PARTS, Problem, camel_case, requests_of
from verdictpad.page.files import Download, PageFile
from verdictpad.proving.figure import Scene
from verdictpad.stress.facts import WORDS, Code

PAGE_TYPES = ROOT / "web/js/python/types.d.ts"

_HEADER = "// Written by `python build.py types` from Python's annotations; a test holds the two equal.\n"
_SIMPLE = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    PageFile: "Blob",
    Download: "Blob",
    Code: "Code",
}


def requests() -> dict[str, dict[str, Any]]:
    """Each request by the name that the page uses, with the types of its arguments and of its "return"."""
    return {
        f"{part}.{camel_case(name)}": get_type_hints(method)
        for part in PARTS
        for name, method in inspect.getmembers(requests_of(part), inspect.isfunction)
        if not name.startswith("_")
    }


def fields(record: type) -> dict[str, Any]:
    return get_type_hints(record, localns={"Scene": Scene})  # The page imports that class late.


class _Declarations:
    def __init__(self) -> None:
        self.classes: dict[str, type] = {}
        self.interfaces: dict[str, list[str]] = {}

    def spell(self, hint: Any) -> str:
        origin, arguments = get_origin(hint), get_args(hint)
        if hint in _SIMPLE:
            return _SIMPLE[hint]
        if origin is Literal:
            return " | ".join(f'"{value}"' for value in arguments)
        if origin in (Union, UnionType):
            return " | ".join(map(self.spell, arguments))
        if origin in (list, Sequence) or arguments[1:] == (...,):
            return f"Array<{self.spell(arguments[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(self.spell, arguments))}]"
        if origin in (dict, Mapping):
            return f"Record<string, {self.spell(arguments[1])}>"
        if is_dataclass(hint) or is_typeddict(hint):
            return self._declare(hint)
        raise TypeError(f"{hint} cannot be sent to the page")

    def _declare(self, record: Any) -> str:
        name: str = record.__name__
        if self.classes.setdefault(name, record) is not record:
            raise TypeError(f"two of the page's types are called {name}")
        if name not in self.interfaces:
            members = self.interfaces[name] = []
            for field, hint in fields(record).items():
                is_optional = getattr(record, field, None) is False  # A flag that is off may be left out.
                members.append(f"{camel_case(field)}{'?' * is_optional}: {self.spell(hint)}")
        return name

    def signature(self, hints: dict[str, Any]) -> str:
        arguments = (f"{camel_case(name)}: {self.spell(hint)}" for name, hint in hints.items() if name != "return")
        return f"({', '.join(arguments)}) => {self.spell(hints['return'])}"


def page_types() -> str:
    declarations = _Declarations()
    for root in (Problem, PuzzleEntry, LessonPage):
        declarations.spell(root)
    signatures = [f'"{name}": {declarations.signature(hints)}' for name, hints in requests().items()]
    interfaces = {"Requests": signatures} | dict(sorted(declarations.interfaces.items()))
    lines = [_HEADER, "export type Code =", *(f'  | "{code}"' for code in sorted(WORDS)), ";\n"]
    for name, members in interfaces.items():
        lines += [f"export interface {name} {{", *(f"  {member};" for member in members), "}\n"]
    return "\n".join(lines)
