#include "platform/system.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <locale>
#include <string>
#include <thread>
#include <tuple>
#include <utility>

#include <dlfcn.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "platform/disk.h"

namespace hexmap {
namespace {

/// Returns the folder that an XDG environment variable names, or `otherwise`. A relative path is ignored, as the XDG
/// specification requires.
Path folderFrom(const char* variable, const Path& otherwise) {
  const char* value = std::getenv(variable);
  return value != nullptr && Path(value).is_absolute() ? Path(value) : otherwise;
}

}  // namespace

std::vector<std::string> startProgram(int count, char** words) {
  // With SIGXFSZ ignored, a write past the limit on a file's size fails instead of ending the process.
  std::signal(SIGXFSZ, SIG_IGN);
  return {words + std::min(count, 1), words + count};
}

std::shared_ptr<void> lockFolder(const Path& folder) {
  OwnedFile file(std::fopen((folder / "lock").string().c_str(), "ae"));
  if (!file || flock(fileno(file.get()), LOCK_EX | LOCK_NB) != 0) return nullptr;
  return file;
}

std::string addressOf(const Path& path) {
  std::string url = "file://";
  for (const char byte : path.string())
    url += std::isalnum(byte, std::locale::classic()) || byte == '/' || byte == '.'
               ? std::string(1, byte)
               : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
  return url;
}

bool isTerminal(std::FILE* file) { return isatty(fileno(file)) != 0; }

Path homeFolder() { return folderFrom("HOME", "/"); }
Path settingsFolder() { return folderFrom("XDG_CONFIG_HOME", homeFolder() / ".config") / "hexmap"; }
std::vector<Path> recoveryFolders() {
  // The last-resort recovery folder is in /var/tmp, which unlike /tmp survives a reboot.
  return {folderFrom("XDG_STATE_HOME", homeFolder() / ".local/state") / "hexmap/recovery",
          folderFrom("XDG_CACHE_HOME", homeFolder() / ".cache") / "hexmap/recovery",
          folderFrom("TMPDIR", "/var/tmp") / ("hexmap-" + std::to_string(getuid())) / "recovery"};
}

bool isSafeFolder(const Path& folder) {
  if (struct stat above{};
      stat(folder.parent_path().parent_path().string().c_str(), &above) == 0 && (above.st_mode & S_IWOTH) == 0)
    return true;
  return std::ranges::all_of(std::array{folder, folder.parent_path()}, [](const Path& path) {
    struct stat status{};
    return lstat(path.string().c_str(), &status) == 0 && status.st_uid == geteuid();
  });
}

float x11Scale() {
  // SDL has already loaded Xlib, so `dlopen` finds it, and hexmap need not link to it.
  const auto unload = [](void* library) { dlclose(library); };
  const std::unique_ptr<void, decltype(unload)> xlib(dlopen("libX11.so.6", RTLD_LAZY), unload);
  void* display = xlib ? reinterpret_cast<void* (*)(const char*)>(dlsym(xlib.get(), "XOpenDisplay"))(nullptr) : nullptr;
  if (display == nullptr) return 1;
  const char* dpi = reinterpret_cast<char* (*)(void*, const char*, const char*)>(dlsym(xlib.get(), "XGetDefault"))(
      display, "Xft", "dpi");
  const float scale = dpi != nullptr ? static_cast<float>(std::strtol(dpi, nullptr, 10)) / 96 : 1;
  reinterpret_cast<int (*)(void*)>(dlsym(xlib.get(), "XCloseDisplay"))(display);
  return scale;
}

int processorCount() {
#ifdef __linux__
  if (cpu_set_t allowed; sched_getaffinity(0, sizeof(allowed), &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

void tellTerminal(std::string_view message) {
  std::fputs("hexmap: ", stderr);
  std::fwrite(message.data(), 1, message.size(), stderr);
  std::fputc('\n', stderr);
}

std::size_t residentBytes() {
  std::size_t mapped = 0;
  std::size_t resident = 0;
  std::ifstream("/proc/self/statm") >> mapped >> resident;
  return resident * sysconf(_SC_PAGESIZE);
}

void surviveBrokenPipes() { std::signal(SIGPIPE, SIG_IGN); }

void onTerminationRequest(std::function<void(int)> handler) {
  // Termination signals are caught rather than blocked, since child processes would inherit a blocked signal mask.
  static std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) return;
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  struct sigaction passOn{};
  passOn.sa_flags = SA_RESTART;
  passOn.sa_handler = [](int signal) { std::ignore = write(ends[1], &signal, sizeof signal); };
  for (const int signal : {SIGTERM, SIGINT, SIGHUP, SIGXCPU}) {
    // A signal that the parent process set to be ignored, as nohup does, stays ignored.
    struct sigaction action{};
    if (sigaction(signal, nullptr, &action) == 0 && action.sa_handler != SIG_IGN) sigaction(signal, &passOn, nullptr);
  }
  std::thread([handler = std::move(handler)] {
    for (int signal = 0; read(ends[0], &signal, sizeof signal) == sizeof signal;) handler(signal);
  }).detach();
}

void endBySignal(int signal) {
  std::signal(signal, SIG_DFL);
  std::raise(signal);
  std::_Exit(128 + signal);
}

}  // namespace hexmap
