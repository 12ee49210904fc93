#pragma once

#include <stdexcept>

#include <hexmap/hexmap.h>

#include "base/result.h"
#include "map/map.h"

// What the functions of the C interface share.

/// A map, and the answers that the caller may still be reading.
struct hexmap_map {  // NOLINT(readability-identifier-naming)
  hexmap::Map map;
  std::optional<hexmap::Map> meshed;  ///< As of the last `hexmap_take_changes`.
  std::vector<hexmap_rect> changes;
  std::shared_ptr<const void> answer;
};

namespace hexmap {

struct CallError : std::runtime_error {
  CallError(hexmap_status kind, const std::string& message) : std::runtime_error(message), status(kind) {}
  hexmap_status status;
};

/// Turns the exception that is being handled into a status and a message.
hexmap_status statusOfException() noexcept;

template <class... Args>
void demand(bool holds, fmt::format_string<Args...> format, Args&&... args) {
  if (!holds) throw CallError(HEXMAP_BAD_ARGUMENT, fmt::format(format, std::forward<Args>(args)...));
}

template <class T>
T valueOr(hexmap_status status, Result<T> result) {
  if (!result) throw CallError(status, result.error());
  return std::move(*result);
}

struct Needed {
  template <class T>
  Needed(T* pointer) : given(pointer != nullptr) {}
  bool given;
};

/// Runs `work` unless one of `needed` is null. Where that returns a bool, false is HEXMAP_NONE.
template <class Work>
hexmap_status guarded(std::initializer_list<Needed> needed, const Work& work) noexcept try {
  demand(std::ranges::all_of(needed, &Needed::given), "a pointer is null");
  if constexpr (std::is_void_v<decltype(work())>) {
    work();
    return HEXMAP_OK;
  } else {
    return work() ? HEXMAP_OK : HEXMAP_NONE;
  }
} catch (...) {
  return statusOfException();
}

/// Keeps it until the map's next answer.
template <class T>
const T& answered(hexmap_map& handle, T value) {
  const auto kept = std::make_shared<const T>(std::move(value));
  handle.answer = kept;
  return *kept;
}

// These throw unless it is on the map.
Offset existingCell(const Map& map, hexmap_cell cell);
CellRect rectOnMap(const Map& map, const hexmap_rect& rect);
/// It may reach beyond the map, but not absurdly far.
CellRect anyRect(const hexmap_rect& rect);
/// Null is empty. Throws unless it is UTF-8.
std::string checkedText(const char* text);

constexpr hexmap_cell plainCell(Offset cell) { return {cell.col, cell.row}; }

}  // namespace hexmap
