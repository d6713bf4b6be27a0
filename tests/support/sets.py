"""The makings of sets of tests for Smooth!."""

import io
import zipfile

INPUT, RIGHT, WRONG = "2\n6\n7\n", "VICTORY\nDEFEAT\n", "VICTORY\nVICTORY\n"
JSON_TESTS = [{"input": INPUT, "output": RIGHT}, {"input": INPUT, "output": WRONG}]


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()
