"""The command that tests a program: stress."""

import signal
import sys
from argparse import Namespace

from verdictpad import puzzles
from verdictpad.cli.console import progress, say
from verdictpad.messages import InputError
from verdictpad.proving.explainer import Explainer
from verdictpad.stress.process import run_command
from verdictpad.stress.search import Finding, Search
from verdictpad.stress.trial import Ruling
from verdictpad.wording import visible

_LINES_SHOWN = 20


def stress(arguments: Namespace) -> int:
    if not arguments.command:
        raise InputError("no program to test", hint="Name it after --, as in: verdictpad stress PUZZLE -- ./a.out")
    for name in ("SIGTERM", "SIGHUP"):  # Leave by an exception, so that the running program is ended on the way.
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))
    finding = _search(arguments)
    say(finding.headline, *finding.details)
    if not finding.failure:
        return 0
    _show_failure(finding.failure)
    sys.stdout.buffer.write(finding.failure.input)
    return 1


def _search(arguments: Namespace) -> Finding:
    trials = Search(puzzles.named(arguments.puzzle), arguments.seed, arguments.time_limit, arguments.budget).trials()
    with progress() as show:
        try:
            trial = next(trials)
            while True:
                show(trial.status, trial.progress)
                trial = trials.send(run_command(arguments.command, trial))
        except StopIteration as end:
            finding: Finding = end.value
            return finding


def _show_failure(failure: Ruling) -> None:
    if number := failure.comparison.next_difference():
        say(
            "The right verdict of query {query} is “{verdict}”: {text}".format(
                **Explainer(failure.solution).explain(number)
            )
        )
    printed = failure.run.output.decode(errors="replace").splitlines()[:_LINES_SHOWN]
    for title, lines in (("Its output:", printed), ("Its errors:", failure.run.errors.splitlines()[-_LINES_SHOWN:])):
        if lines:
            say(title, *(f"  {visible(line.expandtabs(), 200)}" for line in lines))
    say("The failing input, on standard output:")
