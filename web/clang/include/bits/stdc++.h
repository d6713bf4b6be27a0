// GCC's header of everything.
#include <cassert>  // It heeds NDEBUG anew each time.
#include <judge/common.h>
#ifndef JUDGE_ONLY_COMMON_HEADERS
#include <judge/rest.h>
#endif
