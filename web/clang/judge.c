// Linked into every program: the functions of a judge's C library that WASI's lacks.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The linker puts this after the program's globals, where a judge has slack too. A write just past the last of them
// would otherwise damage the C library.
__attribute__((used)) static char slack[4096];

// The replay of a run that hung prints at once, so that its output is not lost with it.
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

// This keeps the import for the wrappers that recursion.js may add.
__attribute__((import_module("judge"), import_name("new_stack"))) void judge_new_stack(int function);
__attribute__((used)) void __judge_keep_new_stack(void) { judge_new_stack(0); }

// See judge/order.h.
__attribute__((import_module("judge"), import_name("arguments_differ"))) void judge_arguments_differ(void);
void __judge_compare_argument(int is_later, const void *value, unsigned size) {
  static char earlier[32], has_told;
  if (size > sizeof earlier) size = sizeof earlier;
  if (is_later && !has_told && memcmp(earlier, value, size)) {
    has_told = 1;
    judge_arguments_differ();
  }
  memcpy(earlier, value, size);
}

// The linker sends pthread_create here, and so std::thread and std::async too.
__attribute__((import_module("judge"), import_name("start_thread"))) int judge_start_thread(void);
int __wrap_pthread_create(void *thread, void *attributes, void *function, void *argument) {
  return judge_start_thread();
}
