"""A pack: a zip with an input of each kind, its answer, and a README."""

import zipfile
from collections.abc import Callable, Generator, Iterable
from typing import IO, Any

from verdictpad.generating.joined import JOINED
from verdictpad.problems.answer import Answer
from verdictpad.problems.problem import Input, Problem
from verdictpad.wording import listed

_README = """\
Tricky tests for {problem.title}, made by Verdictpad with seed {seed}

NAME.in is an input within the judge's limits, and NAME.ans is its right output.

To check your program:

1. Run it on each NAME.in, and save what it prints as NAME.out in the same folder.

     bash or zsh:     for f in *.in; do ./program < "$f" > "${{f%.in}}.out"; done
     Windows (cmd):   for %f in (*.in) do program.exe < "%f" > "%~nf.out"

2. Open that folder in the Verdictpad page, or run this in it:

     verdictpad check {problem.name} .

   Both NAME.ans and NAME.out are checked, and you are told the first wrong verdict of each.

If you would rather run your program just once, use {joined}.in.

The tests:

{tests}
"""


def write_zip(files: Iterable[tuple[str, bytes]], file: IO[bytes]) -> None:
    """It has no dates, so the same files give the same bytes."""
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in files:
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o644 << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)


def write_pack(
    problem: Problem, seed: int, answer_to: Callable[[Input], Generator[Any, Any, Answer | None]], file: IO[bytes]
) -> Generator[Any, Any, list[str]]:
    """Passes on the trials that `answer_to` yields. Returns a note on the inputs that got no answer, if any."""
    kinds = problem.packed_kinds()
    files = {}
    for kind in kinds:
        text = b"".join(problem.generate(kind, seed))
        files[f"{kind}.in"] = text
        # A brute force that was too slow for one input could fill the memory on the largest.
        is_hopeless = kind == "largest" and "medium.in" in files and "medium.ans" not in files
        if not is_hopeless and (answer := (yield from answer_to(Input(text.decode(), origin=f"the “{kind}” input")))):
            files[f"{kind}.ans"] = answer.text.encode()
    unanswered = [f"{kind}.in" for kind in kinds if f"{kind}.ans" not in files]
    notes = [f"No trusted program could answer {listed(unanswered)} in time."] if unanswered else []
    tests = "\n".join(f"  {kind:<15} {catches}" for kind, catches in kinds.items())
    readme = "\n".join([_README.format(problem=problem, seed=seed, joined=JOINED, tests=tests), *notes])
    write_zip([("README.txt", readme.encode()), *files.items()], file)
    return notes
