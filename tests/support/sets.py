"""Inputs and outputs of Smooth!, and ways to make sets of tests from them."""

import io
import warnings
import zipfile

INPUT, RIGHT, WRONG = "2\n6\n7\n", "VICTORY\nDEFEAT\n", "VICTORY\nVICTORY\n"
JSON_TESTS = [{"input": INPUT, "output": RIGHT}, {"input": INPUT, "output": WRONG}]


def zipped(files, method=zipfile.ZIP_DEFLATED):
    """`files` is a dict, or a list of pairs in which a name may come twice."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as archive, warnings.catch_warnings(action="ignore"):
        for name, content in files.items() if isinstance(files, dict) else files:
            archive.writestr(name, content)
    return buffer.getvalue()


def write_folder(folder, files):
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder
