// Linked into every program: the functions of a judge's C library that WASI's lacks.
#include <stdio.h>
#include <stdlib.h>

// A run that is expected to hang prints at once, so that its output is not lost with it.
__attribute__((constructor(101))) static void buffer_output(void) {
  setvbuf(stdout, NULL, getenv("UNBUFFERED") ? _IONBF : _IOFBF, BUFSIZ);
}

__attribute__((weak)) char *gets(char *line) {
  char *end = line;
  int next;
  while ((next = getchar()) != EOF && next != '\n') *end++ = next;
  if (next == EOF && end == line) return NULL;
  *end = 0;
  return line;
}

// Only ever system("pause") or the like.
__attribute__((weak)) int system(const char *command) { return -1; }
