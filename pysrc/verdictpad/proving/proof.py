"""What a puzzle's `proof.py` provides: `prover` takes a case's tables before the queries, and returns a `Prover`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from verdictpad.proving.figure import Scene
from verdictpad.puzzle import Row


def _no_picture(actions: Sequence[str]) -> Scene:
    return Scene()


@dataclass(frozen=True)
class Proof:
    text: str
    data: dict[str, object] | None
    """What a script needs to check the verdict."""
    scene: Callable[[Sequence[str]], Scene] = _no_picture
    """The pictures, after the visitor's actions so far."""
    context: tuple[list[Row], ...] | None = None
    """The rows of the case's other tables that matter to this query; None if all may."""


Prover = Callable[..., Proof]
"""Takes a query's numbers."""
