#pragma once

#include <stdexcept>

#include <hexmap/hexmap.h>

#include "base/result.h"
#include "map/map.h"

// Helpers that the functions of the C interface share.

/// The handle that C callers hold: a map, and the buffers of results that the caller may still be reading.
struct hexmap_map {  // NOLINT(readability-identifier-naming)
  hexmap::Map map;
  std::optional<hexmap::Map> meshed;  ///< The map as it was at the last call of `hexmap_take_changes`.
  std::vector<hexmap_rect> changes;
  std::shared_ptr<const void> answer;
};

namespace hexmap {

struct CApiError : std::runtime_error {
  CApiError(hexmap_status kind, const std::string& message) : std::runtime_error(message), status(kind) {}
  hexmap_status status;
};

/// Returns the C status code for the exception being handled, and stores its message for `hexmap_error`.
hexmap_status statusOfException() noexcept;

template <class... Args>
void demand(bool holds, fmt::format_string<Args...> format, Args&&... args) {
  if (!holds) throw CApiError(HEXMAP_BAD_ARGUMENT, fmt::format(format, std::forward<Args>(args)...));
}

template <class T>
T valueOr(hexmap_status status, Result<T> result) {
  if (!result) throw CApiError(status, result.error());
  return std::move(*result);
}

struct RequiredPointerArgument {
  template <class T>
  RequiredPointerArgument(T* pointer) : given(pointer != nullptr) {}
  bool given;
};

/// Runs `work`, the body of a C interface function, and turns its exceptions into a status code. A null pointer in
/// `needed` is an error. If `work` returns false, the status is HEXMAP_NONE.
template <class Work>
hexmap_status guarded(std::initializer_list<RequiredPointerArgument> needed, const Work& work) noexcept try {
  demand(std::ranges::all_of(needed, &RequiredPointerArgument::given), "a pointer is null");
  if constexpr (std::is_void_v<decltype(work())>) {
    work();
    return HEXMAP_OK;
  } else {
    return work() ? HEXMAP_OK : HEXMAP_NONE;
  }
} catch (...) {
  return statusOfException();
}

/// Stores a result in the map's handle, so that a C caller's pointer to it stays valid until the next call on that map.
template <class T>
const T& answered(hexmap_map& handle, T value) {
  const auto kept = std::make_shared<const T>(std::move(value));
  handle.answer = kept;
  return *kept;
}

// `existingCell` and `rectOnMap` convert a C caller's cell or rectangle, and throw if it is not on the map.
Offset existingCell(const Map& map, hexmap_cell cell);
CellRect rectOnMap(const Map& map, const hexmap_rect& rect);
/// Converts a C caller's rectangle, which may extend beyond the map. Throws if it is empty or unreasonably large.
CellRect anyRect(const hexmap_rect& rect);
/// Copies a caller's string, treating null as empty. Throws if it is not UTF-8.
std::string checkedText(const char* text);

constexpr hexmap_cell plainCell(Offset cell) { return {cell.col, cell.row}; }

}  // namespace hexmap
