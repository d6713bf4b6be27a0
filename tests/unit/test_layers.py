"""No two parts of the package or the page import each other, and only the entry points know the puzzles."""

import ast
import re
from graphlib import TopologicalSorter
from pathlib import Path

from sitebuild.tools import ROOT

PACKAGE = ROOT / "pysrc/verdictpad"
ENTRY_POINTS = {"api", "cli", "page"}


def imports_by_part():
    graph = {}
    for path in PACKAGE.rglob("*.py"):
        part = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        names = set()
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                start = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                names |= {start + alias.name for alias in node.names}
        graph.setdefault(part, set()).update({name.split(".")[1] for name in names if name.startswith("verdictpad.")})
    return {part: imported - {part} for part, imported in graph.items()}


def test_the_parts_form_layers():
    graph = imports_by_part()
    assert set(TopologicalSorter(graph).static_order()) == graph.keys()


def test_only_the_entry_points_look_puzzles_up():
    assert {part for part, imported in imports_by_part().items() if "puzzles" in imported} == ENTRY_POINTS


WEB = ROOT / "web/js"
PAGE_LAYERS = (
    {"texts", "tabs", "types", "dom", "thread", "loading", "boot"},
    {"storage"},
    {"site"},
    {"download"},
    {"offline", "libraries"},
    {"python"},
    {"runners"},
    {"state"},
    {"views"},
    {"main"},
)
"""From the bottom up. A part may import only from the layers below its own."""


def page_imports():
    """What each script imports, at once or later. Types, which are in comments, do not count."""
    graph = {}
    for path in WEB.rglob("*.js"):
        code = re.sub(r"(?s)/\*\*.*?\*/", "", path.read_text("utf-8"))
        names = re.findall(r"""(?:from |import |import\()"(\.[^"]+\.js)\"""", code)
        graph[path.relative_to(WEB)] = {(path.parent / name).resolve().relative_to(WEB) for name in names}
    return graph


def test_the_pages_scripts_form_no_ring():
    graph = page_imports()
    assert Path("state/problem.js") in graph[Path("state/opening.js")]
    assert set(TopologicalSorter(graph).static_order()) == graph.keys()


def test_the_pages_parts_form_layers():
    def part(path):
        return path.parts[0].removesuffix(".js")

    height = {name: number for number, layer in enumerate(PAGE_LAYERS) for name in layer}
    imports = [(path, other) for path, others in page_imports().items() for other in others]
    assert [(a, b) for a, b in imports if part(a) != part(b) and height[part(a)] <= height[part(b)]] == []


def test_the_pages_state_has_no_dom():
    sources = {path.name: path.read_text("utf-8") for path in [WEB / "state.js", *WEB.glob("state/*.js")]}
    assert len(sources) > 5
    browser = re.compile(r"\b(?:document|window|location)\.\w|dom\.js|localStorage")
    assert [(name, word) for name, text in sources.items() for word in browser.findall(text)] == []


def test_no_script_of_the_page_writes_markup():
    markup = re.compile(r"innerHTML|outerHTML|insertAdjacentHTML|setHTML|DOMParser|srcdoc|document\.write")
    assert [path.name for path in WEB.rglob("*.js") if markup.search(path.read_text("utf-8"))] == []
