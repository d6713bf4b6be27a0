"""Puts the site together. Each file but index.html, service-worker.js and version.txt is named after its content."""

import base64
import hashlib
import json
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from string import Template
from typing import Any

from sitebuild import clang, runners, runtime
from sitebuild.notices import notices
from sitebuild.tabs import tabs
from sitebuild.tools import PYODIDE, ROOT, digest, install_packages, node, side_by_side
from verdictpad.checking.files import MOST_FILES
from verdictpad.page.bridge import fields_of

WEB = ROOT / "web"
DIST = ROOT / "dist"
_HEAD_START, _MAIN = "web/js/python/head-start.js", "web/js/main.js"
_BUNDLED_ALONE = (
    "js/boot.js",
    "js/python/worker.js",
    "js/offline/service-worker.js",
    *runners.WORKERS,
    "css/style.css",
)
_PARTS, _PART_BYTES = "assets/parts/", 1024**2
_STYLE_TAG = '<link rel="stylesheet" href="$style">'
_BOOT_TAG = '<script data-built-in src="js/boot.js"></script>'

_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' {inline_script}; style-src 'self' 'unsafe-inline'; "
    "img-src 'self'; connect-src 'self'; worker-src 'self'; frame-src 'self'; base-uri 'none'; form-action 'none'"
)


class _Files(dict[str, bytes]):
    def add(self, name: str, content: str | bytes) -> str:
        data = content.encode() if isinstance(content, str) else content
        stem, suffix = name.rsplit(".", 1)
        return self._put(f"assets/{stem}-{digest(data)}.{suffix}", data)

    def add_wheel(self, folder: str, wheel: Path) -> str:
        """Its hash goes where a wheel's name has room for one: in the build tag, which starts with a digit."""
        data = wheel.read_bytes()
        return self._put(folder + wheel.name.replace("-py3-", f"-0{digest(data)}-py3-"), data)

    def described(self, path: str) -> dict[str, object]:
        """An `Asset` of web/js/types.js."""
        return {"url": path, "size": len(self[path]), "hash": _integrity(self[path])}

    def _put(self, path: str, data: bytes) -> str:
        self[path] = data
        return path


def build_site() -> None:
    install_packages("build")
    side_by_side(clang.sysroot, clang.compiler, runtime.start_library)  # The slow steps. Each keeps what it makes.
    files = _site_files()
    shutil.rmtree(DIST, ignore_errors=True)
    for name, content in files.items():
        (DIST / name).parent.mkdir(parents=True, exist_ok=True)
        (DIST / name).write_bytes(content)


def _bundle() -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder, "bundles.json")
        alone = (f"--alone={WEB / path}" for path in _BUNDLED_ALONE)
        node(Path(__file__).with_name("bundle.mjs"), report, f"--page={_HEAD_START}", f"--page={_MAIN}", *alone)
        built: dict[str, Any] = json.loads(report.read_text("utf-8"))
    return built


def _site_files() -> dict[str, bytes]:
    every_tab = list(tabs())
    built = _bundle()
    bundles = built["bundles"]
    files = _Files({f"assets/{name}": text.encode() for name, text in built["chunks"].items()})
    paths = {
        "wasm": files.add("pyodide.wasm", (PYODIDE / "pyodide.asm.wasm").read_bytes()),
        "glue": files.add("pyodide.mjs", (PYODIDE / "pyodide.asm.mjs").read_bytes()),
        "library": files.add("library.bin", runtime.start_library().read_bytes()),  # GitHub Pages gzips .bin, not .zip.
        "wheel": files.add_wheel("assets/", runtime.start_wheel()),
        "laterLibrary": files.add("later.bin", runtime.later_library().read_bytes()),
        "packageLibrary": files.add("packages.bin", runtime.package_library()),
        "worker": files.add("worker.js", bundles["worker.js"]),
        "lessons": files.add("lessons.json", _json({entry.name: lesson for entry, lesson in every_tab})),
        **{role: files.add(*file) for role, file in runners.kept_offline(bundles).items()},
    }
    parts = {role: list(_parts(files, *file)) for role, file in runners.on_demand().items()}
    site = {
        "assets": {role: files.described(path) for role, path in paths.items()},
        "parts": parts,
        "lockFile": {"info": runtime.lock_info(), "packages": {}},
        "tabs": [entry for entry, _ in every_tab],
        "mostFiles": MOST_FILES,
    }
    page = _page(files, built, site)
    version = digest(page.encode())
    files["index.html"] = page.replace("</head>", f'<meta name="release" content="{version}"></head>', 1).encode()
    hashes = {path: _integrity(content) for path, content in sorted(files.items()) if not path.startswith(_PARTS)}
    part_paths = [str(part["url"]) for each in parts.values() for part in each]
    release = {"version": version, "files": hashes, "parts": part_paths}
    service_worker = f"const RELEASE = {json.dumps(release)};\n{{{bundles['service-worker.js']}}}\n"
    files.add_wheel("", runtime.wheel())  # For pip. The page never asks for it.
    return files | {"service-worker.js": service_worker.encode(), "version.txt": version.encode(), ".nojekyll": b""}


def _parts(files: _Files, name: str, content: bytes) -> Iterator[dict[str, object]]:
    """Adds a large file in parts, for web/js/offline/parts.js."""
    for start in range(0, len(content), _PART_BYTES):
        yield files.described(files.add(f"parts/{name}", content[start : start + _PART_BYTES]))


def _page(files: _Files, built: dict[str, Any], site: object) -> str:
    """index.html, filled in. The files that only it refers to are added to `files`."""
    boot = built["bundles"]["boot.js"]
    head_start, *head_start_needs = built["scripts"][_HEAD_START]
    main, *main_needs = built["scripts"][_MAIN]
    needed = dict.fromkeys(head_start_needs + main_needs)
    # The styles go inside the page, which would be blank for as long as it waited for them.
    page = Template((WEB / "index.html").read_text("utf-8").replace(_STYLE_TAG, "<style>$style</style>")).substitute(
        policy=_POLICY.format(inline_script=f"'{_integrity(boot.encode())}'"),
        preloads="".join(f'<link rel="modulepreload" href="assets/{name}">' for name in needed),
        script=f"assets/{main}",
        style=built["bundles"]["style.css"],
        icon=files.add("icon.svg", (WEB / "icon.svg").read_bytes()),
        notices=files.add("notices.txt", notices(built["packages"])),
        site=f'<script type="application/json" id="site">{_json(site)}</script>',
    )
    return page.replace(_BOOT_TAG, f'<script>{boot}</script><script type="module" src="assets/{head_start}"></script>')


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=fields_of).replace("<", "\\u003c")


def _integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
