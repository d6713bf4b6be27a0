"""Which files are inputs, and which outputs go with each.

A file's role comes from its suffix, else from the words of its name or folder, else from its content. Each output then
goes to the input whose name is most like its own, so a test can have several. A tie is never guessed at.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from verdictpad.checking.contents import Look
from verdictpad.checking.names import Name, Role, Words

_MOST_CANDIDATES = 200
"""An output that could go with more inputs than this is a tie. That keeps the time linear."""


@dataclass(frozen=True)
class Pairing:
    tests: dict[Name, list[Name]]
    """Each input, with its outputs."""
    orphans: list[Name]
    """Outputs that go with no input, or equally well with several."""


def pair(paths: Iterable[str], look: Callable[[str], Look]) -> Pairing:
    names = [Name.of(path) for path in paths]
    roles = _roles(names, look)
    inputs = _Inputs(name for name in names if roles[name] == "input")
    unknown = [name for name in names if not roles[name]]
    # A file with a plain name and an untidy content is an input only if an output has no other.
    reserves = _Inputs(name for name in unknown if name.is_text and look(name.path) != "program")
    tests: dict[Name, list[Name]] = defaultdict(list)
    unpaired = []
    for output in (name for name in names if roles[name] == "output"):
        if found := inputs.named_like(output) or reserves.beside(output) or inputs.only_one_beside(output):
            tests[found].append(output)
        elif output.suffix_role or look(output.path) == "verdicts":
            unpaired.append(output)
    orphans, answered = [], set(tests)
    for output in unpaired:
        if found := inputs.numbered_like(output, answered):
            tests[found].append(output)
        else:
            orphans.append(output)
    # Where only content shows that mine/1.txt is an output, an empty or garbled mine/2.txt is one too.
    company = {(name.folder, name.suffix) for name in names if roles[name] == "output"}
    for name in unknown:
        if (name.folder, name.suffix) not in company or name in tests or look(name.path) == "program":
            continue
        if name.key and (found := inputs.named_like(name) or inputs.numbered_like(name, answered)):
            tests[found].append(name)
    for name in inputs.names:
        is_named_as_a_test = name.suffix_role or name.stem_role or name.stem.isdigit()
        if name.is_plainly_input or (is_named_as_a_test and look(name.path) == "numbers"):
            tests.setdefault(name, [])
    if not tests:  # With no other clue, any file of numbers is a test.
        tests = {name: [] for name in inputs.names if look(name.path) == "numbers"}
    return Pairing(dict(tests), orphans)


def _roles(names: list[Name], look: Callable[[str], Look]) -> dict[Name, Role | None]:
    by_look: dict[Look, Role] = {"numbers": "input", "verdicts": "output"}
    stems = {(name.place, name.stem, name.folder_role) for name in names}

    def has_twin(name: Name, folder_role: Role) -> bool:
        return (name.place, name.stem, folder_role) in stems

    def role(name: Name) -> Role | None:
        if name.suffix_role == "input" and name.folder_role == "output" and look(name.path) != "numbers":
            # As left by `./a.out < in/$f > out/$f`.
            return "output" if has_twin(name, "input") or look(name.path) == "verdicts" else "input"
        if name.suffix_role:
            return name.suffix_role
        if not name.is_text:
            return by_look.get(look(name.path))
        if name.stem_role and name.folder_role and name.stem_role != name.folder_role:
            # in/out-of-range.txt is an input if out/ has its twin; in/output1.txt has none.
            return name.folder_role if has_twin(name, name.stem_role) else by_look.get(look(name.path), name.stem_role)
        return name.stem_role or name.folder_role or by_look.get(look(name.path))

    roles = {name: role(name) for name in names}
    return {name: None if role == "output" and look(name.path) == "program" else role for name, role in roles.items()}


class _Inputs:
    def __init__(self, names: Iterable[Name]) -> None:
        self.names = list(names)
        self._by_key: dict[Words, list[Name]] = defaultdict(list)
        self._by_place: dict[Words, list[Name]] = defaultdict(list)
        self._by_place_and_key: dict[tuple[Words, Words], list[Name]] = defaultdict(list)
        self._by_place_and_numbers: dict[tuple[Words, Words], list[Name]] = defaultdict(list)
        for name in self.names:
            self._by_key[name.key].append(name)
            self._by_place[name.place].append(name)
            self._by_place_and_key[name.place, name.key].append(name)
            self._by_place_and_numbers[name.place, _numbers(name.key)].append(name)
        self._places_of_tests = {name.place for name in self.names if name.key}

    def named_like(self, output: Name) -> Name | None:
        """In the output's own place, if that has tests. Only a folder of outputs alone looks further."""
        if output.place in self._places_of_tests:
            return self.beside(output)
        return self.beside(output) or self._best(output, lambda key: self._by_key[key])

    def beside(self, output: Name) -> Name | None:
        return self._best(output, lambda key: self._by_place_and_key[output.place, key])

    def numbered_like(self, output: Name, answered: set[Name]) -> Name | None:
        """The last clue: fast1.out goes with 1.in, and a1.txt with q1.txt unless that has an output named like it."""
        numbers = _numbers(output.key)
        match self._by_place_and_numbers[output.place, numbers]:
            case [only] if numbers and (only.key == numbers or only not in answered):
                return only
        return None

    def only_one_beside(self, output: Name) -> Name | None:
        """For a.in and output.txt, or input.txt and mine.out: one of the two names singles out no test."""
        match self._by_place[output.place]:
            case [only] if not output.key or not (only.key or _numbers(output.key)):
                return only
        return None

    @staticmethod
    def _best(output: Name, having: Callable[[Words], list[Name]]) -> Name | None:
        candidates = next(filter(None, map(having, output.keys)), [])
        if len(candidates) > _MOST_CANDIDATES:
            return None
        scores = {name: _likeness(name, output) for name in candidates if not _is_another_test(name, output)}
        highest = max(scores.values(), default=None)
        best = [name for name, score in scores.items() if score == highest]
        return best[0] if len(best) == 1 else None


def _is_another_test(input: Name, output: Name) -> bool:
    """Whether the folders set them apart, as with group1/a.in and group2/a.out, or easy/in.txt and hard/out.txt."""
    only_input, only_output = set(input.place) - set(output.place), set(output.place) - set(input.place)
    return bool(_numbers(only_input) and _numbers(only_output)) if input.key else bool(only_input)


def _numbers(words: Iterable[str]) -> Words:
    return tuple(word for word in words if word.isdigit())


def _likeness(input: Name, output: Name) -> tuple[int, ...]:
    """The first item counts most."""
    return (
        len(set(input.place) & set(output.place)),
        input.folder == output.folder,
        input.pattern == output.pattern,
        input.pattern.lower() == output.pattern.lower(),
        input.stem == output.stem,
        input.stem.replace("in", "out", 1) == output.stem,
        input.suffix == output.suffix,
        input.suffix_role is not None,
    )
