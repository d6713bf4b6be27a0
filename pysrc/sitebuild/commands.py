"""The commands of build.py."""

import os
import sys
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path

from sitebuild.assemble import DIST, build_site
from sitebuild.browsers import CHROMIUM, FIREFOX, LEFT_OUT, WEBKIT_SETTING, Browser, obtain_webkit
from sitebuild.page_types import PAGE_TYPES, page_types
from sitebuild.server import Server
from sitebuild.tools import (
    NODE_MODULES,
    PYTHON,
    ROOT,
    BuildError,
    install_packages,
    install_python_packages,
    node,
    run,
    side_by_side,
)

_USUAL_PORT = 8000
_LEFT_TO_SLOW = (
    "Left out: Firefox, WebKit, long sweeps, mutants, native compilers, and all that needs a second build. "
    "`python build.py test --slow` runs those."
)


def _site() -> None:
    build_site()
    print(f"Wrote {DIST}")


def _serve(port: int | None) -> None:
    build_site()
    try:
        server = Server(DIST, _USUAL_PORT if port is None else port, max_age=0)
    except OSError as fault:
        if port is not None:
            raise BuildError(f"cannot serve on port {port}: {fault.strerror}") from fault
        server = Server(DIST, max_age=0)
    print(f"Verdictpad is at {server.url} (Ctrl+C stops it)", flush=True)
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()


def _prepare(*browsers: Browser) -> dict[str, str]:
    """Builds the site and gets the browsers; returns the environment that tells the tests of them."""
    install_packages("build")
    side_by_side(build_site, lambda: install_python_packages("test"))  # These only add to the build's packages.
    return {browser.setting: browser.obtain() for browser in browsers} | {"PYTHONPATH": str(ROOT / "pysrc")}


def _test(arguments: list[str], *, quick: bool, slow: bool) -> None:
    pytest = ["-m", "pytest", "--numprocesses=2", *arguments]
    if quick:
        install_packages("test")
        run(PYTHON, *pytest, "-o", "testpaths=tests/unit")
    elif slow:
        if os.environ.get(WEBKIT_SETTING) == LEFT_OUT:
            print(f"The WebKit tests are left out, as {WEBKIT_SETTING} asks.", flush=True)
            pytest.append("--ignore=tests/webkit")
        else:
            obtain_webkit()
        run(PYTHON, *pytest, "-m", "slow", env=_prepare(CHROMIUM, FIREFOX))
    elif any(Path(each.partition("::")[0]).exists() for each in arguments):  # Tests that are named run, slow or not.
        run(PYTHON, *pytest, env=_prepare(CHROMIUM))
    else:
        run(PYTHON, *pytest, "-m", "not slow", env=_prepare(CHROMIUM))
        print(_LEFT_TO_SLOW)


def _types() -> None:
    PAGE_TYPES.write_text(page_types(), "utf-8", newline="\n")


def _bench(arguments: list[str]) -> None:
    run(PYTHON, "-m", "tests.bench", *arguments, env=_prepare(CHROMIUM))


def _lint() -> None:
    install_packages("test")
    # A problem's folder holds plain contest scripts, whose style must not hold up a fork's deploy.
    formats = ROOT.glob("pysrc/verdictpad/puzzles/*/format.txt")
    skipped = [f"--exclude={path.parent.relative_to(ROOT).as_posix()}/" for path in formats]
    for linter in (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"]):
        run(PYTHON, "-m", *linter, *skipped)
    node(NODE_MODULES / "@biomejs/biome/bin/biome", "ci", "--error-on-warnings")
    for project in ("tsconfig.json", "tsconfig.workers.json"):
        node(NODE_MODULES / "typescript/bin/tsc", "--project", project)


def main() -> int:
    parser = ArgumentParser(prog="python build.py")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("serve", help="build the site and serve it on loopback").add_argument("--port", type=int)
    commands.add_parser("site", help="build the site into dist/")
    test = commands.add_parser("test", help="run the tests that need only Chromium; further arguments go to pytest")
    part = test.add_mutually_exclusive_group()
    part.add_argument("--slow", action="store_true", help="the rest: other browsers, sweeps and native compilers")
    part.add_argument("--quick", action="store_true", help="only the tests that need no browser and no built site")
    commands.add_parser("types", help="write the page's types again, after a change to a request or a reply")
    commands.add_parser("bench", help="measure speed and memory; name parts to run only those")
    commands.add_parser("lint", help="run the linters and type checkers")
    arguments, rest = parser.parse_known_args()
    try:
        match arguments.command, rest:
            case "serve", []:
                _serve(arguments.port)
            case "site", []:
                _site()
            case "lint", []:
                _lint()
            case "test", _:
                _test(rest, quick=arguments.quick, slow=arguments.slow)
            case "types", []:
                _types()
            case "bench", _:
                _bench(rest)
            case _:
                parser.error(f"unrecognized arguments: {' '.join(rest)}")
    except BuildError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return 0
