"""Ships in the page's start-up library, where Python runs it before anything else."""

import gc
import marshal
import os

gc.disable()  # Nothing made during start-up is garbage. verdictpad.page.start turns it on again.

# Fills __pycache__ for the wheel that micropip is about to install, so that its sources need no compiling.
# pathlib is not imported yet.
for path, bytecode in marshal.loads(globals()["__loader__"].get_data("pycache.marshal")).items():
    os.makedirs(os.path.dirname(path), exist_ok=True)  # noqa: PTH103, PTH120
    with open(path, "wb") as file:  # noqa: PTH123
        file.write(bytecode)
