import ast
import os
import re
import subprocess
import sys
import venv
import zipfile
from importlib.util import find_spec

import pytest

from sitebuild.assemble import DIST, WEB
from sitebuild.in_pyodide.later import NEVER
from sitebuild.tools import ROOT
from tests.support.tree import copy_of_tree
from verdictpad import puzzles
from verdictpad.page.start import PACKAGE_READERS


def _repository(folder):
    copy_of_tree(folder)
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for words in (["init"], ["add", "."], [*author, "commit", "--message", "Copy"]):
        subprocess.run(["git", *words], cwd=folder, check=True, capture_output=True)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("origin", ["wheel", pytest.param("git", marks=pytest.mark.slow)])
def test_pip_install_gives_a_working_command(origin, tmp_path):
    package = next(DIST.glob("verdictpad-*.whl")) if origin == "wheel" else _repository(tmp_path / "repository")
    venv.create(tmp_path / "env", symlinks=True)
    python = tmp_path / "env/bin/python"
    subprocess.run([sys.executable, "-m", "pip", "--python", python, "install", "--quiet", package], check=True)
    for command in ([python.with_name("verdictpad")], [python, "-m", "verdictpad"]):
        done = subprocess.run([*command, "solve", "bo"], input=b"1 3 5 5", capture_output=True, cwd=tmp_path, env={})
        assert done.stdout == b"D\n"
    if origin == "git":  # As the workflow does on Windows and macOS.
        path = f"{python.parent}{os.pathsep}{os.environ['PATH']}"
        subprocess.run(["bash", ROOT / "tests/build/command-line.sh"], env={"PATH": path}, check=True)
    assert subprocess.run([python, "-c", "import sitebuild"], cwd=tmp_path, env={}, capture_output=True).returncode


def test_the_page_knows_no_puzzle():
    """Only these three are looked for: another's words, such as "NO", may be in any comment."""
    ours = map(puzzles.named, ("risk", "bo", "smooth"))
    words = [word for puzzle in ours for word in (puzzle.name, puzzle.title, *puzzle.verdicts) if len(word) > 1]
    pattern = re.compile(rf"\b({'|'.join(map(re.escape, words))})\b", re.IGNORECASE)
    sources = [path for path in WEB.rglob("*") if path.is_file() and path.parent.name != "licences"]
    assert len(sources) > 20
    assert [path.name for path in sources if pattern.search(path.read_text("utf-8"))] == []


def _modules(pattern):
    with zipfile.ZipFile(next(DIST.glob(pattern))) as archive:
        return {re.sub(r"(/__init__)?\.pyc?$|/$", "", name).replace("/", ".") for name in archive.namelist()}


def test_a_first_visit_does_not_fetch_what_only_a_search_or_another_problem_needs():
    at_start, later = _modules("assets/verdictpad-*.whl"), _modules("assets/later-*.bin")
    assert "verdictpad.page.results" in at_start
    assert {"verdictpad.format.parsing.parser", "verdictpad.stress.search"} <= later - at_start


def test_the_pages_libraries_have_every_module_that_its_python_imports():
    """Wherever the import stands, even in a branch that the build's rehearsal did not take."""
    shipped = _modules("assets/library-*.bin") | _modules("assets/later-*.bin")
    sources = [
        path
        for path in (ROOT / "pysrc/verdictpad").rglob("*.py")
        if not NEVER.match(path.relative_to(ROOT / "pysrc").as_posix())
    ]
    nodes = [node for path in sources for node in ast.walk(ast.parse(path.read_bytes()))]
    imported = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    imported |= {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    standard = {
        name for name in imported - {"collections.abc"} if not name.startswith(("verdictpad", *PACKAGE_READERS))
    }
    written_in_python = {name for name in standard if find_spec(name).origin.endswith(".py")}
    assert len(written_in_python) > 10
    assert written_in_python - shipped == set()
    assert "unittest" not in shipped


def test_lock_files_name_no_registry():
    assert '"resolved"' not in (ROOT / "package-lock.json").read_text()
    assert not any("://" in path.read_text() for path in (ROOT / "requirements").iterdir())


def test_the_site_carries_the_notices_of_what_it_bundles():
    notices = next(DIST.glob("assets/notices-*.txt")).read_text("utf-8")
    holders = {
        "CodeMirror": "Marijn Haverbeke",
        "comlink": "Apache License",
        "micropip": "micropip-",
        "PyYAML": "Kirill Simonov",
        "checktestdata": "checktestdata-",
        "Pyodide": "Mozilla Public License Version 2.0",
        "hiwire": "pyodide/hiwire",
        "CPython": "PYTHON SOFTWARE FOUNDATION LICENSE",
        "zstd": "Meta Platforms",
        "error-stack-parser": "Eric Wendelin",
        "libffi": "Red Hat",
        "expat": "Thai Open Source Software Center",
        "libmpdec": "Stefan Krah",
        "HACL*": "INRIA",
        "LLVM's regular expressions": "Henry Spencer",
        "xxHash": "Yann Collet",
        "the changed headers": "Verdictpad has changed",
        "mimalloc": "Daan Leijen",
        "bzip2": "Julian R Seward",
        "zlib": "Jean-loup Gailly",
        "musl": "Rich Felker",
    }
    assert [part for part, holder in holders.items() if holder not in notices] == []


def test_no_file_is_too_large_for_a_static_host():
    """Cloudflare Pages has the lowest limit."""
    sizes = {path.name: path.stat().st_size for path in DIST.rglob("*")}
    assert len(sizes) > 10
    assert [name for name, size in sizes.items() if size > 25 * 2**20] == []
