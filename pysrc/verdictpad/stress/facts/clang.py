"""The facts that the runner of C and C++ reports."""

WORDS = {
    "clang-says": "{0}",
}
