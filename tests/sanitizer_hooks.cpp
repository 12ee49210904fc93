// Settings for programs that are built with AddressSanitizer. Its runtime looks for these functions by name.

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" {

/// A finding gets an exit status of its own, because many tests expect hexmap to fail with status 1.
const char* __asan_default_options() { return "exitcode=99"; }
const char* __ubsan_default_options() { return "exitcode=99:print_stacktrace=1"; }

/// glibc never frees its copy of LOCPATH.
const char* __lsan_default_suppressions() { return "leak:argz_add_sep\n"; }
const char* __lsan_default_options() { return "print_suppressions=0"; }

/// Libraries stay loaded. Once a graphics driver is unloaded, all that its global variables held looks like a leak.
int dlclose(void*) { return 0; }
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
