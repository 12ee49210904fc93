#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <string_view>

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
Path recoveryFolder();

/// The scale that the user chose for an X11 desktop. SDL 2 reports only the monitor's physical density.
float x11Scale();

/// The memory that this process occupies now.
std::size_t residentBytes();

/// Lets every other thread go before the calling one.
void lowerThreadPriority();

/// Calls `handler`, on a thread of its own, whenever the process is asked to end, and leaves the ending to it.
/// Call this before any other thread starts.
void onTerminationRequest(std::function<void()> handler);

}  // namespace hexmap
