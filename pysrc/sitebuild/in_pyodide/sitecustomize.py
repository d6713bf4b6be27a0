"""Ships in the page's start-up library, where Python runs it before anything else. Each step only saves time."""

import gc
import marshal
import os
from zipimport import zipimporter

gc.disable()  # Nothing made during start-up is garbage. verdictpad.page.start turns it on again.


def _get_filename(self: zipimporter, fullname: str) -> str:
    """zipimport's own method loads all of a module's code just to name its file, which doubles each import's cost."""
    stem = f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}"
    return f"{stem}/__init__.pyc" if self.is_package(fullname) else f"{stem}.pyc"


zipimporter.get_filename = _get_filename  # type: ignore[method-assign]

# Fills __pycache__ for the wheel that micropip is about to install, so that its sources need no compiling.
# pathlib is not imported yet.
_pycache: dict[str, bytes] = marshal.loads(globals()["__loader__"].get_data("pycache.marshal"))
for folder in {os.path.dirname(path) for path in _pycache}:  # noqa: PTH120
    os.makedirs(folder, exist_ok=True)  # noqa: PTH103
for path, bytecode in _pycache.items():
    with open(path, "wb", buffering=0) as file:  # noqa: PTH123
        file.write(bytecode)
del _pycache
