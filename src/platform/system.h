#pragma once

#include <cstdio>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "platform/path.h"

// What is asked of the operating system, apart from files. `unix/` and `windows/` each have a version, and
// `web/` has one of what a page needs.

namespace hexmap {

/// To be called first, with the arguments of `main`. Returns those after the program's name, in UTF-8.
std::vector<std::string> startProgram(int count, char** words);

bool isTerminal(std::FILE* file);

Path homeFolder();
Path settingsFolder();
/// Where recovery copies may go, best first.
std::vector<Path> recoveryFolders();
/// False if the folder's parent lies where anyone may write, as in /tmp, and either belongs to another user.
bool isSafeFolder(const Path& folder);

/// What the desktop takes to open that file.
std::string addressOf(const Path& path);

/// The scale that the user chose for an X11 desktop, or 1. SDL 2 reports only the monitor's physical density.
float x11Scale();

/// Those that this process may use.
int processorCount();
/// On a clock that never goes back.
double secondsNow();
/// A line on standard error, after the program's name. If the terminal has gone, that is no failure. A
/// Windows program that never had one shows the message in a box.
void tellTerminal(std::string_view message);
/// The memory that this process occupies now.
std::size_t residentBytes();

/// Makes a write to a pipe or a socket that has been closed fail, instead of ending the process.
void surviveBrokenPipes();

/// Calls `handler`, on a thread of its own, whenever the process is asked to end, and leaves the ending to it.
/// Call this only once.
void onTerminationRequest(std::function<void(int signal)> handler);
/// Has `handler` called if the process ends through `exit`, as Xlib makes it when the display goes, and then ends it
/// with a failure, destroying nothing: other threads are still at work. An empty one takes it back.
void onForcedExit(std::function<void()> handler);
/// Ends the process as `signal` would have without a handler.
[[noreturn]] void endBySignal(int signal);

}  // namespace hexmap
