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
  const auto end = std::chrono::steady_clock::now() + std::chrono::seconds(20);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > end) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
  return true;
}

}  // namespace hexmap::test
