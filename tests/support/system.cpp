#include "support/system.h"

#include <algorithm>
#include <chrono>
#include <fstream>
#include <thread>

#include "platform/files.h"
#include "platform/folders.h"

namespace hexmap::test {

Scratch::Scratch() : path_(Path(std::filesystem::temp_directory_path()) / ("hexmap-test-" + uniqueName())) {
  createFolder(path_);
}

Scratch::~Scratch() { removeEntry(path_); }

Path writeText(const Path& path, std::string_view text) {
  createFolder(path.parent_path());
  std::ofstream(std::filesystem::path(path), std::ios::binary) << text;
  return path;
}

std::string textOf(const Path& path) {
  FileReader file(path);
  return file.read(0, file.size()).value_or("");
}

std::vector<std::string> namesIn(const Path& folder) {
  std::vector<std::string> names;
  for (const FolderEntry& entry : listFolder(folder).value_or(std::vector<FolderEntry>()))
    names.push_back(entry.path.filename());
  std::ranges::sort(names);
  return names;
}

bool eventually(const std::function<bool()>& condition) {
  using Clock = std::chrono::steady_clock;
  using std::chrono::milliseconds;
  const Clock::time_point end = Clock::now() + std::chrono::minutes(1);
  for (Clock::time_point start = Clock::now(); !condition(); start = Clock::now()) {
    if (start > end) return false;
    // A costly condition is polled less often, to leave the processor to the program that the test waits for.
    std::this_thread::sleep_for(
        std::clamp<Clock::duration>(2 * (Clock::now() - start), milliseconds(2), milliseconds(100)));
  }
  return true;
}

}  // namespace hexmap::test
