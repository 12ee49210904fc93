#include "map/game/rules.h"

namespace hexmap {

std::string placeName(Numbering numbering, const GridShape& shape, Offset cell) {
  if (numbering == Numbering::kFromZero) return fmt::format("{},{}", cell.col, cell.row);
  const std::size_t digits = fmt::formatted_size("{:02}", std::max(shape.width, shape.height));
  return fmt::format("{0:0{2}}{1:0{2}}", cell.col + 1, cell.row + 1, digits);
}

std::string distanceText(const MapScale& scale, int hexes) {
  const std::string counted = fmt::format("{} {}", hexes, hexes == 1 ? "hex" : "hexes");
  return scale.hex == 0 ? counted : fmt::format("{}, {:.10g} {}", counted, hexes * scale.hex, scale.unit);
}

}  // namespace hexmap
