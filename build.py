"""python build.py serve | site | test | bench. Needs only Python 3.11+ and Node 20+; see docs/development.md."""

import sys
from pathlib import Path

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Verdictpad needs Python 3.11 or later.")
    sys.path.insert(0, str(Path(__file__).resolve().parent / "pysrc"))
    from sitebuild.commands import main

    sys.exit(main())
