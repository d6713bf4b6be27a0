"""Puts the site together. Every file but index.html and the service worker is named after its content."""

import base64
import hashlib
import json
import shutil
import tempfile
from pathlib import Path
from string import Template
from typing import Any

from sitebuild import runners, runtime
from sitebuild.catalogue import entry
from sitebuild.lessons import lesson_page
from sitebuild.notices import notices
from sitebuild.tools import PYODIDE, ROOT, digest, install_node_packages, install_python_packages, node
from verdictpad import puzzles
from verdictpad.page.bridge import fields_of

WEB = ROOT / "web"
DIST = ROOT / "dist"
_ENTRIES = ("js/boot.js", "js/python/worker.js", "js/offline/service-worker.js", *runners.WORKERS, "css/style.css")

_POLICY = (
    "default-src 'none'; script-src 'self' {inline_script}; style-src 'self' 'unsafe-inline'; img-src 'self'; "
    "connect-src 'self'; worker-src 'self'; frame-src 'self'; base-uri 'none'; form-action 'none'"
)


class _Files(dict[str, bytes]):
    def add(self, name: str, content: str | bytes) -> str:
        data = content.encode() if isinstance(content, str) else content
        stem, suffix = name.rsplit(".", 1)
        return self._put(f"assets/{stem}-{digest(data)}.{suffix}", data)

    def add_wheel(self, wheel: Path) -> str:
        """Its hash goes where a wheel's name has room for one: in the build tag, which starts with a digit."""
        data = wheel.read_bytes()
        return self._put(wheel.name.replace("-py3-", f"-0{digest(data)}-py3-"), data)

    def _put(self, path: str, data: bytes) -> str:
        self[path] = data
        return path


def build_site() -> None:
    install_node_packages()
    install_python_packages("build")
    files = _site_files()
    shutil.rmtree(DIST, ignore_errors=True)
    for name, content in files.items():
        (DIST / name).parent.mkdir(parents=True, exist_ok=True)
        (DIST / name).write_bytes(content)


def _bundle() -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder, "bundles.json")
        node(Path(__file__).with_name("bundle.mjs"), report, *(WEB / path for path in ("js/main.js", *_ENTRIES)))
        built: dict[str, Any] = json.loads(report.read_text("utf-8"))
    return built


def _site_files() -> dict[str, bytes]:
    built = _bundle()
    bundles = built["bundles"]
    files = _Files({f"assets/{name}": text.encode() for name, text in built["chunks"].items()})
    # GitHub Pages gzips .bin, but not .zip.
    at_start = {
        "wasm": files.add("pyodide.wasm", (PYODIDE / "pyodide.asm.wasm").read_bytes()),
        "glue": files.add("pyodide.mjs", (PYODIDE / "pyodide.asm.mjs").read_bytes()),
        "library": files.add("library.bin", runtime.start_library().read_bytes()),
        "wheel": files.add_wheel(runtime.wheel()),
    }
    later = {
        "worker": files.add("worker.js", bundles["worker.js"]),
        "lessons": files.add("lessons.json", _json({puzzle.name: lesson_page(puzzle) for puzzle in puzzles.every()})),
        **{role: files.add(*file) for role, file in runners.kept_offline(bundles).items()},
    }
    on_demand = {role: files.add(*file) for role, file in runners.on_demand().items()}
    assets = {role: {"url": path, "size": len(files[path])} for role, path in (at_start | later | on_demand).items()}
    lock_file = {"info": runtime.lock_info(), "packages": {}}
    site = {"assets": assets, "lockFile": lock_file, "puzzles": list(map(entry, puzzles.every()))}
    template = (WEB / "index.html").read_text("utf-8")
    files["index.html"] = page = (
        Template(template)
        .substitute(
            policy=_POLICY.format(inline_script=f"'{_integrity(bundles['boot.js'].encode())}'"),
            preloads="".join(f'<link rel="modulepreload" href="assets/{name}">' for name in built["imported"])
            + "".join(f'<link rel="preload" as="fetch" crossorigin href="{url}">' for url in at_start.values()),
            script=f"assets/{built['main']}",
            style=files.add("style.css", bundles["style.css"]),
            icon=files.add("icon.svg", (WEB / "icon.svg").read_bytes()),
            notices=files.add("notices.txt", notices(built["packages"])),
            site=f'<script type="application/json" id="site">{_json(site)}</script>',
        )
        .replace('<script data-built-in src="js/boot.js">', f"<script>{bundles['boot.js']}")
        .encode()
    )
    release = {
        "version": digest(page),
        "files": {name: _integrity(files[name]) for name in sorted(files.keys() - on_demand.values())},
    }
    service_worker = f"const RELEASE = {json.dumps(release)};\n{{{bundles['service-worker.js']}}}\n"
    return files | {"service-worker.js": service_worker.encode(), ".nojekyll": b""}


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=fields_of).replace("<", "\\u003c")


def _integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
