"""The facts that the runner of C and C++ reports."""

_CRASHES = {
    "bad-access": "an invalid memory access (a segmentation fault)",
    "null-pointer": "the use of a null pointer",
    "empty-container": "an access to an empty container ({0})",
    "division-by-zero": "a division by zero",
    "division-overflow": "a signed overflow in a division",
    "failed-assertion": "a failed assertion",
    "uncaught": "an uncaught exception ({0})",
    "uncaught-value": "an uncaught exception",
    "abort": "an abort",
    "no-main": "it has no “main”",
}

_SUSPECTS = {
    "signed-overflow": "signed overflow: {0} does not fit in “{1}”",
    "real-overflow": "overflow: a “{0}” does not fit in “{1}”",
    "bad-shift": "a shift by {0} is out of range for “{1}”",
    "lost-bits": "{0} does not fit in “{1}”, and becomes {2}",
    "misread": "a number of the input does not fit in “{0}”, so reading it fails",
    "misscanned": "{0} loses bits when it is read with “{1}”",
    "misprinted": "{0} loses bits when it is printed with “{1}”",
    "array-index": "index {0} is out of range for “{1}”",
    "some-index": "an index is out of range",
    "library-misuse": "{0}",
    "argument-order": "the left of these arguments is evaluated first here, and GCC usually starts from the right",
}

_LIMITS = {
    "may-compile": (
        "The compiler here, which is Clang with libc++, stops{at} with “{0}”. "
        "That may be a mistake in the program, but a judge's compiler may accept it."
    ),
    "no-header": (
        "The page has no header “{0}”. If it is yours or a library's, add it under “Libraries”, where it is kept for "
        "every program. If nothing from it is used, remove its line."
    ),
    "no-atcoder": (
        "The program needs the AtCoder Library, for <{0}>. Get ac-library.zip from the releases of "
        "github.com/atcoder/ac-library, and add it under “Libraries”, where it is kept for every program."
    ),
    "no-testlib": (
        "The program needs “{0}”. Get it from github.com/MikeMirzayanov/testlib, and add it under “Libraries”, "
        "where it is kept for every program."
    ),
    "no-nested-functions": (
        "The compiler here does not allow a function inside another{at}, as GCC does. Move it out to the top level."
    ),
    "no-x86": "The program uses x86 intrinsics or assembly{at}, and a browser runs neither. Try it with a plain loop.",
    "no-threads": "The program starts a thread, and there are none here. Call the thread's function directly.",
    "no-catching": "The program threw an exception, and C++ exceptions cannot be caught here.",
    "no-room-for-arrays": "The program's arrays need more than the {0} MB that the page allows.",
    "no-room-for-locals": "The program's local variables need more than the page's {0} MB. Make large arrays global.",
    "compiler-gave-up": "The page's compiler broke down, as it can on deeply nested expressions or templates: {0}",
    "slow-long-double": "“long double” is worked out in software here, and is tens of times slower than on a judge.",
}

_EXCUSES = {
    "narrow-type": "“{0}” has only 32 bits here in this program, and 64 on most judges. Try “long long”.",
    "narrow-position": "A string's “find” and “npos” have only 32 bits here in this program, and 64 on most judges.",
    "narrow-vprintf": "“%ld” in the format of vprintf takes only 32 bits here, and 64 on most judges. Try “%lld”.",
    "narrow-value": (
        "A value{at} overflowed a type that has 32 bits here and 64 on most judges, such as that of count(), "
        "strlen() or a difference of iterators. Cast it to “long long” first."
    ),
    "argument-order-matters": "The order in which the arguments{at} are evaluated could explain this failure.",
}

_NOTES = {
    "compiler-warning": "The compiler warns{at}: {0}.",
    "no-break-space": "There is a no-break or other special space{at}, which GCC refuses. Type a plain space there.",
    "full-width-space": "There is a full-width space{at}, which GCC refuses. Type a plain space there.",
    "library-names": "Some judges will not compile this, as their library also declares {0}.",
    "windows-format": "“%I64d” works here, as on a Windows judge. A Linux judge needs “%lld”.",
    "wide-long": "“long” has 64 bits here, as on a Linux judge. A Windows judge gives it 32.",
}

WORDS = _CRASHES | _SUSPECTS | _LIMITS | _EXCUSES | _NOTES
