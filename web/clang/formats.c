// Linked into every program: printf and scanf with a 64-bit judge's lengths, which report a number that loses bits.
// Each call's format is translated as it runs, so it may come from a macro or a variable, and no string is edited.
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FROM_PAGE(name) __attribute__((import_module("judge"), import_name(#name))) void judge_##name

FROM_PAGE(misprinted)(long long value, int bits);
FROM_PAGE(misscanned)(long long value, int bits);

// One "%…" of a format.
typedef struct {
  char letter;
  int stars;
  int bits;  // Of an integer, and 0 for anything else.
  bool is_long_double;
} Conversion;

// The lengths, such as "l", of the types that could not be widened in this program.
static const char *narrow_lengths;

__attribute__((constructor(101))) static void learn_narrow_lengths(void) {
  narrow_lengths = getenv("NARROW_LENGTHS") ?: "";
}

static int bits_of(const char *length, int size) {
  if (size == 0 || (size == 1 && strchr(narrow_lengths, *length))) return 32;
  return *length == 'h' ? 16 / size : 64;
}

// Copies a format up to the end of its next conversion, if there is one, with a length that this library knows.
// When scanning, every integer is read as a `long long`, so that its whole value can be seen.
static bool translate(const char **from, char **to, bool is_scanning, Conversion *found) {
  const char *in = *from;
  char *out = *to;
  for (; *in && (*in != '%' || in[1] == '%'); *out++ = *in++)
    if (*in == '%') *out++ = *in++;
  *out = 0;
  if (!*in) return false;

  *found = (Conversion){0};
  do found->stars += (*out++ = *in++) == '*';
  while (*in && strchr("0123456789.*-+ #'", *in));
  const char *length = in;
  int size = strncmp(in, "I64", 3) ? strspn(in, "hlLqjzt") : 3;
  in += size;
  found->letter = *in;
  if (*in && strchr("diuoxXn", *in)) found->bits = bits_of(length, size);
  else found->is_long_double = size > 1 || (size && *length == 'L');

  if (found->bits == 64 || (found->bits && is_scanning && *in != 'n')) out = stpcpy(out, "ll");
  else if (found->is_long_double) *out++ = 'L';
  else out = mempcpy(out, length, size);

  if (*in == '[') {  // A set of characters may hold "%", and "]" in first place.
    const char *first = in + 1 + (in[1] == '^');
    const char *end = *first ? strchrnul(first + 1, ']') : first;
    out = mempcpy(out, in, end - in);
    in = end;
  }
  if (*in) *out++ = *in++;
  *from = in;
  *to = out;
  return true;
}

static bool fits(long long value, Conversion conversion) {
  int bits = conversion.bits;
  if (bits == 64) return true;
  return value >= -(1LL << (bits - 1)) && value < 1LL << (bits - (conversion.letter == 'd'));
}

// In WebAssembly a va_list points to the values, each aligned to its own size.
#define APPEND(next, type, value) \
  (next = __builtin_align_up(next, sizeof(type)), *(type *)next = value, next += sizeof(type))

// Prints to the file, or else to the buffer. See judge/printf.h for its arguments.
int __judge_print(FILE *file, char *buffer, size_t size, const char *format, ...) {
  size_t length = strlen(format);
  char translated[2 * length + 1], *out = translated;
  long double packed[length + 1];
  char *next = (char *)packed;
  va_list slots;
  va_start(slots, format);
  for (Conversion each; translate(&format, &out, false, &each);) {
    while (each.stars--) APPEND(next, int, va_arg(slots, long long));
    if (each.is_long_double) APPEND(next, long double, va_arg(slots, long double));
    else if (strchr("aAeEfFgG", each.letter)) APPEND(next, double, va_arg(slots, double));
    else if (each.bits == 64 && each.letter != 'n') APPEND(next, long long, va_arg(slots, long long));
    else {
      long long value = va_arg(slots, long long);
      if (each.letter == 'd' && !fits(value, each)) judge_misprinted(value, each.bits);
      APPEND(next, int, value);
    }
  }
  va_end(slots);
  return file ? vfprintf(file, translated, (va_list)packed) : vsnprintf(buffer, size, translated, (va_list)packed);
}

int __real_vfscanf(FILE *file, const char *format, va_list targets);

// The linker sends scanf, fscanf and sscanf here.
int __wrap_vfscanf(FILE *file, const char *format, va_list targets) {
  size_t length = strlen(format), most = length / 2 + 1;
  char translated[2 * length + 1], *out = translated;
  struct { Conversion conversion; void *target; long long value; } items[most], *item = items;
  void *pointers[most], **pointer = pointers;
  for (Conversion each; translate(&format, &out, true, &each);) {
    if (each.stars) continue;
    *pointer = va_arg(targets, void *);
    if (each.letter != 'n') {  // "%n" is not among the items that scanf counts.
      item->conversion = each;
      item->target = *pointer;
      if (each.bits) *pointer = &item->value;
      item++;
    }
    pointer++;
  }
  int count = __real_vfscanf(file, translated, (va_list)pointers);
  for (item = items; item < items + count; item++) {
    int bits = item->conversion.bits;
    if (bits && !fits(item->value, item->conversion)) judge_misscanned(item->value, bits);
    memcpy(item->target, &item->value, bits / 8);
  }
  return count;
}
