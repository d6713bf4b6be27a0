"""The build's own set-up: pinned packages, fetched with the machine's pip and npm settings and then kept."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CACHE = ROOT / ".cache"
NODE_MODULES = ROOT / "node_modules"
PYODIDE = NODE_MODULES / "pyodide"
_VENV = ROOT / ".venv"
PYTHON = _VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


class BuildError(Exception):
    """Something the developer can put right; shown without a traceback."""


def run(*command: str | Path, env: dict[str, str] | None = None, quiet: bool = False) -> None:
    """A quiet command's output is shown only if it fails."""
    done = subprocess.run(command, cwd=ROOT, env=os.environ | (env or {}), capture_output=quiet, check=False)
    if done.returncode:
        output = (done.stdout + done.stderr).decode(errors="replace") if quiet else ""
        raise BuildError(f"`{' '.join(map(str, command))[:200]}` failed with exit code {done.returncode}\n{output}")


def side_by_side(*steps: Callable[[], object]) -> None:
    with ThreadPoolExecutor() as pool:
        for started in [pool.submit(step) for step in steps]:
            started.result()


def digest(*contents: bytes) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(content).digest() for content in contents)).hexdigest()[:12]


def cached(name: str, inputs: list[Path], make: Callable[[Path], None]) -> Path:
    """A folder that `make` has filled, made again only when the inputs change."""
    named_contents = (path.relative_to(ROOT).as_posix().encode() + path.read_bytes() for path in inputs)
    folder = CACHE / f"{name}-{digest(*named_contents)}"
    if not folder.exists():
        CACHE.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:  # So that an interrupted step leaves nothing.
            (draft := Path(scratch, name)).mkdir()
            make(draft)
            for outdated in CACHE.glob(f"{name}-*"):
                shutil.rmtree(outdated)
            draft.rename(folder)
    return folder


def _install_once(stamp: Path, lock: Path, install: Callable[[], None]) -> None:
    wanted = digest(lock.read_bytes())
    if not stamp.exists() or stamp.read_text() != wanted:
        print(f"Installing {lock.relative_to(ROOT).as_posix()} …", flush=True)
        install()
        stamp.write_text(wanted)


def _node_program(name: str) -> str:
    if not (path := shutil.which(name)):
        raise BuildError(f"`{name}` was not found. Install Node 20 or later, from https://nodejs.org.")
    return path


def node(*arguments: str | Path) -> None:
    run(_node_program("node"), *arguments)


def install_node_packages() -> None:
    version = subprocess.check_output([_node_program("node"), "--version"], text=True).strip()
    if int(version.lstrip("v").split(".")[0]) < 20:
        raise BuildError(f"Node 20 or later is needed, and this is {version}.")
    _install_once(NODE_MODULES / ".installed", ROOT / "package-lock.json", lambda: run(_node_program("npm"), "ci"))


def pip(*arguments: str | Path) -> None:
    run(PYTHON, "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments, quiet=True)


def install_python_packages(group: str) -> None:
    if not (PYTHON.exists() and any(PYTHON.parent.glob("pip*"))):
        try:
            venv.create(_VENV, clear=True, with_pip=True, symlinks=sys.platform != "win32")
        except (subprocess.CalledProcessError, SystemExit) as fault:
            raise BuildError("cannot make a virtual environment. On Debian or Ubuntu, install python3-venv.") from fault
    lock = ROOT / "requirements" / f"{group}.txt"
    _install_once(_VENV / f".installed-{group}", lock, lambda: pip("install", "--require-hashes", "-r", lock))


def install_packages(group: str) -> None:
    """npm's, and one group of Python's."""
    side_by_side(install_node_packages, lambda: install_python_packages(group))
