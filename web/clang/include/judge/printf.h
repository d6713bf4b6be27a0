// A 64-bit judge passes each argument of printf in 64 bits, so `printf("%d %d", v.size(), n)` works there. WebAssembly
// packs them by their sizes, and one wrong length would shift all that follow. So printf and its kin go to formats.c,
// with every integer and pointer made a `long long`.
#pragma once

#ifndef __cplusplus
#include <stdio.h>
int __judge_print(FILE *file, char *buffer, __SIZE_TYPE__ size, const char *format, ...);

#define __JUDGE_IS_REAL(x) _Generic((x), float: 1, double: 1, long double: 1, default: 0)
#define __JUDGE_SLOT(x) __builtin_choose_expr(__JUDGE_IS_REAL(x), (x), (long long)(x))
// A macro cannot call itself, so each argument leaves a call for the next scan, and __JUDGE_SCAN scans 40 times.
#define __JUDGE_SLOTS(x, ...) , __JUDGE_SLOT(x) __VA_OPT__(__JUDGE_MORE __JUDGE_LATER(__VA_ARGS__))
#define __JUDGE_MORE() __JUDGE_SLOTS
#define __JUDGE_LATER ()
#define __JUDGE_SCAN1(...) __VA_ARGS__
#define __JUDGE_SCAN4(...) __JUDGE_SCAN1(__JUDGE_SCAN1(__JUDGE_SCAN1(__VA_ARGS__)))
#define __JUDGE_SCAN13(...) __JUDGE_SCAN4(__JUDGE_SCAN4(__JUDGE_SCAN4(__VA_ARGS__)))
#define __JUDGE_SCAN(...) __JUDGE_SCAN13(__JUDGE_SCAN13(__JUDGE_SCAN13(__VA_ARGS__)))
// The call of the real function is never made. It is there for the compiler's warnings about formats.
#define __JUDGE_PRINT(file, buffer, size, format, ...) \
  ((void)sizeof((printf)(format __VA_OPT__(,) __VA_ARGS__)), \
   __judge_print(file, buffer, size, format __VA_OPT__(__JUDGE_SCAN(__JUDGE_SLOTS(__VA_ARGS__)))))

#define printf(...) __JUDGE_PRINT(stdout, 0, 0, __VA_ARGS__)
#define fprintf(file, ...) __JUDGE_PRINT(file, 0, 0, __VA_ARGS__)
#define sprintf(buffer, ...) __JUDGE_PRINT(0, buffer, __INT_MAX__, __VA_ARGS__)
#define snprintf(buffer, size, ...) __JUDGE_PRINT(0, buffer, size, __VA_ARGS__)

#else
struct _IO_FILE;
extern "C" _IO_FILE *const stdout;
extern "C" int __judge_print(_IO_FILE *file, char *buffer, __SIZE_TYPE__ size, const char *format, ...);

template <class T> auto __judge_slot(T value) {
  if constexpr (__is_floating_point(T) || __is_class(T)) return value;
  else return (long long)value;
}

// Given any arguments, these templates are a better match than the library's functions.
#define __JUDGE_PRINTS(at) template <class... T> __attribute__((format(printf, at, at + 1))) int
__JUDGE_PRINTS(1) printf(const char *format, T... values) {
  return __judge_print(stdout, 0, 0, format, __judge_slot(values)...);
}
__JUDGE_PRINTS(2) fprintf(_IO_FILE *file, const char *format, T... values) {
  return __judge_print(file, 0, 0, format, __judge_slot(values)...);
}
__JUDGE_PRINTS(2) sprintf(char *buffer, const char *format, T... values) {
  return __judge_print(0, buffer, __INT_MAX__, format, __judge_slot(values)...);
}
__JUDGE_PRINTS(3) snprintf(char *buffer, __SIZE_TYPE__ size, const char *format, T... values) {
  return __judge_print(0, buffer, size, format, __judge_slot(values)...);
}
#endif
