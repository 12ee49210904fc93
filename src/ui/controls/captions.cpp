#include <cmath>

#include "ui/controls/widgets.h"
#include "ui/theme.h"

namespace hexmap {
namespace {

/// Returns whether a string needs text shaping. Dear ImGui draws each character separately, from left to right, and
/// supports none past U+FFFF. That is enough for Latin, Greek, Cyrillic, East Asian scripts, punctuation and the
/// editor's icons.
bool needsShaping(std::string_view words) {
  if (std::ranges::all_of(words, [](unsigned char byte) { return byte < 0xcc; })) return false;
  return std::ranges::any_of(charactersOf(words), [](unsigned c) {
    return (c >= 0x300 && c < 0x370) || (c >= 0x590 && c < 0x1e00) || (c >= 0xa000 && c < 0xac00) ||
           (c >= 0xfb00 && c < 0xff00) || c > 0xffff;
  });
}

Caption captionOf(std::string_view words, ImU32 colour) {
  // The ratio of the interface font's em size to its line height, which is what ImGui calls the font size.
  constexpr float kTypeOfLine = 0.84F;
  return {.text = std::string(words),
          .pixels = static_cast<int>(std::lround(em(kTypeOfLine) * pixelRatio())),
          .ink = std::bit_cast<OverlayColour>(colour),
          .halo = {}};
}

std::string_view startOf(std::string_view words) { return headOf(words, Typesetter::kLongest + 4); }

}  // namespace

void drawCaption(ImDrawList* list, ImVec2 corner, const Caption& caption) {
  const glm::vec2 min = glm::round(glm::vec2(corner.x, corner.y) * pixelRatio()) / pixelRatio();
  const glm::vec2 max = min + (glm::vec2(textState().typesetter.sizeOf(caption)) / pixelRatio());
  list->AddImage(textState().textureOf(caption), {min.x, min.y}, {max.x, max.y});
}

void drawName(ImDrawList* list, ImVec2 corner, ImU32 colour, std::string_view words) {
  words = startOf(words.substr(0, startOf(words).find('\n')));
  if (needsShaping(words)) {
    drawCaption(list, {corner.x - em(0.15F), corner.y - em(0.1F)}, captionOf(words, colour));
  } else {
    drawText(list, corner, colour, words);
  }
}

ImVec2 sizeOfName(std::string_view words) {
  words = startOf(words.substr(0, startOf(words).find('\n')));
  if (!needsShaping(words)) return sizeOf(words);
  return {(static_cast<float>(textState().typesetter.sizeOf(captionOf(words, kInk)).x) / pixelRatio()) - em(0.3F),
          em()};
}

void nameText(std::string_view words) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  drawName(ImGui::GetWindowDrawList(), {corner.x, corner.y + ImGui::GetCurrentWindow()->DC.CurrLineTextBaseOffset},
           kInk, words);
  ImGui::Dummy(sizeOfName(words));
}

}  // namespace hexmap
