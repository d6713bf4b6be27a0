// Goes before every program. It supplies what GCC and MSVC have on a judge, and this Clang and its libraries lack.
#pragma once
#include <judge/order.h>
#include <judge/printf.h>
#include <judge/widths.h>

#define ONLINE_JUDGE 1
#define __int64 long long
#define __int32 int
#define LONG_LONG_MAX __LONG_LONG_MAX__
#define LONG_LONG_MIN (-__LONG_LONG_MAX__ - 1)
#define _getchar_nolock getchar_unlocked
#define _putchar_nolock putchar_unlocked
#define scanf_s scanf

// WASI calls only a `main` with no parameters or two. habits.js has this call any other.
#define JUDGE_START(call) \
  signed __judge_start(signed, char **) __asm__("__main_argc_argv"); \
  signed __judge_start(signed __count, char **__words) { return call; }

#ifndef __cplusplus
char *gets(char *);
#else
extern "C" char *gets(char *);

// A template, so that a program's own abs for these types is preferred.
template <class T, char (*)[__is_same(T, __int128) || __is_same(T, __float128) ? 1 : -1] = nullptr>
constexpr T abs(T n) { return n < 0 ? -n : n; }

namespace std {
// As in GCC's library, the result may be negative if an argument is.
template <class T> constexpr T __gcd(T a, T b) {
  while (b != 0) {
    T rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

template <class T> constexpr T __lg(T n) { return 63 - __builtin_clzll(n); }
}  // namespace std

// These are named in many a contest template that never uses them.
namespace __gnu_cxx {}
namespace __gnu_pbds {}
#endif
