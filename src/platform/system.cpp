#include "platform/system.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <string>
#include <thread>
#include <utility>

#include <dlfcn.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

namespace hexmap {
namespace {

/// The XDG specification has relative paths ignored.
Path folderFrom(const char* variable, const Path& otherwise) {
  const char* value = std::getenv(variable);
  return value != nullptr && Path(value).is_absolute() ? Path(value) : otherwise;
}

}  // namespace

File openFile(const Path& path, const char* mode) { return File(std::fopen(path.c_str(), mode)); }

bool syncToDisk(std::FILE* file) { return std::fflush(file) == 0 && fsync(fileno(file)) == 0; }

bool mayWrite(const Path& path) { return access(path.c_str(), W_OK) == 0; }

void copyOwner(const Path& model, std::FILE* file) {
  struct stat status{};
  if (stat(model.c_str(), &status) != 0 || fchown(fileno(file), status.st_uid, status.st_gid) == 0) return;
  std::ignore = fchown(fileno(file), static_cast<uid_t>(-1), status.st_gid);
}

bool tryLock(std::FILE* file) { return flock(fileno(file), LOCK_EX | LOCK_NB) == 0; }

bool isTerminal(std::FILE* file) { return isatty(fileno(file)) != 0; }

Path homeFolder() { return folderFrom("HOME", "/"); }
Path settingsFolder() { return folderFrom("XDG_CONFIG_HOME", homeFolder() / ".config") / "hexmap"; }
std::vector<Path> recoveryFolders() {
  // Unlike /tmp, /var/tmp outlasts a restart.
  return {folderFrom("XDG_STATE_HOME", homeFolder() / ".local/state") / "hexmap/recovery",
          folderFrom("XDG_CACHE_HOME", homeFolder() / ".cache") / "hexmap/recovery",
          folderFrom("TMPDIR", "/var/tmp") / ("hexmap-" + std::to_string(getuid())) / "recovery"};
}

bool isSafeFolder(const Path& folder) {
  if (struct stat above{};
      stat(folder.parent_path().parent_path().c_str(), &above) == 0 && (above.st_mode & S_IWOTH) == 0)
    return true;
  return std::ranges::all_of(std::array{folder, folder.parent_path()}, [](const Path& path) {
    struct stat status{};
    return lstat(path.c_str(), &status) == 0 && status.st_uid == geteuid();
  });
}

float x11Scale() {
  // SDL has Xlib loaded already. Finding it there spares the program a dependency of its own.
  const auto unload = [](void* library) { dlclose(library); };
  const std::unique_ptr<void, decltype(unload)> xlib(dlopen("libX11.so.6", RTLD_LAZY), unload);
  void* display = xlib ? reinterpret_cast<void* (*)(const char*)>(dlsym(xlib.get(), "XOpenDisplay"))(nullptr) : nullptr;
  if (display == nullptr) return 1;
  const char* dpi = reinterpret_cast<char* (*)(void*, const char*, const char*)>(dlsym(xlib.get(), "XGetDefault"))(
      display, "Xft", "dpi");
  const float scale = dpi != nullptr ? static_cast<float>(std::atoi(dpi)) / 96 : 1;
  reinterpret_cast<int (*)(void*)>(dlsym(xlib.get(), "XCloseDisplay"))(display);
  return scale;
}

int processorCount() {
  cpu_set_t allowed;
  return sched_getaffinity(0, sizeof(allowed), &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

double secondsNow() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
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

void surviveFileSizeLimit() { std::signal(SIGXFSZ, SIG_IGN); }

void surviveBrokenPipes() { std::signal(SIGPIPE, SIG_IGN); }

void onTerminationRequest(std::function<void(int)> handler) {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : {SIGTERM, SIGINT, SIGHUP, SIGXCPU}) {
    // One that the caller has switched off, as nohup does, stays off.
    struct sigaction action{};
    if (sigaction(signal, nullptr, &action) == 0 && action.sa_handler != SIG_IGN) sigaddset(&signals, signal);
  }
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  std::thread([signals, handler = std::move(handler)] {
    for (int signal = 0; sigwait(&signals, &signal) == 0;) handler(signal);
  }).detach();
}

void onForcedExit(std::function<void()> handler) {
  // Handlers of `exit` take no argument.
  static std::function<void()> current;
  current = std::move(handler);
  if (!current) return;
  std::atexit([] {
    if (!current) return;
    current();
    std::_Exit(EXIT_FAILURE);
  });
}

void endBySignal(int signal) {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, signal);
  pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
  std::raise(signal);
  std::_Exit(128 + signal);
}

}  // namespace hexmap
