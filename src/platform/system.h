#pragma once

#include <cstdio>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "platform/path.h"

// These functions wrap the operating system's services other than file access. `unix/` and `windows/` each implement
// them all, and `web/` implements those that the browser build needs.

namespace hexmap {

/// Prepares the process, and must be the first call in `main`. Returns the arguments after the program's name, in
/// UTF-8.
std::vector<std::string> startProgram(int count, char** words);

bool isTerminal(std::FILE* file);

Path homeFolder();
Path settingsFolder();
/// Returns the candidate folders for crash-recovery copies of unsaved maps, in order of preference.
std::vector<Path> recoveryFolders();
/// Returns whether other users cannot tamper with `folder`. It is false if the folder's grandparent is world-writable,
/// and the folder or its parent belongs to another user.
bool isSafeFolder(const Path& folder);

/// Returns the URL or path to pass to the desktop environment so that it opens a file.
std::string addressOf(const Path& path);

/// Returns the display scale factor that the user chose for an X11 desktop, or 1. SDL 2 reports only the monitor's
/// physical DPI.
float x11Scale();

/// Returns the number of processors that this process may use.
int processorCount();
/// Returns the time in seconds, on a clock that never goes back.
double secondsNow();
/// Prints the program's name and a message on standard error, and is safe to call after the terminal has closed. On
/// Windows, a program that was started without a terminal shows a message box instead.
void tellTerminal(std::string_view message);
/// Returns the bytes of memory that this process occupies now.
std::size_t residentBytes();

/// Makes a write to a pipe or a socket that has been closed fail, instead of ending the process.
void surviveBrokenPipes();

/// Calls `handler`, on a separate thread, whenever the process gets a termination signal. The handler is responsible
/// for ending the process. Call this only once.
void onTerminationRequest(std::function<void(int signal)> handler);
/// Calls `handler` if a library calls `exit`, as Xlib does when it loses the display. The process then exits with a
/// failure status and runs no destructors, since other threads are still running. Passing an empty handler removes the
/// hook.
void onForcedExit(std::function<void()> handler);
/// Ends the process as `signal` would have without a handler.
[[noreturn]] void endBySignal(int signal);

}  // namespace hexmap
