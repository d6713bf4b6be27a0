"""Finding the tests in a folder, a zip, a JSON file or some loose files, and accounting for every other file."""

from collections import Counter
from collections.abc import Iterable
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import cache

from verdictpad.checking import files, names
from verdictpad.checking.contents import Classifier, Look
from verdictpad.checking.files import File, Files, Test
from verdictpad.checking.json_tests import JsonTests
from verdictpad.checking.pairing import Pairing, pair
from verdictpad.messages import InputError, Message
from verdictpad.puzzle import Puzzle
from verdictpad.reading.pieces import Text
from verdictpad.reading.source import Source
from verdictpad.wording import listed, visible

LONGEST_NAME = 200
_MOST_NAMES_LISTED = 100
_HOW_TO_NAME = "Name an input and its output alike, as in 1.in and 1.out, in1.txt and ans1.txt, or in/1 and out/1."


@dataclass(frozen=True)
class TestSet:
    tests: list[Test] = field(default_factory=list)
    """An output that could not be paired is listed as a failed test, so that the set does not pass."""
    unused: list[str] = field(default_factory=list)
    """All other files, and the folders that were skipped."""
    warnings: list[Message] = field(default_factory=list)

    def messages(self) -> list[Message]:
        return self.warnings + ([Message("note", f"left unused: {_listed(self.unused)}")] if self.unused else [])


def is_test_set(source: Source, name: str) -> bool:
    """Whether the file is a zip or JSON. An input may start with a bracket too, so JSON needs a quoted key."""
    head = "".join(Text(source).read(1000).split())
    return files.is_zip(source) or names.is_json(name) or head.startswith(('{"', '[{"'))


def tests_in_file(source: Source, name: str, puzzles: Iterable[Puzzle]) -> TestSet:
    """The tests of a zip or a JSON file, which must stay open while they are checked."""
    if files.is_zip(source):
        return tests_in(files.in_zip(source), puzzles)
    return _not_empty(TestSet(JsonTests(Classifier(puzzles)).in_lone_file(File(name, lambda: nullcontext(source)))))


def tests_in(found: Files, puzzles: Iterable[Puzzle]) -> TestSet:
    """A file that starts with verdicts of any of the `puzzles` is an output, whatever its name."""
    paths, skipped = _sort_out(found)
    classifier = Classifier(puzzles)
    in_json = _in_json_files({path: found[path] for path in paths if names.is_json(path)}, classifier)
    paired = _in_plain_files({path: found[path] for path in paths if not names.is_json(path)}, classifier)
    tests = sorted(in_json.tests + paired.tests, key=lambda test: names.natural_order(test.name))
    unused = sorted([*skipped, *in_json.unused, *paired.unused], key=names.natural_order)
    return _not_empty(TestSet(tests, unused, paired.warnings))


def _in_json_files(found: Files, classifier: Classifier) -> TestSet:
    json_tests, test_set = JsonTests(classifier), TestSet()
    for path, open_file in found.items():
        if tests := json_tests.in_set(File(path, open_file)):
            test_set.tests.extend(tests)
        else:
            test_set.unused.append(path)
    return test_set


def _in_plain_files(found: Files, classifier: Classifier) -> TestSet:
    seen = cache(lambda path: classifier.look_of(found[path]))

    def look(path: str) -> Look:
        return "other" if isinstance(appearance := seen(path), InputError) else appearance

    pairing = pair(found, look)
    test_set = TestSet(_paired_tests(pairing, found))
    for example, lacking in pairing.gaps():
        text = f"other tests have an output like {_listed([example.path])}, but there is none for"
        test_set.warnings.append(Message("warning", f"{text} {_listed([name.path for name in lacking])}"))
    used = {name.path for name in pairing.files()}
    doubtful = _doubtful_outputs(pairing)
    unpaired = InputError("this output was not checked, as no single input has a matching name", hint=_HOW_TO_NAME)
    for path in (path for path in found if path not in used):
        if isinstance(error := seen(path), InputError):
            test_set.tests.append(Test.failed(path, error))
        elif path in doubtful:
            test_set.tests.append(Test.failed(path, unpaired))
        else:
            test_set.unused.append(path)
    return test_set


def _doubtful_outputs(pairing: Pairing) -> set[str]:
    """The unpaired outputs that may belong to a test in this set. The others are left over from deleted tests."""
    words = {word for name in pairing.tests for word in name.key}
    lacks_an_output = not all(pairing.tests.values())
    return {name.path for name in pairing.orphans if lacks_an_output or not name.key or words.intersection(name.key)}


def _sort_out(found: Files) -> tuple[list[str], set[str]]:
    """The paths that may belong to tests, and the files and folders that are skipped. Litter is in neither."""
    kept, skipped = [], set()
    for path in sorted(found, key=names.natural_order):
        *folders, name = parts = path.split("/")
        if any(map(names.is_litter, parts)):
            continue
        depth = next((depth for depth, folder in enumerate(folders, 1) if names.holds_no_tests(folder)), 0)
        if depth:
            skipped.add("/".join(folders[:depth]) + "/")
        elif not name or names.is_hidden_or_backup(name):
            skipped.add(path)
        else:
            kept.append(path)
    return kept, skipped


def _paired_tests(pairing: Pairing, found: Files) -> list[Test]:
    """A test is named after its input, without the suffix unless another input differs only by that."""
    short = {name: name.path[: -len(name.suffix) - 1] if name.suffix else name.path for name in pairing.tests}
    uses = Counter(short.values())
    return [
        Test(
            short[input] if uses[short[input]] == 1 else input.path,
            File(input.path, found[input.path]),
            [File(output.path, found[output.path]) for output in outputs],
        )
        for input, outputs in pairing.tests.items()
    ]


def _not_empty(test_set: TestSet) -> TestSet:
    if not test_set.tests:
        error = InputError("found no tests", hint=f"{_HOW_TO_NAME} JSON must be a list of {{input, output}}.")
        error.notes = test_set.messages()
        raise error
    return test_set


def _listed(paths: list[str]) -> str:
    shown = [visible(path, LONGEST_NAME) for path in paths[:_MOST_NAMES_LISTED]]
    more = len(paths) - len(shown)
    return listed([*shown, f"{more:,} more"] if more else shown)
