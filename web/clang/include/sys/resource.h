// Contest code sets a limit only to get a larger stack, so the call is accepted and does nothing.
#pragma once
#include_next <sys/resource.h>

typedef unsigned long long rlim_t;
struct rlimit { rlim_t rlim_cur, rlim_max; };
enum { RLIMIT_CPU, RLIMIT_DATA = 2, RLIMIT_STACK, RLIMIT_AS = 9 };
#define RLIM_INFINITY (~0ULL)

static inline signed setrlimit(signed __which, const struct rlimit *__limit) { return 0; }
static inline signed getrlimit(signed __which, struct rlimit *__limit) {
  __limit->rlim_cur = __limit->rlim_max = RLIM_INFINITY;
  return 0;
}
