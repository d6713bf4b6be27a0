"""What the page needs to run our Python: the wheel, micropip, and the standard library as bytecode.

Pyodide ships its library as source, and most of a stock start-up goes on compiling it. Our zips are not
compressed: the server's gzip does better on the whole, and the browser undoes it faster than Python would.
"""

import io
import json
import shutil
import zipfile
from pathlib import Path

from sitebuild.in_pyodide.later import LATER, NEVER
from sitebuild.tools import PYODIDE, PYTHON, ROOT, cached, node, pip, run

_HERE = Path(__file__).parent
_IN_PYODIDE = _HERE / "in_pyodide"
_RUNNER = _IN_PYODIDE / "run.mjs"


def lock_info() -> dict[str, str]:
    info: dict[str, str] = json.loads((PYODIDE / "pyodide-lock.json").read_text("utf-8"))["info"]
    return info


def wheel() -> Path:
    def make(folder: Path) -> None:
        run(PYTHON, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder, quiet=True)

    package = ROOT / "pysrc" / "verdictpad"
    sources = sorted(path for path in package.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return next(cached("wheel", [ROOT / "pyproject.toml", ROOT / "LICENSE", *sources], make).glob("*.whl"))


def _wheels(name: str, lock: Path) -> list[Path]:
    """One platform is named, so that every machine builds the same site."""

    def make(folder: Path) -> None:
        target = ("--python-version", lock_info()["python"], "--platform=manylinux2014_x86_64", "--only-binary=:all:")
        pip("download", "--no-deps", "--require-hashes", *target, "--dest", folder, "-r", lock)

    return sorted(cached(name, [lock], make).glob("*.whl"))


def micropip() -> Path:
    return _wheels("micropip", ROOT / "requirements" / "browser.txt")[0]


def package_wheels() -> list[Path]:
    return _wheels("package-wheels", ROOT / "requirements" / "packages.txt")


def judges_wheels() -> list[Path]:
    return _wheels("judges-wheels", ROOT / "requirements" / "judges.txt")


def package_library() -> bytes:
    """The Python source in those wheels. PyYAML works without its compiled part."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as library:
        for source in map(zipfile.ZipFile, package_wheels()):
            for name in source.namelist():
                if name.endswith(".py"):
                    library.writestr(zipfile.ZipInfo(name), source.read(name))
    return buffer.getvalue()


def whole_library() -> Path:
    """Every standard module, and micropip. Only Pyodide's own Python can make bytecode for it."""
    script, sources = _IN_PYODIDE / "compile.py", [PYODIDE / "python_stdlib.zip", micropip()]

    def make(folder: Path) -> None:
        print("Compiling the standard library …", flush=True)
        node(_RUNNER, script, folder / "library.zip", *sources)

    return cached("library", [script, _RUNNER, *sources], make) / "library.zip"


def _is_at_start(path: str) -> bool:
    return not (LATER.match(path) or NEVER.match(path))


def start_wheel() -> Path:
    """The wheel without the modules that the page loads later, or never."""
    whole = wheel()

    def make(folder: Path) -> None:
        with zipfile.ZipFile(whole) as source, zipfile.ZipFile(folder / whole.name, "w") as part:
            for member in source.infolist():
                if _is_at_start(member.filename):
                    content = source.read(member)
                    if member.filename.endswith("/RECORD"):
                        content = b"".join(line for line in content.splitlines(True) if _is_at_start(line.decode()))
                    part.writestr(member, content, zipfile.ZIP_STORED)

    return cached("start-wheel", [whole, Path(__file__), _IN_PYODIDE / "later.py"], make) / whole.name


def start_library() -> Path:
    """Only the standard modules that solving, checking and proving import."""
    return _trimmed() / "start.zip"


def later_library() -> Path:
    """Our modules that the start-up wheel lacks, and the further standard ones that they import."""
    return _trimmed() / "later.zip"


def _trimmed() -> Path:
    script, library, ours = _IN_PYODIDE / "trim.py", whole_library(), wheel()
    sitecustomize = _IN_PYODIDE / "sitecustomize.py"
    inputs = [*sorted(_IN_PYODIDE.glob("*.py")), _RUNNER, ROOT / "web/js/python/install.js", library, ours]

    def make(folder: Path) -> None:
        node(_RUNNER, script, folder / "both.zip", sitecustomize, "--library", library, "--wheel", ours)
        shutil.unpack_archive(folder / "both.zip", folder)

    return cached("rehearsal", inputs, make)
