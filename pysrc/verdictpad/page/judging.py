"""Requests for Run and Find my bug."""

from dataclasses import dataclass, replace

from verdictpad.page.files import PageFile
from verdictpad.page.sets import Files, choices, find_tests
from verdictpad.page.stepping import ProblemTexts, Programs, Step, Stepping, problem_from
from verdictpad.problems.problem import Input, Problem, whole_text
from verdictpad.reading.source import Source
from verdictpad.stress.making import maker_for
from verdictpad.stress.running import Given, Running, sample_tests, set_tests
from verdictpad.stress.search import Search


@dataclass(frozen=True)
class SearchOptions:
    seed: str
    own: list[str]
    """The visitor's inputs, to try first."""
    sources: list[str]
    """The statement and the programs, whose words and numbers are worth trying."""
    is_endless: bool = False


class Requests(Stepping):
    def run(
        self, problem: str | ProblemTexts, programs: Programs, input: PageFile | None, expected: PageFile | None
    ) -> Step:
        """A puzzle runs the input, or else its samples. Any other problem runs the input and all its tests."""
        judge = self._judge(problem_from(problem, needs_format=False), programs)
        tests, kept = sample_tests(judge.problem), judge.problem.kept
        text = whole_text(input.source()) if input else ""
        own = Given("Input", lambda: _own_input(judge.problem, text, expected))
        if isinstance(problem, str):
            tests = [own] if text.strip() else tests
        elif text.strip() or not (tests or kept):
            is_known = any(test.input.split() == text.split() for test in (*judge.problem.samples, *kept))
            tests = tests if is_known and not expected else [own, *tests]
        return self._start(Running(judge, self._show).run(tests, kept))

    def run_set(self, problem: str | ProblemTexts, programs: Programs, files: Files) -> Step:
        judge, test_set = self._judge(problem_from(problem, needs_format=False), programs), find_tests(files)
        keys = [key for key, (_, output) in enumerate(choices(test_set)) if not output]
        tests = set_tests(judge.problem, test_set.tests, keys)
        return self._start(Running(judge, self._show).run(tests, as_table=True))

    def find(self, problem: str | ProblemTexts, programs: Programs, options: SearchOptions) -> Step:
        judge, is_endless = self._judge(problem_from(problem), programs), options.is_endless
        maker = maker_for(judge, int(options.seed), options.sources, is_endless=is_endless)
        search = Search(judge, self._show)
        return self._start(search.find(maker, options.own, is_endless=is_endless), search)

    def shrink(self, problem: str | ProblemTexts, programs: Programs, input: PageFile) -> Step:
        search = Search(self._judge(problem_from(problem), programs), self._show)
        return self._start(search.shrink(input.source()), search)


def _own_input(problem: Problem, text: str, expected: PageFile | None) -> Input:
    """Whoever gives an input's answer vouches for the input too."""
    input = problem.read(Source.of(text))
    return (
        replace(input, answer=whole_text(expected.source()), standing="valid")
        if expected
        else replace(input, standing="given")
    )
