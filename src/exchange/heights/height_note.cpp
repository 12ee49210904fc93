#include "exchange/heights/height_note.h"

#include <locale>
#include <sstream>

#include "exchange/pictures/picture_frame.h"
#include "format/hexmap_format.h"

namespace hexmap {
namespace {

constexpr std::string_view kOpening = "heights";

}  // namespace

std::string textOf(const HeightmapMetadata& note) {
  const auto [width, height, layout, wrap] = note.shape;
  return fmt::format("{} {} {} {} {} {} {} {}", kOpening, width, height, nameOf(layout.orientation),
                     nameOf(layout.stagger), note.levels.low, note.levels.high, note.hexPixels);
}

std::optional<HeightmapMetadata> heightNoteOf(const PngHeader& header) {
  std::istringstream words(header.note);
  words.imbue(std::locale::classic());
  HeightmapMetadata note;
  std::string opening;
  std::string orientation;
  std::string stagger;
  words >> opening >> note.shape.width >> note.shape.height >> orientation >> stagger >> note.levels.low >>
      note.levels.high >> note.hexPixels;
  note.shape.layout = {orientation == nameOf(Orientation::kFlat) ? Orientation::kFlat : Orientation::kPointy,
                       stagger == nameOf(Stagger::kEven) ? Stagger::kEven : Stagger::kOdd};
  const bool sound = words && opening == kOpening && checkMapSize(note.shape.width, note.shape.height) &&
                     note.levels.low >= kMinElevation - kHeightMargin && note.levels.low < note.levels.high &&
                     note.levels.high <= kMaxElevation + kHeightMargin && note.hexPixels >= 1;
  if (!sound) return std::nullopt;
  const glm::dvec2 pixels = hexesAcross(note.shape) * note.hexPixels;
  return std::abs(pixels.x - header.size.width) <= 1 && std::abs(pixels.y - header.size.height) <= 1
             ? std::optional(note)
             : std::nullopt;
}

}  // namespace hexmap
