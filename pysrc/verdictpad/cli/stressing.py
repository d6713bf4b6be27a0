"""The command that tests a program: stress."""

import signal
import sys
from argparse import Namespace

from verdictpad import puzzles
from verdictpad.cli.console import progress, say
from verdictpad.messages import InputError
from verdictpad.proving.explainer import Explainer
from verdictpad.stress.findings import Finding
from verdictpad.stress.process import run_command
from verdictpad.stress.search import Search
from verdictpad.stress.trial import Conditions, JudgedRun, Run
from verdictpad.wording import visible

_LINES_SHOWN = 20


def stress(arguments: Namespace) -> int:
    if not arguments.command:
        raise InputError("no program to test", hint="Name it after --, as in: verdictpad stress PUZZLE -- ./a.out")
    for name in ("SIGTERM", "SIGHUP"):  # Leave by an exception, so that the running program is ended on the way.
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))
    finding = _search(arguments)
    say(finding.headline, *finding.lead, *finding.details)
    if failure := finding.failure:
        judged = JudgedRun.of(puzzles.named(arguments.puzzle), failure.input, Run("finished", failure.output))
        if failure.needs_proof and (query := judged.wrong_query):
            proof = Explainer(judged.solution).explain(query)
            say("The right verdict of query {query} is “{verdict}”: {text}".format(**proof))
        _quote("Its output:", failure.output.splitlines()[:_LINES_SHOWN])
    _quote("Its errors:", finding.errors.splitlines()[-_LINES_SHOWN:])
    if failure:
        say("The failing input, on standard output:")
        sys.stdout.buffer.write(failure.input.encode())
    return 0 if finding.result in ("pass", "layout") else 1


def _search(arguments: Namespace) -> Finding:
    conditions = Conditions(arguments.time_limit)
    trials = Search(puzzles.named(arguments.puzzle), conditions, arguments.seed, arguments.budget).trials()
    with progress() as show:
        try:
            trial = next(trials)
            while True:
                show(trial.status, trial.progress)
                trial = trials.send(run_command(arguments.command, trial))
        except StopIteration as end:
            finding: Finding = end.value
            return finding


def _quote(title: str, lines: list[str]) -> None:
    if lines:
        say(title, *(f"  {visible(line.expandtabs(), 200)}" for line in lines))
