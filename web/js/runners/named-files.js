// Some judges, such as USACO, give a program its input in a file and take its output from another. Which files those are
// shows in their names. verdictpad/stress/named_files.py has the same two patterns.

/** Such as paint.in, TASK.INP, input.txt or in.txt. */
export const INPUT_NAME = /\.inp?$|(^|[\W_])in(put)?\d*(\.txt)?$/i;
export const OUTPUT_NAME = /\.out?$|(^|[\W_])out(put)?\d*(\.txt)?$/i;
