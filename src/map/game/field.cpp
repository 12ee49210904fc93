#include "map/game/field.h"

#include <iterator>
#include <tuple>

#include <glm/glm.hpp>

#include "base/hash.h"
#include "base/text.h"
#include "map/chunk_tree_members.h"
#include "map/game/stored_layers.h"

namespace hexmap {

template class ChunkTree<FieldValue, FieldSummary>;

std::string_view fieldNameRefusal(const Fields& fields, std::size_t index, std::string_view name) {
  if (name.empty()) return "a field needs a name";
  if (name.size() > kLongestFieldName) return "a field's name has at most 255 bytes";
  if (std::ranges::count(kStoredLayers, name, &SavedCellLayer::name) > 0) return "that is the name of a built-in layer";
  for (std::size_t other = 0; other < fields.size(); ++other) {
    if (other != index && fields[other].name == name) return "another field has that name";
  }
  return {};
}

OverlayColour tintOf(const Field& field, int value) {
  constexpr std::uint8_t kRegionOpacity = 50;
  constexpr glm::dvec3 kPale(255, 248, 225);
  if (value == 0) return {};
  if (!field.numeric()) return {(*field.regions)[value - 1].colour, kRegionOpacity};

  const FieldSummary& extent = field.cells.extent();
  const double share = 1.0 * std::abs(value) / std::max({-extent.low, +extent.high, std::abs(value)});
  const glm::dvec3 full(field.colour.r, field.colour.g, field.colour.b);
  const glm::vec<3, std::uint8_t> mixed(glm::mix(kPale, value > 0 ? full : 255.0 - full, 0.15 + (0.85 * share)) + 0.5);
  return {{mixed.r, mixed.g, mixed.b}, static_cast<std::uint8_t>(150 + (65 * share))};
}

Fields drawnFields(const Fields& fields) {
  Fields drawn;
  std::ranges::copy_if(fields, std::back_inserter(drawn),
                       [](const Field& field) { return field.shown && !field.cells.extent().blank(); });
  drawn.erase(drawn.begin(), drawn.end() - static_cast<std::ptrdiff_t>(std::min(drawn.size(), kMostDrawnFields)));
  return drawn;
}

Colour distinctColour(int number) {
  // Green comes late in this list of region colours, because most ground is green too.
  constexpr std::array<std::uint32_t, 10> kFirst{0xe03131, 0x2f6fed, 0xfcc419, 0xae3ec9, 0xf76707,
                                                 0x15c5d6, 0xf06595, 0x94d82d, 0x8d5a2b, 0xf1f3f5};
  return rgb(number < std::ssize(kFirst) ? kFirst[number] : (hashOf(number, 0, 0) | 0x303030U));
}

CellSet paintedChunks(const FieldCells& cells) {
  CellSet painted;
  if (cells.extent().blank()) return painted;
  for (const CellRect piece : piecesOf(cells.bounds(), kChunkSide)) {
    if (!cells.chunk(chunkOf(piece.begin))->extent.blank()) painted |= CellSet(piece);
  }
  return painted;
}

bool sameTints(const Field& a, const Field& b) {
  const auto scaleOf = [](const Field& field) {
    return std::tuple(field.cells.extent().low, field.cells.extent().high, field.colour);
  };
  return a.kind == b.kind && a.cells.shape() == b.cells.shape() &&
         (a.numeric() ? scaleOf(a) == scaleOf(b) : a.regions.sameAs(b.regions));
}

std::string figuresAt(const Fields& fields, Offset cell) {
  if (std::ranges::none_of(fields, [&](const Field& field) { return field.numeric() && field.at(cell) != 0; }))
    return {};
  std::string text;
  for (const Field& field : fields) {
    if (field.numeric()) text += fmt::format("{}{}", text.empty() ? "" : " / ", field.at(cell));
  }
  return text;
}

std::string valueText(const Field& field, int value) {
  constexpr std::size_t kLongest = 80;
  const std::string_view name = headOf(field.name, kLongest);
  if (field.numeric()) return fmt::format("{} {}", name, value);
  return value == 0 ? fmt::format("no {}", name)
                    : fmt::format("{}: {}", name, headOf((*field.regions)[value - 1].name, kLongest));
}

}  // namespace hexmap
