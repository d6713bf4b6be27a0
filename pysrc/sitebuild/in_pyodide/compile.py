"""Turns zips of Python source into one zip of bytecode, without docstrings."""

import io
import marshal
import zipfile
from importlib.util import MAGIC_NUMBER, source_hash

PYC_HEADER = 16
_UNCHECKED_HASH = (0b01).to_bytes(4, "little")  # PEP 552: no date inside, so every build gives the same bytes.


def pyc_of(source: bytes, path: str) -> bytes:
    code = compile(source, path, "exec", dont_inherit=True, optimize=2)
    return MAGIC_NUMBER + _UNCHECKED_HASH + source_hash(source) + marshal.dumps(code)


def main(*sources: str) -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as library:
        for source in map(zipfile.ZipFile, sources):
            # zipimport finds a package with no __init__.py only if its folder has an entry.
            folders = {name[: name.rindex("/") + 1] for name in source.namelist() if "/" in name}
            for folder in sorted(folders):
                library.writestr(zipfile.ZipInfo(folder), b"")
            for name in sorted(set(source.namelist()) - folders):
                content = source.read(name)
                if name.endswith(".py"):
                    name, content = f"{name}c", pyc_of(content, name)
                library.writestr(zipfile.ZipInfo(name), content)
    return buffer.getvalue()
