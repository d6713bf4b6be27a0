"""The files that "Find my bug" fetches when it needs them."""

from sitebuild import runtime
from sitebuild.tools import ROOT

WORKERS = ("js/runners/sandbox-worker.js",)
"""Each is bundled alone."""


def kept_offline(bundles: dict[str, str]) -> dict[str, tuple[str, bytes]]:
    """By role, the name and content of each file that is cached soon after a first visit."""
    return {
        "wholeLibrary": ("whole-library.bin", runtime.whole_library().read_bytes()),
        "sandboxFrame": ("sandbox.html", (ROOT / "web/sandbox.html").read_bytes()),
        "sandboxWorker": ("sandbox-worker.js", bundles["sandbox-worker.js"].encode()),
    }


def on_demand() -> dict[str, tuple[str, bytes]]:
    """Likewise for those too large to fetch unasked. The service worker keeps each once it has been fetched."""
    return {}


def notices() -> list[tuple[str, str]]:
    """The title and text of each licence that these files bring with them."""
    return []
