"""A small problem, and a way to judge programs on it without starting a process."""

from verdictpad.problems import ladder
from verdictpad.problems.of_format import FormatProblem
from verdictpad.problems.problem import Sample
from verdictpad.stress.facts import fact
from verdictpad.stress.judge import Judge
from verdictpad.stress.making import maker_for
from verdictpad.stress.search import Search
from verdictpad.stress.trial import Conditions, Run, drive

FORMAT = "n\na[n]\n1 <= n <= 2000\n|a| <= 10^9\n"
SAMPLE = Sample("1", "3\n1 5 2\n", "5\n")
SOLVER = "input()\nprint(max(map(int, input().split())))\n"


def largest(numbers):
    return max(numbers)


def exiting(code, output="", errors=""):
    return Run("crash", output, errors, fact("exit-code", code))


def judged(start, problem=None, log=None, **programs):
    """The finding of `start(judge)`. A program is a function that gives a `Run`, or else what to print.

    Yours and the trusted one get the numbers after the count, a generator its seed, and a checker its three texts.
    """

    def run_one(trial):
        if log is not None:
            log.append(trial)
        if trial.program == "checker":
            result = programs["checker"](*(trial.files[name] for name in trial.arguments))
        elif trial.program == "generator":
            result = programs["generator"](int(trial.arguments[0]))
        else:
            result = programs[trial.program](list(map(int, trial.input.split()[1:])))
        return result if isinstance(result, Run) else Run("finished", f"{result}\n")

    judge = Judge(problem or FormatProblem(FORMAT, [SAMPLE]), dict.fromkeys(programs, Conditions(5)))
    return drive(start(judge), run_one)


def searching(own=(), budget=600, seed=0, **options):
    """What `judged` takes to start a search."""
    return lambda judge: Search(judge, lambda *_: None, budget).find(maker_for(judge, seed, **options), own, **options)


def short_ladder(monkeypatch, sizes=None):
    """A few inputs of each size, or one of each of these."""
    rungs = [(size, tuple(min(n, 3) for n in numbers)) for size, numbers in ladder._LADDER]
    monkeypatch.setattr(ladder, "_LADDER", [(size, (0, 1, 0)) for size in sizes] if sizes else rungs)


def said(finding):
    return " ".join([finding.headline, *finding.lead, *finding.details, *finding.unchecked])


def write_folder(folder, files=()):
    folder.mkdir(parents=True)
    standard = {"format.txt": FORMAT, "1.in": SAMPLE.input, "1.ans": SAMPLE.answer, "solver.py": SOLVER}
    for name, text in (standard | dict(files)).items():
        if text is not None:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(text.encode() if isinstance(text, str) else text)
    return folder
