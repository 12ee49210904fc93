#include "platform/system.h"

#include <csignal>

#include <fcntl.h>
#include <io.h>

#include "platform/windows/font_folders.h"
#include "platform/windows/win32.h"
// The following headers need <windows.h> first.
#include <psapi.h>
#include <shlobj.h>

namespace hexmap {
namespace {

Path knownFolder(const KNOWNFOLDERID& id) {
  wchar_t* name = nullptr;
  SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, &name);
  return takeShellPath(name);
}

Path folderFrom(const wchar_t* variable, const KNOWNFOLDERID& otherwise) {
  const Path folder =
      narrowOf(textFrom([&](wchar_t* text, DWORD size) { return GetEnvironmentVariableW(variable, text, size); }));
  return folder.is_absolute() ? folder : knownFolder(otherwise);
}

bool isOpen(std::FILE* stream) { return _fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) > 0; }

}  // namespace

std::vector<std::string> startProgram(int /*count*/, char** /*words*/) {
  // A GUI program gets no console, so it borrows its parent's console for the streams that were not redirected.
  const bool attached = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
  for (std::FILE* stream : {stdout, stderr}) {
    if (attached && !isOpen(stream)) std::freopen("CONOUT$", "w", stream);
  }
  // This error mode makes access to a drive without a disk fail normally, instead of showing a Windows message box.
  SetErrorMode(SEM_FAILCRITICALERRORS);

  int count = 0;
  const std::shared_ptr<wchar_t*> words(CommandLineToArgvW(GetCommandLineW(), &count),
                                        [](wchar_t** list) { LocalFree(static_cast<void*>(list)); });
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) arguments.push_back(narrowOf(words.get()[i]));
  return arguments;
}

bool isTerminal(std::FILE* file) { return _isatty(_fileno(file)) != 0; }

Path homeFolder() { return folderFrom(L"USERPROFILE", FOLDERID_Profile); }

Path settingsFolder() { return folderFrom(L"APPDATA", FOLDERID_RoamingAppData) / "hexmap"; }

std::vector<Path> recoveryFolders() {
  return {folderFrom(L"LOCALAPPDATA", FOLDERID_LocalAppData) / "hexmap/recovery", settingsFolder() / "recovery"};
}

// On Windows the crash-recovery folders lie in the user's profile, where other users cannot tamper with them.
bool isSafeFolder(const Path& /*folder*/) { return true; }

std::vector<Path> fontFolders() {
  return {knownFolder(FOLDERID_Fonts), knownFolder(FOLDERID_LocalAppData) / "Microsoft/Windows/Fonts"};
}

std::string addressOf(const Path& path) { return path.string(); }

float x11Scale() { return 1; }

int processorCount() { return static_cast<int>(GetActiveProcessorCount(ALL_PROCESSOR_GROUPS)); }

void tellTerminal(std::string_view message) {
  if (isOpen(stderr)) {
    const std::string line = "hexmap: " + std::string(message) + "\n";
    std::fwrite(line.data(), 1, line.size(), stderr);
    std::fflush(stderr);
  } else {
    MessageBoxW(nullptr, wideOf(message).c_str(), L"hexmap", MB_ICONWARNING);
  }
}

std::size_t residentBytes() {
  PROCESS_MEMORY_COUNTERS counters{};
  GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof(counters));
  return counters.WorkingSetSize;
}

// On Windows a write to a closed pipe only fails, and raises no signal.
void surviveBrokenPipes() {}

void onTerminationRequest(std::function<void(int)> handler) {
  static std::function<void(int)> current;
  current = std::move(handler);
  SetConsoleCtrlHandler(
      [](DWORD event) -> BOOL {
        current(SIGINT);
        // When the console closes, Windows kills the process as soon as this handler returns, or after five seconds.
        // Sleeping gives other threads time to finish.
        if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
        return TRUE;
      },
      TRUE);
}

void endBySignal(int /*signal*/) { ExitProcess(STATUS_CONTROL_C_EXIT); }

}  // namespace hexmap
