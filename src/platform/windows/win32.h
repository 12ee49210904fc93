#pragma once

#include <memory>
#include <string>
#include <string_view>

#include <windows.h>

#include "platform/path.h"

// Only files in platform/windows may include this header, since <windows.h> defines macros such as `near` and `far`.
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

/// Returns the text that `fill(buffer, size)` writes, or an empty text on failure. `fill` returns the text's length.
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
using OwnedWin32Handle = std::unique_ptr<void, CloseWin32Handle>;

struct FreeComMemory {
  void operator()(void* memory) const { CoTaskMemFree(memory); }
};

/// Converts a path that the Windows shell has allocated, and frees it. Null gives an empty path.
inline Path takeShellPath(wchar_t* name) {
  const std::unique_ptr<wchar_t, FreeComMemory> owned(name);
  return owned ? narrowOf(owned.get()) : "";
}

}  // namespace hexmap
