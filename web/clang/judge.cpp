// Linked into every C++ program, to make libc++ behave as GCC's library does on a judge.
#include <cstdlib>
#include <iostream>
#include <limits>
#include <new>
#include <typeinfo>
#include <unistd.h>

#define FROM_PAGE(name) extern "C" __attribute__((import_module("judge"), import_name(#name))) void judge_##name

FROM_PAGE(out_of_memory)();
FROM_PAGE(thrown)(const char *type);
FROM_PAGE(misread)(const char *type);

namespace {
struct Reader : std::streambuf {
  char buffer[8191];

  int underflow() override {
    auto count = read(STDIN_FILENO, buffer, sizeof buffer);
    if (count <= 0) return EOF;
    setg(buffer, buffer, buffer + count);
    return traits_type::to_int_type(*buffer);
  }
};

struct Writer : std::streambuf {
  char buffer[8191];

  int sync() override {
    if (pptr() != pbase()) write(STDOUT_FILENO, pbase(), pptr() - pbase());
    setp(buffer, buffer + sizeof buffer);
    return 0;
  }

  int overflow(int next) override {
    sync();
    return next == EOF ? 0 : sputc(next);
  }
};

__attribute__((constructor(101))) void watch_memory() { std::set_new_handler(judge_out_of_memory); }
}  // namespace

// The linker sends ios::sync_with_stdio here. In libc++ it does nothing, which would hide a classic mistake: in GCC's
// library it gives cin and cout buffers of their own, so that they no longer mix with scanf and printf.
extern "C" bool __wrap__ZNSt3__28ios_base15sync_with_stdioEb(bool wanted) {
  static bool is_synced = true;
  if (wanted || !is_synced) return is_synced;
  is_synced = false;
  std::cin.rdbuf(new Reader);
  if (!getenv("UNBUFFERED")) std::cout.rdbuf(new Writer);  // libc++ flushes cout at the end.
  return true;
}

// The linker sends `cin >> n` here, for each integer type by its mangled letter. A number that is too large for its
// variable makes the stream fail, and leaves the variable at one end of its range.
#define READ(which, letter) __##which##__ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsER##letter
#define WATCH_READS(letter, Type) \
  extern "C" std::istream &READ(real, letter)(std::istream &, Type &); \
  extern "C" std::istream &READ(wrap, letter)(std::istream &in, Type &n) { \
    Type before = n; \
    READ(real, letter)(in, n); \
    bool is_at_an_end = n == std::numeric_limits<Type>::max() || (n && n == std::numeric_limits<Type>::min()); \
    if (is_at_an_end && n != before && in.fail()) judge_misread(#Type); \
    return in; \
  }
WATCH_READS(s, short)
WATCH_READS(t, unsigned short)
WATCH_READS(i, int)
WATCH_READS(j, unsigned)
WATCH_READS(l, long)
WATCH_READS(m, unsigned long)
WATCH_READS(x, long long)
WATCH_READS(y, unsigned long long)

// Nothing can be caught here, so a program runs as on a judge until it throws, and is then ended.
extern "C" {
void *__cxa_allocate_exception(size_t size) { return malloc(size); }
void __cxa_free_exception(void *) {}
void __cxa_throw(void *, std::type_info *type, void *) { judge_thrown(type->name()); }
void __cxa_rethrow() { judge_thrown(""); }
}
