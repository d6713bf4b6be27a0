"""The C and C++ compiler as the page fetches it: LLVM itself, and a sysroot of headers and libraries.

Both are gzipped here and unpacked in the browser, as not every host compresses what it serves.
"""

import gzip
import io
import re
import tarfile
import tempfile
from pathlib import Path

from sitebuild.tools import NODE_MODULES, ROOT, BuildError, cached, node

_PACKAGE = NODE_MODULES / "@yowasp" / "clang"
_LLVM = _PACKAGE / "gen" / "llvm.core.wasm"
_OURS = ROOT / "web" / "clang"
_SCRIPT = Path(__file__).with_name("precompile.mjs")

_UNUSED = re.compile(
    r"""
      share/ | .*\.(so|modulemap|imp)$ | lib/.*(profile|experimental)
    | include/c\+\+/v1/__cxx03/
    | include/(?!c\+\+/|wasm32-wasip1/|__std|__float|std|float\.h|inttypes\.h|iso646\.h|limits\.h)  # Other processors'.
    """,
    re.VERBOSE,
)
_EMPTY_HEADERS = (
    "setjmp.h",
    "immintrin.h",
    "x86intrin.h",
    "ext/pb_ds/tree_policy.hpp",
    "ext/pb_ds/hash_policy.hpp",
    "ext/rope",
)
"""Contest templates include these, mostly without using them."""
_STRING_CAPACITY = b"size_type __cap_ : sizeof(size_type) * CHAR_BIT - 1;\n    size_type __is_long_ : 1;"
_STRING_PADDING = b"_LIBCPP_NO_UNIQUE_ADDRESS __padding<(sizeof(_CharT) > 4 ? 3 * sizeof(_CharT) - 12 : 0)> __padding_;"
_BITSET_END = b"bool none() const _NOEXCEPT { return !any(); }\n"
_FIND_BITS = b"""
  size_t _Find_first() const { return _Find_next(-1); }
  size_t _Find_next(size_t __last) const {
    auto __begin = __base::__make_iter(0), __end = __base::__make_iter(_Size);
    return ++__last < _Size ? std::find(__base::__make_iter(__last), __end, true) - __begin : _Size;
  }
"""
_VECTOR_INDEX = b'_LIBCPP_ASSERT_VALID_ELEMENT_ACCESS(__n < size(), "vector[] index out of bounds");'
_NO_MEMORY = b'_LIBCPP_ASSERT_VALID_ELEMENT_ACCESS(__n < size() || !__n || __begin_, "[] used on an empty vector");'
_PATCHES = (
    # GCC's sort takes an operator< that is not const.
    ("usr/include/c++/v1/__algorithm/comp.h", b"(const _Tp& __lhs, const _Up& __rhs)", b"(_Tp&& __lhs, _Up&& __rhs)"),
    # This header is read again at each #include, even after `#define int long long`.
    ("usr/include/wasm32-wasip1/assert.h", b", int,", b", signed,"),
    # With 32-bit pointers, the two forms of a basic_string<long long> would keep their flag in different places.
    ("usr/include/c++/v1/string", _STRING_CAPACITY, _STRING_PADDING + _STRING_CAPACITY),
    # GCC's bitset can find its set bits.
    ("usr/include/c++/v1/bitset", _BITSET_END, _BITSET_END + _FIND_BITS),
    # A vector that never had an item has no memory, so a judge crashes at any index. `&v[0]` alone is harmless.
    ("usr/include/c++/v1/__vector/vector.h", _VECTOR_INDEX, _NO_MEMORY + _VECTOR_INDEX),
)
_CHANGED = b"// Changed by Verdictpad, to accept or report what GCC's library does on a contest judge.\n"


def compiler() -> Path:
    def make(folder: Path) -> None:
        print("Compressing the C++ compiler …", flush=True)
        (folder / "compiler.gz").write_bytes(gzip.compress(_LLVM.read_bytes(), mtime=0))

    return cached("compiler", [_PACKAGE / "package.json"], make) / "compiler.gz"


def sysroot() -> Path:
    ours = sorted(path for path in _OURS.rglob("*") if path.is_file() and path.parent.name != "licences")

    def make(folder: Path) -> None:
        print("Packing the C++ library …", flush=True)
        files = _package_files() | {f"judge/include/{name}": b"" for name in _EMPTY_HEADERS}
        files |= {f"judge/{path.relative_to(_OURS).as_posix()}": path.read_bytes() for path in ours}
        with tempfile.TemporaryDirectory() as scratch:
            (sources := Path(scratch, "sources.tar")).write_bytes(_tar(files))
            (made := Path(scratch, "made")).mkdir()
            node(_SCRIPT, _LLVM, sources, made)
            files |= {f"judge/{path.name}": path.read_bytes() for path in made.iterdir()}
        (folder / "sysroot.gz").write_bytes(gzip.compress(_tar(files), mtime=0))

    scripts = [
        Path(__file__),
        _SCRIPT,
        *(ROOT / "web/js/runners" / name for name in ("clang/toolchain.js", "clang/tar.js")),
    ]
    return cached("sysroot", [_PACKAGE / "package.json", *scripts, *ours], make) / "sysroot.gz"


def notices() -> list[tuple[str, str]]:
    """The package has no licence files, so those of its parts are kept in this repository."""
    paths = sorted((_OURS / "licences").iterdir())
    return [(f"@yowasp/clang: {path.stem}", path.read_text("utf-8")) for path in paths]


def _package_files() -> dict[str, bytes]:
    with tarfile.open(_PACKAGE / "gen" / "llvm-resources.tar") as archive:
        wanted = ((each.name, archive.extractfile(each)) for each in archive if not _UNUSED.match(each.name))
        files = {f"usr/{name}": file.read() for name, file in wanted if file}
    for name, old, new in _PATCHES:
        if old not in files[name]:
            raise BuildError(f"{name} in @yowasp/clang has changed, and its patch no longer applies")
        files[name] = _CHANGED + files[name].replace(old, new)
    return files


def _tar(files: dict[str, bytes]) -> bytes:
    with tarfile.open(fileobj=(buffer := io.BytesIO()), mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name, content in sorted(files.items()):
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return buffer.getvalue()
