"""What the sandbox gives a program in any language: a clock of its own, and its prints kept if it hangs."""

import pytest

_CPP = "#include <bits/stdc++.h>\nusing namespace std;\nint main() { %s }"
_C = "#include <stdio.h>\nint main() { %s }"
_COUNTING = "import itertools, sys\nfor i in range(COUNT): print(i); print(i, end=' ', file=sys.stderr)\n"
_STREAMS = "cin.sync_with_stdio(0); cerr.tie(0); for (int i = 0; i < COUNT; i++) cout << i << ' ', cerr << i << ' ';"

# Each prints the numbers below COUNT on both streams, and hangs.
HANGS = {
    "C": ("c", _C % 'for (int i = 0; i < COUNT; i++) printf("%d ", i), fprintf(stderr, "%d ", i); for (;;);'),
    "C++ with a buffer of its own": ("cpp", _CPP % f"{_STREAMS} for (;;);"),
    "Python": ("python", _COUNTING + "while True: pass"),
    "Python, inside a built-in": ("python", _COUNTING + "sum(itertools.repeat(0))"),
    "JavaScript": ("javascript", "for (let i = 0; i < COUNT; i++) console.log(i), console.error(i); for (;;);"),
}

SEEDS = {
    "time": ("cpp", _CPP % "srand(time(0)); cout << rand() << ' ' << random_device()();"),
    "chrono": ("cpp", _CPP % "cout << chrono::steady_clock::now().time_since_epoch() / 1s;"),
    "Python": ("python", "import random, time; print(int(time.time()), int(time.monotonic()), random.random())"),
    "JavaScript": ("javascript", "console.log(Date.now() >> 10, new Date() >> 10, process.hrtime()[0], Math.random())"),
}

# Each waits for 50 ms on one clock, and prints the seconds that the others have counted since the program began.
TIMERS = {
    "cpp": _CPP
    % (
        "auto now = chrono::system_clock::now; auto start = now(); while (now() - start < 50ms);"
        "cout << 1.0 * clock() / CLOCKS_PER_SEC;"
    ),
    "python": "import time\nstart = time.time()\nwhile time.time() - start < 0.05: pass\nprint(time.process_time())",
    "javascript": "for (const start = new Date(); Date.now() - start < 50; ); console.log(performance.now() / 1000)",
}


@pytest.mark.parametrize("count", [3, 2000])
@pytest.mark.parametrize("name", HANGS)
def test_what_a_program_printed_before_it_hung_is_kept(runners, name, count):
    language, program = HANGS[name]
    run = runners.run(language, program.replace("COUNT", str(count)), seconds=2)
    numbers = list(map(str, range(count)))
    assert (run["ending"], run["output"].split(), run["errors"].split()[-3:]) == ("time-out", numbers, numbers[-3:])
    assert run["errors"].startswith("0" if count == 3 else "(Only the end of standard error is shown.)\n")


@pytest.mark.parametrize("name", SEEDS)
def test_each_source_of_a_seed_differs_from_run_to_run(runners, name):
    outputs = [runners.run(*SEEDS[name])["output"].split() for _ in range(6)]
    assert outputs[0]
    assert all(len(set(seeds)) >= 5 for seeds in zip(*outputs, strict=True)), outputs


@pytest.mark.parametrize("language", TIMERS)
def test_a_program_that_times_itself_sees_time_pass(runners, language):
    run = runners.run(language, TIMERS[language])
    assert 0.04 < float(run["output"]) <= run["seconds"]
