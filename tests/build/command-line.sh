#!/usr/bin/env bash
# Runs each command of an installed `verdictpad`, on any system that has bash.
set -euxo pipefail
solver="$(cd "$(dirname "$0")/../.." && pwd)/pysrc/verdictpad/puzzles/bo/solver.py"
scratch="$(mktemp -d)"
trap 'cd / && rm -r "$scratch"' EXIT
cd "$scratch"

verdictpad list
[ "$(echo 1 3 5 5 | verdictpad solve bo)" = D ]
verdictpad generate bo --seed 1 >test.in
verdictpad generate bo --seed 1 | verdictpad solve bo >test.out
verdictpad check bo test.in test.out --strict
verdictpad explain bo test.in --query 1
verdictpad pack bo tests.zip
verdictpad check bo tests.zip
verdictpad stress bo --budget 2 -- python "$solver"
verdictpad run bo -- python "$solver"

mkdir problem
printf 'a b\n1 <= a, b <= 9\n' >problem/format.txt
echo 'print(sum(map(int, input().split())))' >problem/solver.py
verdictpad generate problem | verdictpad validate problem
[ "$(echo 1 2 | verdictpad solve problem)" = 3 ]
verdictpad stress problem/format.txt --budget 2 --trusted problem/solver.py -- python problem/solver.py

status=0
verdictpad stress bo -- python -c "print('G')" || status=$?
[ "$status" = 1 ]
