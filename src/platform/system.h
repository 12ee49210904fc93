#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <string_view>
#include <vector>

// All that is particular to the operating system. This version is for POSIX.

namespace hexmap {

using Path = std::filesystem::path;

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

/// Null, with `errno` set, on failure.
File openFile(const Path& path, const char* mode);

/// Waits until what was written to a file, or to the list of a folder, is on the disk. Sets `errno` on failure.
bool syncToDisk(std::FILE* file);

/// Whether this user may write to an existing file.
bool mayWrite(const Path& path);

/// Gives a file the owner and group of `model`, as far as this user may.
void copyOwner(const Path& model, std::FILE* file);

/// Takes an exclusive lock without waiting. It ends when the file is closed or the process dies.
bool tryLock(std::FILE* file);

bool isTerminal(std::FILE* file);

Path homeFolder();
Path settingsFolder();
/// Where recovery copies may go, best first.
std::vector<Path> recoveryFolders();
/// False if the folder's parent lies where anyone may write, as in /tmp, and either belongs to another user.
bool isSafeFolder(const Path& folder);

/// The scale that the user chose for an X11 desktop. SDL 2 reports only the monitor's physical density.
float x11Scale();

/// Those that this process may use.
int processorCount();
/// On a clock that never goes back.
double secondsNow();
/// A line on standard error, after the program's name. If the terminal has gone, that is no failure.
void tellTerminal(std::string_view message);
/// The memory that this process occupies now.
std::size_t residentBytes();

/// Makes a write past the limit on a file's size fail, instead of ending the process.
void surviveFileSizeLimit();
/// The same for a write to a pipe or a socket that has been closed.
void surviveBrokenPipes();

/// Calls `handler`, on a thread of its own, whenever the process is asked to end, and leaves the ending to it.
/// Call this before any other thread starts.
void onTerminationRequest(std::function<void(int signal)> handler);
/// Has `handler` called if the process ends through `exit`, as Xlib makes it when the display goes, and then ends it
/// with a failure, destroying nothing: other threads are still at work. An empty one takes it back.
void onForcedExit(std::function<void()> handler);
/// Ends the process as `signal` would have without a handler.
[[noreturn]] void endBySignal(int signal);

}  // namespace hexmap
