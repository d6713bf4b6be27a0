"""Which files are inputs, and which outputs go with each.

A file's role comes from its suffix, else from the words of its name or folder, else from its content. Each output then
goes to the input whose name is most like its own, so a test can have several. If two inputs fit equally well, the
output goes to neither.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from verdictpad.checking.contents import Look
from verdictpad.checking.names import Name, Role, Words, words_of

_MOST_CANDIDATES = 200
"""An output that could go with more inputs than this is a tie. That keeps the time linear."""


@dataclass(frozen=True)
class Pairing:
    tests: dict[Name, list[Name]]
    """Each input, with its outputs."""
    orphans: list[Name]
    """Outputs that go with no input, or equally well with several."""

    def add(self, input: Name | None, output: Name) -> None:
        (self.tests.setdefault(input, []) if input else self.orphans).append(output)

    def files(self) -> set[Name]:
        return {name for input, outputs in self.tests.items() for name in (input, *outputs)}

    def gaps(self) -> Iterator[tuple[Name, list[Name]]]:
        """For each series of outputs that at least half of the tests have, one example and the inputs that lack it.

        A series is the words that the outputs' paths add to their inputs': mine/1.txt and mine/2.txt are one series.
        """
        series: dict[frozenset[str], dict[Name, Name]] = defaultdict(dict)
        for input, outputs in self.tests.items():
            for output in outputs:
                series[frozenset(words_of(output.path)).difference(words_of(input.path))][input] = output
        for having in series.values():
            if 2 * len(having) >= len(self.tests):
                # A test with no output at all already shows as "unchecked".
                lacking = [input for input, outputs in self.tests.items() if outputs and input not in having]
                if lacking:
                    yield next(iter(having.values())), lacking


def pair(paths: Iterable[str], look: Callable[[str], Look]) -> Pairing:
    names = [Name.of(path) for path in paths]
    roles = _roles(names, look)
    inputs = _Inputs(name for name in names if roles[name] == "input")
    pairing = _pair_outputs(roles, inputs, look)
    # A broken program may print anything, or nothing, so a file's content must not keep it from being checked.
    _pair_numeric_outputs(pairing, inputs)
    outputs = pairing.files() - pairing.tests.keys()
    inputs = _Inputs(name for name in inputs.names if name not in outputs)
    _pair_the_rest(pairing, [name for name in names if roles[name] != "input"], inputs, look)
    _add_lone_inputs(pairing, inputs, look)
    return pairing


def _pair_outputs(roles: dict[Name, Role | None], inputs: "_Inputs", look: Callable[[str], Look]) -> Pairing:
    """Pairs the files that are known to be outputs: first by name, and then by number alone."""
    # An untidy input such as 1.txt has no role. It is used only for an output that finds no other input.
    reserves = _Inputs(
        name for name, role in roles.items() if not role and name.is_text and look(name.path) != "program"
    )
    pairing, unpaired = Pairing({}, []), []
    for output in (name for name, role in roles.items() if role == "output"):
        if found := inputs.named_like(output) or reserves.beside(output) or inputs.only_one_beside(output):
            pairing.add(found, output)
        elif output.suffix_role or look(output.path) == "verdicts":
            unpaired.append(output)
    answered = set(pairing.tests)
    for output in unpaired:
        pairing.add(inputs.numbered_like(output, answered), output)
    return pairing


def _pair_numeric_outputs(pairing: Pairing, inputs: "_Inputs") -> None:
    """A file such as mine/1.txt that holds numbers looks like an input. If test 1 is elsewhere, it is its output."""
    answered = _Inputs(pairing.tests)
    for name in inputs.names:
        is_named_as_input = name.suffix_role or name.stem_role or name.folder_role
        if not (is_named_as_input or name in pairing.tests or name.is_attachment) and (
            found := answered.named_like(name)
        ):
            pairing.add(found, name)


def _pair_the_rest(pairing: Pairing, names: list[Name], inputs: "_Inputs", look: Callable[[str], Look]) -> None:
    """Any file that is still unused, and is named like a test, is that test's output."""
    used, answered = pairing.files() | set(pairing.orphans), set(pairing.tests)
    for name in names:
        if name in used or name.is_attachment or look(name.path) == "program":
            continue
        found = inputs.named_like(name) or inputs.numbered_like(name, answered)
        if found or inputs.has_key(name.key):
            pairing.add(found, name)


def _add_lone_inputs(pairing: Pairing, inputs: "_Inputs", look: Callable[[str], Look]) -> None:
    """An input with no output is a test too, if its name says so, or if the set has no other test."""
    used = pairing.files()
    for name in (name for name in inputs.names if name not in used):
        is_named_as_a_test = name.suffix_role or name.stem_role or name.stem.isdigit()
        if name.is_plainly_input or (is_named_as_a_test and look(name.path) == "numbers"):
            pairing.tests[name] = []
    if not pairing.tests:
        pairing.tests.update({name: [] for name in inputs.names if look(name.path) == "numbers"})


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

    def has_key(self, key: Words) -> bool:
        return bool(key and self._by_key[key])

    def named_like(self, output: Name) -> Name | None:
        """The input with the output's key. Other folders are searched only if the output's own has no tests."""
        if output.place in self._places_of_tests:
            return self.beside(output)
        return self.beside(output) or self._best(output, lambda key: self._by_key[key])

    def beside(self, output: Name) -> Name | None:
        return self._best(output, lambda key: self._by_place_and_key[output.place, key])

    def numbered_like(self, output: Name, answered: set[Name]) -> Name | None:
        """Pairs by number alone: fast1.out with 1.in, and a1.txt with q1.txt unless q1.txt has an output already."""
        numbers = _numbers(output.key)
        match self._by_place_and_numbers[output.place, numbers]:
            case [only] if numbers and (only.key == numbers or only not in answered):
                return only
        return None

    def only_one_beside(self, output: Name) -> Name | None:
        """The folder's only input, if either name is generic: a.in and output.txt, or input.txt and mine.out."""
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
    """A score for choosing among inputs with the same key. Earlier items outweigh later ones."""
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
