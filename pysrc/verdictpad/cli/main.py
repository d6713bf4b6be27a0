"""The commands and their arguments."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from importlib import import_module

from verdictpad import puzzles
from verdictpad.cli.console import say, suggest_puzzles, tell
from verdictpad.cli.streams import Guard, guarded_streams
from verdictpad.messages import InputError
from verdictpad.stress import BUDGET, TIME_LIMIT

_PATH = "the path of a problem's folder, format or package"
_HELPERS = {
    "trusted": "the command of a program that is known to be right, however slow",
    "checker": "the command of a checker, which gets the paths INPUT OUTPUT ANSWER",
    "generator": "the command of a generator, which gets a seed and prints an input",
    "validator": "the command of a validator, which reads an input and exits with 0 or 42 if it is valid",
}
_JUDGING = ("check", "stress", "run")
"""Their exit code is their result, so they run to the end even if nobody reads what they print."""


def _seconds(text: str) -> float:
    try:
        if float(text) > 0:
            return float(text)
    except ValueError:
        pass
    raise ArgumentTypeError(f"expected a positive number of seconds, found {text!r}")


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="verdictpad", description="Solve puzzles, check outputs, and prove each verdict.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    commands.add_parser("list", help="list the puzzles").set_defaults(module="solving", name="list_puzzles")

    def command(module: str, name: str, summary: str, *, seeded: bool = False) -> ArgumentParser:
        each = commands.add_parser(name, help=summary, description=summary)
        each.set_defaults(module=module, name=name, parser=each)
        each.add_argument("puzzle", metavar="PUZZLE", help=f"{', '.join(puzzles.names())}, or {_PATH}")
        if seeded:
            each.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
        return each

    solve = command("solving", "solve", "print exactly what the judge expects")
    check = command("checking", "check", "compare an output, or a set of tests, with the right verdicts")
    check.add_argument("input", metavar="INPUT", help="an input; or alone, a folder, zip or JSON file of tests")
    check.add_argument("output", metavar="OUTPUT", nargs="?", help="the output to check")
    explain = command("solving", "explain", "prove one verdict, or each")
    explain.add_argument("--query", type=int, metavar="K", help="only this query, counted from 1")
    explain.add_argument("--json", action="store_true", help="print one JSON object a line")
    validate = command("generating", "validate", "say whether a judge could give an input")
    for each in (solve, explain, validate):
        each.add_argument("input", metavar="FILE", nargs="?", default="-", help="default: standard input")

    generate = command("generating", "generate", "print one valid input", seeded=True)
    generate.add_argument("--kind", default="random", help="default: random")
    generate.add_argument("--list", action="store_true", help="list the kinds, and what each catches")
    pack = command("generating", "pack", "write an input and an answer of every kind into a zip", seeded=True)
    pack.add_argument("zip", metavar="OUT.zip")
    stress = command("stressing", "stress", "find the smallest input on which a program fails", seeded=True)
    stress.usage = "%(prog)s PUZZLE [--seed N] [--time-limit S] [--budget S] [OPTION...] -- COMMAND..."
    stress.add_argument("--budget", type=_seconds, default=BUDGET, metavar="S", help=f"default: {BUDGET:g} seconds")
    stress.add_argument("--until-stopped", action="store_true", help="search until there is a failure, or Ctrl+C")
    stress.add_argument("--from", dest="start", metavar="FILE", help="shrink this input, which is known to fail")
    run = command("stressing", "run", "run a program on a set of tests, or on the samples")
    run.usage = "%(prog)s PUZZLE [TESTS] [--time-limit S] [OPTION...] -- COMMAND..."
    run.add_argument("tests", metavar="TESTS", nargs="?", help="a folder, zip or JSON file; default: the samples")
    for each in (stress, run):
        limit = f"for one run; default: the format's, or {TIME_LIMIT:g} seconds"
        each.add_argument("--time-limit", type=_seconds, metavar="S", help=limit)
    for each in (check, run):
        each.add_argument("--strict", action="store_true", help="fail on a difference of layout too")
    takers = {
        "trusted": (solve, check, pack, stress, run),
        "checker": (check, stress, run),
        "generator": (stress,),
        "validator": (stress, run),
    }
    for role, meaning in _HELPERS.items():
        for each in takers[role]:
            each.add_argument(f"--{role}", metavar="CMD", help=meaning)
    summary = "draft a format from a problem's statement, or from its samples"
    draft = commands.add_parser("draft", help=summary, description=summary)
    draft.set_defaults(module="drafting", name="draft", parser=draft)
    draft.add_argument(
        "statement", metavar="STATEMENT", nargs="?", help="a text file or a package; default: standard input"
    )
    draft.add_argument("--sample", action="append", default=[], metavar="FILE", help="a sample input; may be repeated")
    return parser


def _parse(words: list[str]) -> Namespace:
    program: list[str] = []
    if words[:1] in (["stress"], ["run"]) and "--" in words:
        words, program = words[: words.index("--")], words[words.index("--") + 1 :]
    arguments, _ = _parser().parse_known_args(words)
    if "parser" in arguments:  # Only a command's own parser lets an option stand before an optional FILE.
        arguments = arguments.parser.parse_intermixed_args(words[1:])
    else:
        arguments = _parser().parse_args(words)
    arguments.command = program
    return arguments


def main(words: Sequence[str] | None = None) -> int:
    with guarded_streams() as output:
        code = _run(list(sys.argv[1:] if words is None else words), output)
        output.raises = False
        sys.stdout.flush()
        if output.fault and not output.reader_has_left:
            say(f"error: cannot write to standard output: {output.fault.strerror}")
            return code or 2
        return code


def _run(words: list[str], output: Guard) -> int:
    try:
        arguments = _parse(words)
        output.raises = arguments.name not in _JUDGING
        # Each command imports only its own module, to start quickly.
        return int(getattr(import_module(f"{__package__}.{arguments.module}"), arguments.name)(arguments))
    except InputError as error:
        for message in (*error.notes, error.message):
            tell(message)
        suggest_puzzles("This is a valid input", error.valid_for)
        return 2
    except OSError as fault:
        if fault is output.fault:
            return 0  # The command itself found nothing wrong, and `main` deals with the stream.
        say(f"error: {fault}")
        return 2
    except MemoryError:
        say("error: there is not enough memory for this")
        return 2
    except SystemExit as leaving:  # From argparse, whose text is still to be flushed.
        return int(leaving.code or 0)
    except KeyboardInterrupt:
        return 130
