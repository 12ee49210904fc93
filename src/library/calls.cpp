#include "library/calls.h"

namespace hexmap {
namespace {

/// The C interface's last error message on this thread. Its size is fixed, so that it can be set when memory runs out.
thread_local std::array<char, 1024> lastMessage{};

hexmap_status failWith(hexmap_status status, std::string_view message) {
  lastMessage[headOf(message, lastMessage.size() - 1).copy(lastMessage.data(), lastMessage.size())] = '\0';
  return status;
}

}  // namespace

hexmap_status statusOfException() noexcept try { throw; } catch (const CApiError& error) {
  return failWith(error.status, error.what());
} catch (const std::bad_alloc&) {
  return failWith(HEXMAP_NO_MEMORY, "there is not enough memory");
} catch (const std::exception& error) {
  return failWith(HEXMAP_FAULT, error.what());
}

Offset existingCell(const Map& map, hexmap_cell cell) {
  const Offset at{cell.col, cell.row};
  demand(map.grid.contains(at), "{},{} is off the map, which has {} x {} cells", at.col, at.row, map.grid.shape().width,
         map.grid.shape().height);
  demand(map.grid.at(at).absent == 0, "{},{} is cut out of the map", at.col, at.row);
  return at;
}

CellRect anyRect(const hexmap_rect& rect) {
  constexpr int kFurthest = 1 << 20;
  demand(std::min(rect.col, rect.row) > -kFurthest && std::min(rect.width, rect.height) > 0 &&
             std::max({rect.col, rect.row, rect.width, rect.height}) < kFurthest,
         "no map has {} x {} cells from {},{}", rect.width, rect.height, rect.col, rect.row);
  return {{rect.col, rect.row}, {rect.col + rect.width, rect.row + rect.height}};
}

CellRect rectOnMap(const Map& map, const hexmap_rect& rect) {
  const CellRect cells = anyRect(rect);
  demand(overlap(cells, map.grid.bounds()) == cells, "{} x {} cells from {},{} reach off the map, which has {} x {}",
         rect.width, rect.height, rect.col, rect.row, map.grid.shape().width, map.grid.shape().height);
  return cells;
}

std::string checkedText(const char* text) {
  const std::string_view view = text != nullptr ? text : "";
  demand(isUtf8(view), "some text is not UTF-8");
  return std::string(view);
}

}  // namespace hexmap

const char* hexmap_error() { return hexmap::lastMessage.data(); }
const char* hexmap_version() { return HEXMAP_VERSION; }
