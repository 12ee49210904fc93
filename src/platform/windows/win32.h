#pragma once

#include <memory>
#include <string>
#include <string_view>

#include <windows.h>

#include "platform/path.h"

// For this folder alone, since <windows.h> defines macros such as `near` and `far`.
namespace hexmap {

inline std::wstring wideOf(std::string_view text) {
  std::wstring wide(text.size(), L'\0');
  const auto size = static_cast<int>(text.size());
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, std::to_address(text.begin()), size, wide.data(), size));
  return wide;
}

inline std::string narrowOf(std::wstring_view wide) {
  std::string text(3 * wide.size(), '\0');
  const auto size = static_cast<int>(wide.size());
  text.resize(
      WideCharToMultiByte(CP_UTF8, 0, std::to_address(wide.begin()), size, text.data(), 3 * size, nullptr, nullptr));
  return text;
}

/// What `fill(buffer, size)` writes, returning its length. Empty on failure.
template <class Fill>
std::wstring textFrom(const Fill& fill) {
  constexpr DWORD kLongestPath = 32'768;
  std::wstring text(kLongestPath, L'\0');
  const DWORD length = fill(text.data(), kLongestPath);
  return text.substr(0, length < kLongestPath ? length : 0);
}

struct CloseWin32Handle {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, CloseWin32Handle>;

struct FreeComMemory {
  void operator()(void* memory) const { CoTaskMemFree(memory); }
};

/// Frees `name`, which the shell has made. Empty for null.
inline Path takeShellPath(wchar_t* name) {
  const std::unique_ptr<wchar_t, FreeComMemory> owned(name);
  return owned ? narrowOf(owned.get()) : "";
}

}  // namespace hexmap
