#include "platform/disk.h"

#include <array>
#include <chrono>
#include <tuple>

#include <fcntl.h>
#include <io.h>

#include "platform/windows/win32.h"

// On Windows the C and C++ libraries cannot handle paths longer than 260 characters, so this file calls Win32 directly.
namespace hexmap {
namespace {

constexpr std::wstring_view kLongPrefix = LR"(\\?\)";
constexpr std::wstring_view kLongNetworkPrefix = LR"(\\?\UNC\)";

/// Converts a path to Win32's extended-length form, which has no 260-character limit.
std::wstring longName(const Path& path) {
  const std::wstring given = wideOf(path.string());
  std::wstring whole =
      textFrom([&](wchar_t* text, DWORD size) { return GetFullPathNameW(given.c_str(), size, text, nullptr); });
  if (whole.empty() || whole.starts_with(kLongPrefix) || whole.starts_with(LR"(\\.\)")) return whole;
  return whole.starts_with(LR"(\\)") ? whole.replace(0, 2, kLongNetworkPrefix) : whole.insert(0, kLongPrefix);
}

Path plainName(std::wstring name) {
  if (name.starts_with(kLongNetworkPrefix)) name.replace(0, kLongNetworkPrefix.size(), LR"(\\)");
  return narrowOf(name.starts_with(kLongPrefix) ? name.substr(kLongPrefix.size()) : name);
}

std::error_code lastError() { return {static_cast<int>(GetLastError()), std::system_category()}; }

/// Retries `call` for a few seconds, since virus scanners and backup programs open every new file for a moment.
template <class Call>
void insist(const Call& call) {
  constexpr DWORD kLongestPause = 2048;
  for (DWORD pause = 1; !call(); pause *= 2) {
    const std::error_code error = lastError();
    const auto code = static_cast<DWORD>(error.value());
    if (pause > kLongestPause || (code != ERROR_SHARING_VIOLATION && code != ERROR_LOCK_VIOLATION))
      throw std::system_error(error);
    Sleep(pause);
  }
}

/// Opens a file or a folder without locking other programs out. Returns null on failure.
OwnedWin32Handle openHandle(const std::wstring& name, DWORD access, DWORD disposition = OPEN_EXISTING,
                            DWORD flags = FILE_FLAG_BACKUP_SEMANTICS) {
  HANDLE handle = CreateFileW(name.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                              disposition, flags, nullptr);
  return OwnedWin32Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

std::uint64_t joined(DWORD high, DWORD low) { return (std::uint64_t{high} << 32U) | low; }

FileTime timeOf(FILETIME time) {
  using Win32FileTicks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
  constexpr std::chrono::sys_days kStart = std::chrono::year(1601) / 1 / 1;
  return FileTime::clock::from_sys(kStart + Win32FileTicks(joined(time.dwHighDateTime, time.dwLowDateTime)));
}

bool has(DWORD attributes, DWORD attribute) {
  return attributes != INVALID_FILE_ATTRIBUTES && (attributes & attribute) != 0;
}

}  // namespace

FileSystemEntryStatus statusOf(const Path& path) {
  using enum FileSystemEntryStatus::EntryKind;
  const std::wstring name = longName(path);
  const OwnedWin32Handle handle = openHandle(name, 0);
  if (!handle) return {.error = lastError()};
  BY_HANDLE_FILE_INFORMATION about{};
  if (GetFileType(handle.get()) != FILE_TYPE_DISK || GetFileInformationByHandle(handle.get(), &about) == 0)
    return {kOther};
  return {has(about.dwFileAttributes, FILE_ATTRIBUTE_DIRECTORY) ? kFolder : kFile,
          joined(about.nFileSizeHigh, about.nFileSizeLow), timeOf(about.ftLastWriteTime)};
}

bool sameFile(const Path& a, const Path& b) {
  const OwnedWin32Handle first = openHandle(longName(a), 0);
  const OwnedWin32Handle second = openHandle(longName(b), 0);
  BY_HANDLE_FILE_INFORMATION one{};
  BY_HANDLE_FILE_INFORMATION other{};
  return GetFileInformationByHandle(first.get(), &one) != 0 && GetFileInformationByHandle(second.get(), &other) != 0 &&
         std::tie(one.dwVolumeSerialNumber, one.nFileIndexHigh, one.nFileIndexLow) ==
             std::tie(other.dwVolumeSerialNumber, other.nFileIndexHigh, other.nFileIndexLow);
}

bool isReadOnly(const Path& path) {
  const std::wstring name = longName(path);
  return has(GetFileAttributesW(name.c_str()), FILE_ATTRIBUTE_READONLY) ||
         (!openHandle(name, GENERIC_WRITE) && GetLastError() == ERROR_ACCESS_DENIED);
}

Path workingFolder() { return plainName(longName(".")); }

void copyAccess(const Path& model, const Path& fresh) {
  const std::wstring name = longName(model);
  DWORD size = 0;
  GetFileSecurityW(name.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
  std::vector<char> rights(size);
  if (GetFileSecurityW(name.c_str(), DACL_SECURITY_INFORMATION, rights.data(), size, &size) != 0)
    SetFileSecurityW(longName(fresh).c_str(), DACL_SECURITY_INFORMATION, rights.data());
}

// hexmap's folders lie in the user's profile and inherit its permissions, so they are private already.
void makePrivate(const Path& /*folder*/) {}

void removeEntry(const Path& path) {
  const std::wstring name = longName(path);
  const DWORD attributes = GetFileAttributesW(name.c_str());
  const bool folder = has(attributes, FILE_ATTRIBUTE_DIRECTORY);
  try {
    if (folder && !has(attributes, FILE_ATTRIBUTE_REPARSE_POINT)) {
      for (const FolderEntry& entry : entriesOf(path)) removeEntry(entry.path);
    }
    if (has(attributes, FILE_ATTRIBUTE_READONLY)) SetFileAttributesW(name.c_str(), FILE_ATTRIBUTE_NORMAL);
    insist([&] { return (folder ? RemoveDirectoryW(name.c_str()) : DeleteFileW(name.c_str())) != 0; });
  } catch (const std::system_error&) {
    return;
  }
}

// Windows needs no directory sync after a rename, since `replaceFile` has already flushed the rename to disk.
void syncFolder(const Path& /*folder*/) {}

bool syncToDisk(std::FILE* file) { return std::fflush(file) == 0 && _commit(_fileno(file)) == 0; }

bool seekTo(std::FILE* file, std::uintmax_t offset) {
  return _fseeki64(file, static_cast<std::int64_t>(offset), SEEK_SET) == 0;
}

std::shared_ptr<void> lockFolder(const Path& folder) {
  // A folder is locked with a named mutex, since an open lock file would keep Windows from deleting the folder.
  const std::wstring name = LR"(Global\hexmap-)" + std::to_wstring(std::hash<std::wstring>()(longName(folder)));
  OwnedWin32Handle mutex(CreateMutexW(nullptr, FALSE, name.c_str()));
  if (!mutex || GetLastError() == ERROR_ALREADY_EXISTS || statusOf(folder).error) return nullptr;
  return mutex;
}

OwnedFile openFile(const Path& path, FileOpenMode opening) {
  struct OpenFlags {
    DWORD access;
    DWORD disposition;
    int flags;
    const char* mode;
  };
  constexpr std::array<OpenFlags, 3> kManners{{{GENERIC_READ, OPEN_EXISTING, _O_RDONLY, "rb"},
                                               {GENERIC_WRITE, OPEN_ALWAYS, _O_APPEND, "ab"},
                                               {GENERIC_WRITE, CREATE_NEW, 0, "wb"}}};
  const OpenFlags& manner = kManners[static_cast<std::size_t>(opening)];
  const std::wstring name = longName(path);
  OwnedWin32Handle handle;
  insist(
      [&] { return (handle = openHandle(name, manner.access, manner.disposition, FILE_ATTRIBUTE_NORMAL)) != nullptr; });
  OwnedFile file(
      _fdopen(_open_osfhandle(reinterpret_cast<std::intptr_t>(handle.release()), manner.flags), manner.mode));
  if (!file) throw std::system_error(errno, std::generic_category());
  return file;
}

void replaceFile(const Path& from, const Path& to) {
  const std::wstring source = longName(from);
  const std::wstring target = longName(to);
  insist([&] {
    if (MoveFileExW(source.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0)
      return true;
    // Windows reports "access denied" when a rename's target is open in another program, so that error is treated as a
    // sharing violation and retried.
    if (GetLastError() == ERROR_ACCESS_DENIED) SetLastError(ERROR_SHARING_VIOLATION);
    return false;
  });
}

void copyFile(const Path& from, const Path& to) {
  const std::wstring source = longName(from);
  const std::wstring target = longName(to);
  insist([&] { return CopyFileW(source.c_str(), target.c_str(), TRUE) != 0; });
}

void createFolder(const Path& folder) {
  const auto exists = [&] { return statusOf(folder).kind == FileSystemEntryStatus::EntryKind::kFolder; };
  if (exists()) return;
  if (folder.has_parent_path() && folder.has_relative_path() && statusOf(folder.parent_path()).error)
    createFolder(folder.parent_path());
  const std::wstring name = longName(folder);
  if (CreateDirectoryW(name.c_str(), nullptr) != 0) return;
  if (const std::error_code error = lastError(); !exists()) throw std::system_error(error);
}

std::vector<FolderEntry> entriesOf(const Path& folder) {
  const std::wstring pattern = longName(folder / "*");
  WIN32_FIND_DATAW found{};
  HANDLE first = FindFirstFileW(pattern.c_str(), &found);
  // "File not found" means an empty listing here, since the root of an empty drive does not even have the entry ".".
  if (first == INVALID_HANDLE_VALUE && GetLastError() == ERROR_FILE_NOT_FOUND) return {};
  if (first == INVALID_HANDLE_VALUE) throw std::system_error(lastError());
  const std::shared_ptr<void> search(first, FindClose);
  std::vector<FolderEntry> entries;
  do {
    if (const std::string name = narrowOf(found.cFileName); name != "." && name != "..")
      entries.push_back({folder / name, has(found.dwFileAttributes, FILE_ATTRIBUTE_DIRECTORY)});
  } while (FindNextFileW(search.get(), &found) != 0);
  return entries;
}

Path resolved(const Path& path) {
  const std::wstring name = longName(path);
  if (const OwnedWin32Handle handle = openHandle(name, 0)) {
    const std::wstring real =
        textFrom([&](wchar_t* text, DWORD size) { return GetFinalPathNameByHandleW(handle.get(), text, size, 0); });
    return plainName(real.empty() ? name : real);
  }
  const Path whole = plainName(name);
  return whole.has_relative_path() && !name.starts_with(LR"(\\.\)") && whole.parent_path().has_relative_path()
             ? resolved(whole.parent_path()) / whole.filename()
             : whole;
}

}  // namespace hexmap
