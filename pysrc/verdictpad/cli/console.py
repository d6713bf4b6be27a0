"""Files by name; and messages and progress, which go to standard error so that standard output holds only results."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from verdictpad import puzzles
from verdictpad.messages import InputError, Message
from verdictpad.reading.source import Source, opened


def say(*lines: str) -> None:
    print(*lines, sep="\n", file=sys.stderr)


def tell(message: Message) -> None:
    say(f"{message.level}: {message}")
    if message.hint:
        say(f"hint: {message.hint}")


@contextmanager
def source_named(name: str) -> Iterator[Source]:
    if name == "-" and sys.stdin is None:
        raise InputError("standard input is closed")
    if name == "-" and sys.stdin.isatty():
        say("Reading standard input; end it with Ctrl+D (on Windows, Ctrl+Z and Enter).")
    with nullcontext(Source.of_file(sys.stdin.buffer)) if name == "-" else opened(Path(name)) as source:
        yield source


def suggest_puzzles(opening: str, names: list[str]) -> None:
    for name in names:
        say(f"hint: {opening} for {puzzles.named(name).title} — did you mean the puzzle “{name}”?")


@contextmanager
def progress() -> Iterator[Callable[[str, float], None]]:
    """Gives a function to call with a status and the fraction done. Only a slow job in a terminal shows a bar."""
    if not sys.stderr.isatty():
        yield lambda status, fraction: None
        return
    from tqdm import tqdm  # Slow to import.

    with tqdm(total=1, delay=0.3, leave=False, miniters=0, bar_format="{percentage:3.0f}% |{bar:20}| {desc}") as bar:

        def show(status: str, fraction: float) -> None:
            bar.set_description_str(status, refresh=False)
            bar.update(min(fraction, 1) - bar.n)

        yield show
