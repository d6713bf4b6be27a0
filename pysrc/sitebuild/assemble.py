"""Puts the site together. Every file but index.html and the service worker is named after its content."""

import base64
import hashlib
import json
import re
import shutil
import tempfile
from pathlib import Path
from string import Template

from sitebuild import runtime
from sitebuild.catalogue import catalogue
from sitebuild.notices import notices
from sitebuild.tools import PYODIDE, ROOT, digest, install_node_packages, install_python_packages, node

WEB = ROOT / "web"
DIST = ROOT / "dist"
_ENTRIES = ("js/main.js", "js/python/worker.js", "js/sandbox/sandbox-worker.js", "js/offline/service-worker.js")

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


def _bundle() -> tuple[dict[str, str], list[str]]:
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder, "bundles.json")
        entries = [WEB / entry for entry in (*_ENTRIES, "css/style.css")]
        node(Path(__file__).with_name("bundle.mjs"), report, *entries)
        result = json.loads(report.read_text("utf-8"))
    return result["bundles"], result["packages"]


def _site_files() -> dict[str, bytes]:
    bundles, npm_packages = _bundle()
    files = _Files()
    # GitHub Pages gzips .bin, but not .zip.
    at_start = {
        "wasm": files.add("pyodide.wasm", (PYODIDE / "pyodide.asm.wasm").read_bytes()),
        "glue": files.add("pyodide.mjs", (PYODIDE / "pyodide.asm.mjs").read_bytes()),
        "library": files.add("library.bin", runtime.start_library().read_bytes()),
        "wheel": files.add_wheel(runtime.wheel()),
    }
    later = {
        "worker": files.add("worker.js", bundles["worker.js"]),
        "wholeLibrary": files.add("whole-library.bin", runtime.whole_library().read_bytes()),
        "sandboxFrame": files.add("sandbox.html", (WEB / "sandbox.html").read_bytes()),
        "sandboxWorker": files.add("sandbox-worker.js", bundles["sandbox-worker.js"]),
    }
    assets = {role: {"url": path, "size": len(files[path])} for role, path in (at_start | later).items()}
    site = {"assets": assets, "lockFile": {"info": runtime.lock_info(), "packages": {}}, "puzzles": catalogue()}
    template = (WEB / "index.html").read_text("utf-8")
    files["index.html"] = page = (
        Template(template)
        .substitute(
            policy=_POLICY.format(inline_script=_inline_script_hash(template)),
            preloads="".join(f'<link rel="preload" as="fetch" crossorigin href="{url}">' for url in at_start.values()),
            script=files.add("main.js", bundles["main.js"]),
            style=files.add("style.css", bundles["style.css"]),
            icon=files.add("icon.svg", (WEB / "icon.svg").read_bytes()),
            notices=files.add("notices.txt", notices(npm_packages)),
            site=_json_element("site", site),
        )
        .encode()
    )
    release = {"version": digest(page), "files": {name: _integrity(files[name]) for name in sorted(files)}}
    service_worker = f"const RELEASE = {json.dumps(release)};\n{{{bundles['service-worker.js']}}}\n"
    return files | {"service-worker.js": service_worker.encode(), ".nojekyll": b""}


def _json_element(name: str, value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script type="application/json" id="{name}">{text}</script>'


def _integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def _inline_script_hash(page: str) -> str:
    (script,) = re.findall(r"<script>(.*?)</script>", page, re.DOTALL)
    return f"'{_integrity(script.encode())}'"
