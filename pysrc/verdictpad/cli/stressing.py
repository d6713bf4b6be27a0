"""The commands that test a program: stress and run."""

import os
import signal
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

from verdictpad.checking.table import tally
from verdictpad.cli.checking import exit_code, print_columns, tests_named
from verdictpad.cli.console import progress, say, source_named, tell
from verdictpad.cli.problems import helper_commands, problem_named
from verdictpad.messages import InputError
from verdictpad.problems.of_puzzle import PuzzleProblem
from verdictpad.problems.problem import Problem, Role
from verdictpad.proving.explainer import Explainer
from verdictpad.reading.source import Progress, Source
from verdictpad.solution import Solution
from verdictpad.stress import TIME_LIMIT
from verdictpad.stress.finding import Finding
from verdictpad.stress.judge import Judge
from verdictpad.stress.making import maker_for
from verdictpad.stress.process import with_commands
from verdictpad.stress.running import Running, sample_tests, set_tests
from verdictpad.stress.search import Search
from verdictpad.stress.trial import Conditions, Trials
from verdictpad.wording import plural, visible

_LINES_SHOWN = 20
_SCRIPTS = (".py", ".js", ".java", ".rb")
_Wait = Callable[[Trials[Finding]], Finding]
"""Runs the trials as processes."""


def stress(arguments: Namespace) -> int:
    problem = problem_named(arguments)
    if arguments.generator is None:
        problem.require_format()
    with _judging(problem, arguments) as (judge, show, wait):
        search = Search(judge, show, arguments.budget)
        try:
            if arguments.start is None:
                maker = maker_for(
                    judge, arguments.seed, _sources(problem, arguments), is_endless=arguments.until_stopped
                )
                finding = wait(search.find(maker, is_endless=arguments.until_stopped))
            else:
                with source_named(arguments.start) as source:
                    finding = wait(search.shrink(source))
        except KeyboardInterrupt:
            if not search.so_far:
                raise
            finding = search.so_far
    _report(problem, finding)
    if finding.program != "yours":
        return 2
    if finding.shown:
        say("The failing input, on standard output:")
        sys.stdout.buffer.write(finding.shown.input.encode())
    return 0 if finding.result in ("pass", "layout", "unchecked") else 1


def run(arguments: Namespace) -> int:
    problem = problem_named(arguments)
    with ExitStack() as resources:
        name, tests, messages = "samples", sample_tests(problem), []
        if arguments.tests:
            name, test_set = resources.enter_context(tests_named(arguments.tests))
            tests, messages = set_tests(problem, test_set.tests), test_set.messages()
        elif not next(problem.sample_inputs(), None):
            raise InputError("this problem has no samples", hint="Name a folder, a zip or a JSON file of tests.")
        with _judging(problem, arguments) as (judge, show, wait):
            finding = wait(Running(judge, show).run(tests, as_table=True))
    if not (rows := finding.tests):
        _report(problem, finding)
        return 1 if finding.program == "yours" else 2
    times = ("" if row.seconds is None else f"{row.seconds:.2f} s" for row in rows)
    print_columns([(row.name, row.outcome, time, row.detail) for row, time in zip(rows, times, strict=True)])
    print(f"{visible(name)} — {tally([row.outcome for row in rows], len(rows))}", flush=True)
    if finding.result in ("bug", "unconfirmed"):
        if finding.shown and rows[0].outcome == "error":
            _quote(f"Its output on {rows[0].name}:", finding.shown.output)
        _quote(f"Its errors on {rows[0].name}:", finding.errors, from_end=True)
        for line in finding.unchecked:
            say(line)
    for message in messages:
        tell(message)
    return exit_code([row.outcome for row in rows], arguments.strict)


@contextmanager
def _judging(problem: Problem, arguments: Namespace) -> Iterator[tuple[Judge, Progress, _Wait]]:
    if not arguments.command:
        hint = f"Name it after --, as in: verdictpad {arguments.name} PUZZLE -- ./a.out"
        raise InputError("no program to test", hint=hint)
    for name in ("SIGTERM", "SIGHUP"):  # Leave by an exception, so that the running program is ended on the way.
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))
    commands: dict[Role, list[str]] = {"yours": arguments.command, **helper_commands(problem, arguments)}
    limit = arguments.time_limit or problem.settings.time_limit or TIME_LIMIT
    programs = {role: Conditions(limit if role == "yours" else max(limit, TIME_LIMIT)) for role in commands}
    with progress() as show:
        yield Judge(problem, programs), show, partial(with_commands, commands=commands)


def _sources(problem: Problem, arguments: Namespace) -> list[str]:
    """The statement, and the scripts that the commands name. A compiled program has no words to read."""
    words = [
        *arguments.command,
        *(word for command in helper_commands(problem, arguments).values() for word in command),
    ]
    scripts = (Path(word) for word in words if word.endswith(_SCRIPTS) and os.access(word, os.R_OK))
    return [problem.statement, *(path.read_text("utf-8", "replace") for path in scripts if path.is_file())]


def _report(problem: Problem, finding: Finding) -> None:
    shown = finding.shown
    say(finding.headline, *(part.text for part in (finding.doubt, shown and shown.difference) if part))
    for line in (*finding.lead, *finding.details, *finding.unchecked):
        say(line)
    if shown:
        if finding.program != "yours":
            _quote("The input:", shown.input)
        if shown.query and isinstance(problem, PuzzleProblem):
            proof = Explainer(Solution(problem.puzzle, Source.of(shown.input))).explain(shown.query)
            say("The right verdict of query {query} is “{verdict}”: {text}".format(**proof))
        elif shown.difference:
            _quote("The answer:", shown.expected or "")
        title = "The output:" if finding.program == "checker" else "Its output:"
        _quote(title, shown.output)
    _quote("Its errors:", finding.errors, from_end=True)


def _quote(title: str, text: str, *, from_end: bool = False) -> None:
    lines = text.splitlines()
    if len(lines) > _LINES_SHOWN:
        cut = f"({plural(len(lines) - _LINES_SHOWN, 'more line')})"
        lines = [cut, *lines[-_LINES_SHOWN:]] if from_end else [*lines[:_LINES_SHOWN], cut]
    if lines:
        say(title, *(f"  {visible(line.expandtabs(), 200)}" for line in lines))
