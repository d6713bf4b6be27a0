"""The licences of what the site bundles."""

import json
import zipfile

from sitebuild import clang, runtime
from sitebuild.tools import NODE_MODULES, ROOT

_RULE = "=" * 80


def notices(npm_packages: list[str]) -> str:
    sections = [("Verdictpad", (ROOT / "LICENSE").read_text("utf-8"))]
    for name in npm_packages:
        folder = NODE_MODULES / name
        package = json.loads((folder / "package.json").read_text("utf-8"))
        # Pyodide's package has no licence file, so those of its parts are kept in this repository.
        files = sorted((ROOT / "web" / "licences").iterdir() if name == "pyodide" else folder.glob("LICEN[CS]E*"))
        text = "\n\n".join(file.read_text("utf-8") for file in files)
        sections.append((f"{name} {package['version']} ({package['license']})", text))
    for wheel in map(zipfile.ZipFile, [runtime.micropip(), *runtime.package_wheels(), *runtime.judges_wheels()]):
        sections += [(name, wheel.read(name).decode()) for name in wheel.namelist() if "LICENSE" in name]
    sections += clang.notices()
    return "\n".join(f"{_RULE}\n{title}\n{_RULE}\n\n{text.strip()}\n" for title, text in sections)
