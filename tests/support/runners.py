"""Runs programs through the page's own runners, under Node."""

import json
import re
import subprocess
from contextlib import contextmanager, nullcontext
from unittest import mock

from sitebuild import clang, runtime
from sitebuild.in_pyodide.rehearsal import Page
from sitebuild.tools import ROOT
from verdictpad.problems import of_puzzle
from verdictpad.problems.problem import Problem
from verdictpad.stress.facts import Fact

_PATIENCE = 60
"""Seconds for a run, so that a busy machine changes no result."""
_TRIAL = {"seconds": _PATIENCE, "mostOutput": 2**20, "arguments": [], "files": {}}
OPTIMISE_LESS = "--wasm-tiering-budget=200000000"
"""A flag of V8: only the hottest functions of Clang and Python repay their optimisation in a run of the tests."""


def _shortened(example):
    """A right program shows as much in a few rounds as in all. A failure is shrunk only if the example says to what."""
    if example.result == "pass":
        return mock.patch.object(of_puzzle, "_ROUNDS", 3)
    return (
        mock.patch.object(of_puzzle.PuzzleProblem, "shrink", Problem.shrink) if example.input is None else nullcontext()
    )


class Runners:
    """One sandbox for each language serves every program, as in the page, so what one leaves behind can show."""

    def __init__(self, node):
        self._node = node

    def _ask(self, language, program, trial=None, libraries=None):
        request = {"language": language, "program": program, "libraries": libraries or {}, "trial": trial}
        print(json.dumps(request), file=self._node.stdin, flush=True)
        return json.loads(self._node.stdout.readline())

    def run(self, language, program, input="", libraries=None, **trial):
        """The Run, with its ending, its cause in words and its errors together as `told`."""
        reply = self._ask(language, program, _TRIAL | {"input": input} | trial, libraries)
        run, conditions = reply["run"], reply["conditions"]
        told = f"{run['ending']} {Fact(**run['cause']) if run['cause'] else ''} {run['errors']}"
        return run | {
            "told": told,
            "notes": conditions["notes"] + run["notes"],
            "slowness": conditions["slowness"],
            "excuses": conditions["excuses"] + run["excuses"],
        }

    def check(self, language, example):
        """Searches as the page does, and holds the finding to the example."""
        with _shortened(example):
            finding = self._find_bug(language, example.puzzle, example.program)
        shown = finding["shown"] or {"input": "", "difference": None}
        difference = [shown["difference"]["text"]] if shown["difference"] else []
        report = "\n".join([finding["headline"], *finding["lead"], *difference, finding["errors"], *finding["details"]])
        assert finding["result"] == example.result, report
        assert re.search(example.says, report, re.DOTALL), report
        if example.input is not None or example.result == "unstarted":
            assert shown["input"].split() == (example.input or "").split(), report
        assert example.output in shown.get("output", ""), report

    def _find_bug(self, language, puzzle, program):
        page = Page()
        conditions = self._ask(language, program)["conditions"] | {"timeLimit": _PATIENCE}
        step = page.ask("judging.find", puzzle, {"yours": conditions}, {"seed": "0", "own": [], "sources": []})
        while not step["finding"]:
            runs = [None] * len(step["trials"])
            for index, trial in enumerate(step["trials"]):
                runs[index] = self._ask(language, program, trial)["run"]
                if runs[index]["ending"] != "finished":
                    break
            step = page.ask("judging.resume", runs)
        return step["finding"]


@contextmanager
def under_node():
    files = (runtime.whole_library(), clang.compiler(), clang.sysroot(), *sorted(runtime.judges_wheels()))
    command = ["node", OPTIMISE_LESS, ROOT / "tests/support/runners.mjs", *files]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as node:
        yield Runners(node)
