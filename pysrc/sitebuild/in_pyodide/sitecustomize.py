"""Ships in the page's library, where Python runs it before anything else, to make start-up's imports cheap.

zipimport is written in Python, and opens, reads and unmarshals each module twice. Here they all come from one
table, which also holds the bytecode for the wheel's sources, so that they need not be compiled once installed.
"""

import gc
import marshal
import sys
from _frozen_importlib import ModuleSpec
from _frozen_importlib_external import SourceFileLoader
from _imp import source_hash

TYPE_CHECKING = False  # Importing it, or anything else, would go through zipimport.
if TYPE_CHECKING:
    from types import ModuleType

gc.disable()  # Nothing made during start-up is garbage. The worker turns it on again.

_modules: dict[str, tuple[bool, bytes]]
_compiled: dict[bytes, bytes]
_modules, _compiled = marshal.loads(globals()["__loader__"].get_data("modules.marshal"))


class _Table:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self, is_package=_modules[name][0]) if name in _modules else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: "ModuleType") -> None:
        module.__file__ = f"{module.__name__.replace('.', '/')}.py"
        exec(marshal.loads(_modules[module.__name__][1]), vars(module))


def _source_to_code(loader: SourceFileLoader, source: bytes, path: str) -> object:
    code = _compiled.get(source_hash(0, source))
    return marshal.loads(code) if code else compile(source, path, "exec", dont_inherit=True)


sys.meta_path.insert(-1, _Table())
SourceFileLoader.source_to_code = _source_to_code  # type: ignore[assignment]
