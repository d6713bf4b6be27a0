"""No two parts of the package import each other, and only the entry points know which puzzles there are."""

import ast
from graphlib import TopologicalSorter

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


def test_the_pages_state_has_no_dom():
    web = ROOT / "web/js"
    sources = {path.name: path.read_text("utf-8") for path in [web / "state.js", *web.glob("state/*.js")]}
    assert len(sources) > 5
    words = ("document.", "window.", "dom.js", "views/", "localStorage")
    assert [(name, word) for name, text in sources.items() for word in words if word in text] == []
