#pragma once

#include <cstdio>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "platform/path.h"

// These functions ask the operating system for everything but files. `unix/` and `windows/` each implement them all,
// and `web/` implements those that a browser page needs.

namespace hexmap {

/// Prepares the process, and must be the first call in `main`. Returns the arguments after the program's name, in
/// UTF-8.
std::vector<std::string> startProgram(int count, char** words);

bool isTerminal(std::FILE* file);

Path homeFolder();
Path settingsFolder();
/// Returns the folders where recovery copies may go, the best first.
std::vector<Path> recoveryFolders();
/// Returns false if the folder's parent lies in a place where anyone may write, and the parent or the folder belongs to
/// another user.
bool isSafeFolder(const Path& folder);

/// Returns the URL or the path with which the desktop opens a file.
std::string addressOf(const Path& path);

/// Returns the scale that the user chose for an X11 desktop, or 1. SDL 2 reports only the monitor's physical density.
float x11Scale();

/// Returns the number of processors that this process may use.
int processorCount();
/// Returns the time in seconds, on a clock that never goes back.
double secondsNow();
/// Prints a line on standard error, after the program's name, even if the terminal has gone. On Windows, a program that
/// was started without a terminal shows the message in a box.
void tellTerminal(std::string_view message);
/// Returns the bytes of memory that this process occupies now.
std::size_t residentBytes();

/// Makes a write to a pipe or a socket that has been closed fail, instead of ending the process.
void surviveBrokenPipes();

/// Calls `handler`, on a thread of its own, whenever the process is asked to end, and leaves the ending to it.
/// Call this only once.
void onTerminationRequest(std::function<void(int signal)> handler);
/// Calls `handler` if a library ends the process through `exit`, as Xlib does when the display goes. The process then
/// fails without running destructors, since other threads are still at work. An empty handler undoes this.
void onForcedExit(std::function<void()> handler);
/// Ends the process as `signal` would have without a handler.
[[noreturn]] void endBySignal(int signal);

}  // namespace hexmap
