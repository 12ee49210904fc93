#include <cstdio>

#include "platform/windows/win32.h"

/// Runs the program of this one's name that ends in .exe, with the same arguments and streams, and returns its status.
int main() {
  std::wstring program =
      hexmap::textFrom([](wchar_t* text, DWORD size) { return GetModuleFileNameW(nullptr, text, size); });
  program.replace(program.size() - 3, 3, L"exe");
  STARTUPINFOW startup{.cb = sizeof(STARTUPINFOW),
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                       .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
  // Ctrl+C reaches the other too, which is to tidy up first.
  SetConsoleCtrlHandler([](DWORD) -> BOOL { return TRUE; }, TRUE);
  const UINT codePage = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);

  DWORD status = 1;
  if (PROCESS_INFORMATION process{}; CreateProcessW(program.c_str(), GetCommandLineW(), nullptr, nullptr, TRUE, 0,
                                                    nullptr, nullptr, &startup, &process) != 0) {
    WaitForSingleObject(process.hProcess, INFINITE);
    GetExitCodeProcess(process.hProcess, &status);
  } else {
    std::fputs("hexmap: hexmap.exe must lie beside hexmap.com\n", stderr);
  }
  SetConsoleOutputCP(codePage);
  return static_cast<int>(status);
}
