"""A copy of the project, for tests that change it or build it again."""

import shutil
import subprocess
import sys

from sitebuild.tools import CACHE, ROOT

_SOURCES = (
    "pysrc",
    "web",
    "requirements",
    "build.py",
    "pyproject.toml",
    "package.json",
    "package-lock.json",
    "LICENSE",
    "docs",
)


def copy_of_tree(folder):
    folder.mkdir()
    for name in _SOURCES:
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(ROOT / name, folder / name)
    return folder


def build(folder, *, afresh=False):
    """Builds a copy with the packages already installed here, and with the cached steps too, unless `afresh`."""
    if afresh:  # Node resolves a link to its target, which would hide what an odd path does to a package.
        shutil.copytree(ROOT / "node_modules/pyodide", folder / "node_modules/pyodide")
        for package in (ROOT / "node_modules").iterdir():
            if package.name != "pyodide":
                (folder / "node_modules" / package.name).symlink_to(package)
    for name in ("node_modules", ".venv"):
        if not (folder / name).exists():
            (folder / name).symlink_to(ROOT / name)
    for cached in CACHE.glob("micropip-*" if afresh else "*-*"):
        if not cached.name.startswith("bench-"):
            shutil.copytree(cached, folder / ".cache" / cached.name)
    subprocess.run([sys.executable, folder / "build.py", "site"], check=True)
    return folder / "dist"
