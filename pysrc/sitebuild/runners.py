"""The files that Run and "Find my bug" fetch when they need them."""

from pathlib import PurePosixPath

from sitebuild import clang, runtime
from sitebuild.tools import ROOT

_WORKERS = {
    "pythonWorker": "python/python-worker.js",
    "javascriptWorker": "javascript/javascript-worker.js",
    "wasmWorker": "clang/wasm-worker.js",
    "compilerWorker": "clang/compiler-worker.js",
}
WORKERS = tuple(f"js/runners/{path}" for path in _WORKERS.values())
"""Each is bundled alone."""


def kept_offline(bundles: dict[str, str]) -> dict[str, tuple[str, bytes]]:
    """By role, the name and content of each file that is cached soon after a first visit."""
    names = {role: PurePosixPath(path).name for role, path in _WORKERS.items()}
    return {
        "wholeLibrary": ("whole-library.bin", runtime.whole_library().read_bytes()),
        "sandboxFrame": ("sandbox.html", (ROOT / "web/sandbox.html").read_bytes()),
        **{role: (name, bundles[name].encode()) for role, name in names.items()},
    }


def on_demand() -> dict[str, tuple[str, bytes]]:
    """Likewise for those too large to fetch unasked. The page keeps each once it has been fetched."""
    # Not .gz, which some hosts would mark as compressed in transit, for the browser to unpack unasked.
    packages = {
        wheel.name.partition("-")[0].replace("ac_library_python", "atcoder"): wheel for wheel in runtime.judges_wheels()
    }
    return {
        **{name: (f"{name}.bin", wheel.read_bytes()) for name, wheel in packages.items()},
        "compiler": ("clang.bin", clang.compiler().read_bytes()),
        "sysroot": ("sysroot.bin", clang.sysroot().read_bytes()),
    }
