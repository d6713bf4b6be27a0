"""Runs the visitor's program on some inputs, gets their answers, and compares the two."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from verdictpad.problems.answer import Answer, Match, OpenEndedAnswer
from verdictpad.problems.doubt import Doubt
from verdictpad.problems.problem import LARGEST_TEXT, Input, Problem, Role, Scale
from verdictpad.stress import helpers
from verdictpad.stress.finding import Shown
from verdictpad.stress.helpers import HelperError
from verdictpad.stress.reports import USE_STREAMS, at
from verdictpad.stress.trial import Conditions, JudgedRun, Run, Trial, Trials, run_of

_SPARE_OUTPUT = 1024**2
_MOST_GIVE_UPS = 2
"""The trusted program is not asked about an input once it has given up on this many that were no larger.

One is not enough, since a busy machine may have caused it.
"""
_LEAST_PATIENCE = 1.0
_PATIENCE_PER_CHARACTER = 5e-6
_STEADY_RERUNS = 3
_FAR_SLOWER = ("python-not-pypy", "slow-long-double")
_DISPUTED = Doubt(
    "accepted", "An accepted solution and the trusted program disagree on a new input, so either may be wrong there."
)
_ACCEPTED_IN_TIME = Doubt("accepted", "The jury accepted this program, so it may be slow only here or on this input.")
_ACCEPTED = Doubt("accepted", "The jury accepted this program, so the input may break a promise of the statement.")


class Judge:
    def __init__(self, problem: Problem, programs: Mapping[Role, Conditions], *, is_vetted: bool = False) -> None:
        """`programs` has only the roles that have a program. If `is_vetted`, they are known to pass the samples."""
        self.problem = problem
        self.programs = programs
        self.failed_a_sample = False
        self.has_lax_checker: bool | None = None
        """Whether the checker accepted an empty output for a sample; None until that has been tried."""
        self.first_give_up: tuple[Run, Input] | None = None
        self.trusted_crash: HelperError | None = None
        """Its first crash on an input that the search made, and that nothing else casts doubt on."""
        self.trusted_answers = 0
        self.has_trusted_printed = False
        self.is_probed = False
        """Whether the trusted program has been tried on small inputs, to see if it crashes."""
        self.unusable: dict[Role, str] = {}
        """Why a checker or a validator cannot be run here. The judging goes on without it."""
        self.is_trusted_disputed = False
        """Whether a program that a jury accepted has disagreed with the trusted one."""
        self._is_accepted = False
        self._given_up: list[Scale] = []
        """The scales of the inputs that the trusted program could not answer."""
        self._quickest_answer = math.inf
        self._harmless_lines: set[int | None] = set()
        """The lines at which the trusted program had a fault, such as an overflow, and was right all the same."""
        self._is_vetted = is_vetted
        self._failed_vetting: HelperError | None = None
        self._may_ignore_input = all(sample.answer is None for sample in problem.samples)
        """Whether it is still unknown that the trusted program reads its input. Passing a sample is good enough."""

    @property
    def time_limit(self) -> float:
        return self.programs["yours"].time_limit

    @property
    def has_only_class_tests(self) -> bool:
        """A link for a class has none of the coach's programs, so nothing can answer a new input or vouch for it."""
        return bool(self.problem.class_tests) and "trusted" not in self.programs

    def turn_to(self, conditions: Conditions, is_accepted: bool = False) -> None:
        """Goes on with another program in the visitor's place. What is known of the helper programs stays."""
        self._is_accepted = is_accepted
        self.programs, self.failed_a_sample = {**self.programs, "yours": conditions}, False

    def judge(
        self, inputs: Sequence[Input], seconds: float = 0, *, unbuffered: bool = False, compares: bool = True
    ) -> Trials[list[JudgedRun]]:
        """Judges the inputs in order. Those after a run that fails to finish are left out of the result."""
        known = [self._known_answer(each) if compares else None for each in inputs]
        asked = [i for i, each in enumerate(inputs) if compares and not known[i] and self._can_answer(each)]
        if asked or (any(known) and "checker" in self.programs):
            yield from self.vet()
        trials = [
            self._trial("yours", each.text, seconds or self.time_limit, _most_output(answer), unbuffered)
            for each, answer in zip(inputs, known, strict=True)
        ]
        runs = yield [*trials, *(self._trusted_trial(inputs[i]) for i in asked)]
        trusted_runs = dict(zip(asked, runs[len(inputs) :], strict=True))
        judged, answers = [], []
        for i, (each, run) in enumerate(zip(inputs, runs, strict=False)):
            if not run or (i in trusted_runs and not trusted_runs[i]):
                break
            if trusted := trusted_runs.get(i):
                yield from self._require_reading(trusted, each)
            answers.append(answer := self._answer_from(trusted, each) if trusted else known[i])
            is_void = bool(trusted and _has_crashed(trusted, each))
            run = self._with_excuse_for_speed(run)
            judged.append(JudgedRun(each, run, answer.text if answer else None, trusted=trusted, is_void=is_void))
        judged = list(map(self._with_jurys_word, (yield from self._compare_all(judged, answers))))
        self.failed_a_sample |= any(each.fault and self.problem.sample_like(each.input.text) for each in judged)
        return judged

    def _with_jurys_word(self, judged: JudgedRun) -> JudgedRun:
        """A jury vouches for its solutions only on its own tests, and a package's trusted program is one of them."""
        is_in_question = judged.fault and not judged.doubt and (self._is_accepted or self.is_trusted_disputed)
        if not is_in_question:
            return judged
        if judged.fault == "time-out" and self._is_accepted:
            return replace(judged, doubt=_ACCEPTED_IN_TIME)
        if self.problem.answer(judged.input):
            return judged
        if judged.fault == "wrong answer":
            self.is_trusted_disputed |= self._is_accepted and not judged.run.excuses
            return replace(judged, doubt=_DISPUTED) if self.is_trusted_disputed else judged
        return replace(judged, doubt=_ACCEPTED) if self._is_accepted else judged

    def _with_excuse_for_speed(self, run: Run) -> Run:
        """A jury's tests take a right program near its limit, so a time-out means nothing if it is far slower here."""
        if run.ending != "time-out" or not self.problem.settings.tests_are_valid:
            return run
        reasons = (each for each in self.programs["yours"].slowness if each.code in _FAR_SLOWER)
        return replace(run, excuses=(*run.excuses, *reasons))

    def _known_answer(self, input: Input) -> Answer | None:
        """Where a sample's end was guessed, the trusted program knows better."""
        answer = self.problem.answer(input)
        return None if isinstance(answer, OpenEndedAnswer) and "trusted" in self.programs else answer

    def validated(self, input: Input) -> Trials[Input]:
        """Asks the validator, if there is one. The input comes back known to be valid, or with its breach."""
        if "validator" not in self.programs or input.breach or self.problem.sample_like(input.text):
            return input
        if input.standing == "valid" and input.answer is not None and self.problem.settings.tests_are_valid:
            return input
        refusal = yield from self._ask_validator(input)
        if refusal:
            return replace(input, breach=refusal)
        return replace(input, standing="valid") if self.has_whole_validator else input

    @property
    def has_whole_validator(self) -> bool:
        """Whether an input that the validator accepts is surely valid."""
        return "validator" in self.programs and not self.problem.checks.lacks_a_validator

    def _ask_validator(self, input: Input) -> Trials[str]:
        return helpers.validators_refusal(self.programs["validator"], self.problem.settings.validator, input)

    def try_trusted(self, inputs: Sequence[Input]) -> Trials[None]:
        """Runs the trusted program alone, to learn whether it crashes on any of these."""
        runs = yield [self._trusted_trial(input) for input in inputs]
        for input, run in zip(inputs, runs, strict=True):
            if run:
                self._answer_from(run, input)

    def _compare_all(self, judged: list[JudgedRun], answers: list[Answer | None]) -> Trials[list[JudgedRun]]:
        due = {i: answer for i, answer in enumerate(answers) if answer and judged[i].run.ending == "finished"}
        matches = yield from self._compare([(judged[i].input, judged[i].run, answer) for i, answer in due.items()])
        for i, match in zip(due, matches, strict=True):
            judged[i] = replace(judged[i], match=match, doubt=self._doubt_about(match))
            if (trusted := judged[i].trusted) and match.result != "differ":
                self._harmless_lines.update(suspect.line for suspect in trusted.suspects)
        return judged

    def _doubt_about(self, match: Match) -> Doubt | None:
        if match.is_unsettled:
            return Doubt("sample end", "The output agrees with the sample's as far as the shorter of the two goes.")
        is_open = match.result == "differ" and not match.is_surely_wrong and "checker" not in self.programs
        if is_open and "checker" in self.unusable:
            return Doubt("several answers", self.unusable["checker"])
        if is_open and self.problem.settings.checker.is_kattis:
            return Doubt("several answers", "The format says how to call a checker, and there is none.")
        return self.problem.checks.several_answers if is_open else None

    def _compare(self, outputs: list[tuple[Input, Run, Answer]], is_printed: bool = True) -> Trials[list[Match]]:
        if "checker" not in self.programs or not outputs:
            return [answer.compare(run.output, is_printed=is_printed) for _, run, answer in outputs]
        shown = [Shown(input.text, answer.text, run.output, run.seconds) for input, run, answer in outputs]
        return (yield from helpers.checked(self.programs["checker"], self.problem.settings.checker, shown))

    def compare(self, input: Input, run: Run, answer: Answer, *, is_printed: bool = True) -> Trials[Match]:
        (match,) = yield from self._compare([(input, run, answer)], is_printed)
        return match

    def answer(self, input: Input) -> Trials[Answer | None]:
        """The right output, if it is known or the trusted program can give it."""
        yield from self.vet()
        if (known := self.problem.answer(input)) or "trusted" not in self.programs:
            return known
        trusted = yield from run_of(self._trusted_trial(input))
        yield from self._require_reading(trusted, input)
        return self._answer_from(trusted, input)

    def _require_reading(self, trusted: Run, input: Input) -> Trials[None]:
        """Raises `HelperError` if the trusted program ignores standard input, as one that uses `freopen` does."""
        if not (self._may_ignore_input and trusted.ending == "finished" and input.text.strip()):
            return
        self._may_ignore_input = False
        if not trusted.has_read and (yield from self._does_the_same_with_no_input("trusted", trusted)):
            shown = Shown(input.text, None, trusted.output, trusted.seconds)
            advice = "If its answer really is the same for every input, add a sample that shows so."
            raise HelperError("trusted", "does not seem to read its input", [USE_STREAMS, advice], trusted, shown)

    def _can_answer(self, input: Input) -> bool:
        return "trusted" in self.programs and not self.is_out_of_reach(input)

    def is_out_of_reach(self, input: Input) -> bool:
        """Whether the trusted program has given up on inputs that were no larger."""
        size, magnitude = input.scale or (-1, -1)
        return sum(scale[0] <= size and scale[1] <= magnitude for scale in self._given_up) >= _MOST_GIVE_UPS

    def _trusted_trial(self, input: Input) -> Trial:
        seconds = self.programs["trusted"].time_limit
        if input.scale:  # A search has plenty of other inputs, so it does not wait long for a brute force.
            patience = max(_LEAST_PATIENCE, 3 * self._quickest_answer) + _PATIENCE_PER_CHARACTER * len(input.text)
            seconds = min(seconds, patience)
        return self._trial("trusted", input.text, seconds, LARGEST_TEXT)

    def _trial(self, role: Role, text: str, seconds: float, most_output: int, unbuffered: bool = False) -> Trial:
        return Trial(role, text, seconds, most_output, unbuffered, named_files=not self.problem.has_solver)

    def _answer_from(self, trusted: Run, input: Input) -> Answer | None:
        if trusted.ending == "finished":
            self._quickest_answer = min(self._quickest_answer, trusted.seconds)
            self.trusted_answers += 1
            self.has_trusted_printed |= bool(trusted.output.strip())
            return Answer(trusted.output, self.problem.settings)
        if not _has_crashed(trusted, input):
            self.first_give_up = self.first_give_up or (trusted, input)
            self._given_up += [input.scale] if input.scale else []
            return None
        cause = "the format allows an input that the problem does not"
        advice = f"Either it has a bug, or {cause if self.problem.has_format else 'the input is not valid'}."
        shown = Shown(input.text, None, trusted.output, trusted.seconds)
        error = HelperError.of_run("trusted", trusted, input.origin or "this input", advice, shown=shown)
        if input.standing != "made" or trusted.ending != "crash" or not trusted.has_read:
            raise error
        # A crash on an input that is unlike the samples only bears out what the samples suggest.
        if not (self.trusted_crash or self.problem.doubt_about(input.text)):
            self.trusted_crash = error
        return None

    def vet(self) -> Trials[None]:
        """Tests the helper programs on the samples, once."""
        if self._failed_vetting:
            raise self._failed_vetting
        if not self._is_vetted:
            self._is_vetted = True
            try:
                while not (yield from self._passes_samples()):
                    pass
            except HelperError as error:
                self._failed_vetting = error
                raise

    def _passes_samples(self) -> Trials[bool]:
        """False if a helper program had to be dropped first."""
        try:
            yield from self._try_on_samples()
        except helpers.UnusableError as error:
            if error.ending == "uncompiled" and not self.problem.settings.tests_are_valid:
                raise  # The visitor can mend their own program. A jury's compiled on its judge.
            self.unusable[error.finding.program] = " ".join([error.finding.headline, *error.finding.lead[:-1]])
            self.programs = {role: each for role, each in self.programs.items() if role not in self.unusable}
            return False
        return True

    def _try_on_samples(self) -> Trials[None]:
        # A folder may hold a judge's large tests too, and a brute force is not asked beyond the first that defeats it.
        for sample in sorted(self.problem.samples[: self.problem.most_vetted], key=lambda sample: sample.size):
            input = self.problem.sample_input(sample)
            if "validator" in self.programs and (refusal := (yield from self._ask_validator(input))):
                raise helpers.refused_sample(self.problem.settings.validator, input, refusal)
            if sample.answer is None or not (answer := self.problem.answer(input)):
                continue
            yield from self.vet_checker(input, answer, f"rejects the answer of {input.origin}")
            if "checker" in self.programs and self.has_lax_checker is None and answer.text.strip():
                call = self.problem.settings.checker
                run = yield from run_of(
                    helpers.checker_trial(self.programs["checker"], call, input.text, "", answer.text)
                )
                self.has_lax_checker = helpers.checker_accepts(call, run)
            if "trusted" not in self.programs:
                continue
            run = yield from run_of(self._trusted_trial(input))
            if not self._answer_from(run, input):
                return
            match = yield from self.compare(input, run, answer)
            if match.result == "differ" and not self._doubt_about(match):
                if run.excuses:
                    raise HelperError.of_run("trusted", run, input.origin)
                advice = "Check that it, and the sample, are for this problem."
                advice += "" if "checker" in self.programs else f" {helpers.ADD_A_CHECKER}"
                shown = Shown(input.text, answer.text, run.output, run.seconds)
                raise helpers.rejected("trusted", f"fails {input.origin}", advice, run, shown, match)
            self._harmless_lines.update(suspect.line for suspect in run.suspects)

    def vet_checker(self, input: Input, answer: Answer, what: str) -> Trials[None]:
        if self.problem.settings.checker.is_kattis and input.answer is not None:
            return  # Such a test's answer is whatever the checker needs, which may not be an output.
        run = Run("finished", answer.text)
        if "checker" in self.programs and (match := (yield from self.compare(input, run, answer))).result == "differ":
            advice = "One of the two is wrong, or else the input is not one that the problem allows."
            raise helpers.rejected("checker", what, advice, run, Shown(input.text, None, answer.text, 0), match)

    def rule_out_helpers(self, judged: JudgedRun) -> Trials[None]:
        """Raises `HelperError` unless the answer that a program got wrong can be relied on."""
        if judged.fault != "wrong answer" or judged.answer is None or judged.input.breach:
            return
        input, answer = replace(judged.input, scale=None), Answer(judged.answer, self.problem.settings)
        whose = "the trusted program's output" if judged.trusted else "the test's own answer"
        yield from self.vet_checker(input, answer, f"rejects {whose}")
        if not (trusted := judged.trusted):
            return
        shown = Shown(input.text, None, trusted.output, trusted.seconds)
        if suspect := next((each for each in trusted.suspects if each.line not in self._harmless_lines), None):
            lead = [f"The two programs disagree, but the trusted one has a fault{at(suspect.line)}: {suspect}."]
            raise HelperError("trusted", "may be the wrong one", lead, replace(trusted, line=suspect.line), shown)
        if excuses := (*self.programs["trusted"].excuses, *trusted.excuses):
            lead = ["The two programs disagree.", *map(str, excuses)]
            raise HelperError("trusted", "may not run here as on a judge", lead, trusted, shown)
        for _ in range(_STEADY_RERUNS if trusted.seconds < _LEAST_PATIENCE else 1):
            again = yield from run_of(replace(self._trusted_trial(input), is_repeat=True))
            if not self._answer_from(again, input):
                return
            if (match := (yield from self.compare(input, again, answer))).result == "differ":
                shown = Shown(input.text, answer.text, again.output, again.seconds)
                advice = "It gave two different answers to this input."
                raise helpers.rejected("trusted", "is not steady", advice, again, shown, match)

    def require_a_sound_trusted_program(self) -> None:
        """For a search that found nothing. One that answered not even the smallest input is not merely slow."""
        if self.trusted_crash and not (self.problem.checks.promise and self.trusted_answers):
            raise self.trusted_crash
        if self.first_give_up and not self.trusted_answers:
            run, input = self.first_give_up
            shown = Shown(input.text, None, run.output, run.seconds)
            raise HelperError.of_run("trusted", run, "every input", "So nothing could be compared.", shown=shown)

    def never_started(self, run: Run) -> Trials[bool]:
        """Whether a failure of the visitor's program has nothing to do with the input."""
        if run.has_read:
            return False
        if run.missing_file or run.ending == "uncompiled":
            return True
        if run.ending in ("time-out", "runaway output") or (run.ending == "finished" and run.output):
            return False
        return (yield from self._does_the_same_with_no_input("yours", run))

    def _does_the_same_with_no_input(self, role: Role, run: Run) -> Trials[bool]:
        """Confirms that a run read nothing, since not every file system shows a read of /dev/stdin."""
        again = yield from run_of(self._trial(role, "", self.programs[role].time_limit, _SPARE_OUTPUT))
        return _gist(again) == _gist(run)


def _has_crashed(trusted: Run, input: Input) -> bool:
    """Whether the trusted program failed for another reason than the input's size."""
    return trusted.ending != "finished" and not (helpers.gave_up(trusted, input) or (input.breach and trusted.has_read))


def _most_output(answer: Answer | None) -> int:
    return _SPARE_OUTPUT + 4 * len(answer.text) if answer else LARGEST_TEXT


def _gist(run: Run) -> tuple[object, ...]:
    """How a run went, without the addresses and process ids, which differ each time."""
    cause = None if run.ending == "too deep" else run.cause
    return run.ending, cause, run.output, re.sub(r"0x\w+|\d+", "", run.errors)
