"""Which files of the wheel a first visit does not wait for."""

import re

LATER = re.compile(
    r"verdictpad/(drafting/|statement/|format/|generating/|packages/|problems/|stress/"
    r"|page/(answering|classes|inputs|judging|problems|statements|stepping)\.py)"
)
"""What only Run, a search, tricky tests or another problem needs. The page fetches these together, as bytecode."""

NEVER = re.compile(r"verdictpad/(cli/|__main__\.py|stress/(process|named_files)\.py|puzzles/\w+/lesson\.py)")
"""What only a terminal or the build uses."""
