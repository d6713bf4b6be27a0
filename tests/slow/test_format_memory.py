import resource
import subprocess
from pathlib import Path

import verdictpad
from tests.support.calls import COMMAND
from verdictpad.format.model import MOST_WORDS


def test_the_largest_input_is_validated_within_700_megabytes(tmp_path):
    count = MOST_WORDS - 1
    (tmp_path / "format.txt").write_text("n\na[n]\n1 <= n, a <= 10^7\na is distinct")
    (tmp_path / "1.in").write_text(f"{count}\n{' '.join(map(str, range(10**6, 10**6 + count)))}\n")
    done = subprocess.run(
        [*COMMAND, "validate", tmp_path / "format.txt", tmp_path / "1.in"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (700 * 10**6,) * 2),
        cwd=Path(verdictpad.__file__).parents[1],
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")
