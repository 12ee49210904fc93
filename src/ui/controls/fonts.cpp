#include "ui/controls/fonts.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/text.h"
#include "platform/files.h"
#include "text/font_files.h"
#include "ui/controls/character_substitutes.h"

namespace hexmap {
namespace {

constexpr ImWchar kLastLatin = 0xff;

void addFont(std::string_view file, float pixels, const ImWchar* ranges, int index = 0) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.MergeMode = !atlas.Fonts.empty();
  config.OversampleH = 2;
  config.FontNo = index;
  atlas.AddFontFromMemoryTTF(const_cast<char*>(file.data()), static_cast<int>(file.size()), pixels, &config, ranges);
}

}  // namespace

void InterfaceFonts::update(float scale, float pixelRatio, Typesetter& typesetter) {
  constexpr float kTextHeight = 16;
  static constexpr std::array<ImWchar, 3> kIcons{0xf000, 0xf2ff, 0};
  const float pixels = std::round(kTextHeight * scale * pixelRatio);
  setTextSize(pixels, pixelRatio);
  if (pixels == pixels_ && !incomplete_) return;
  pixels_ = pixels;
  incomplete_ = false;

  for (ImWchar latin = ' '; latin <= kLastLatin; ++latin) required_.AddChar(latin);
  for (const unsigned character : std::exchange(unsought_, {})) {
    const std::optional<SystemFont> font = typesetter.extraFontFor(character);
    if (!font || extra_.contains(*font)) continue;
    if (Result<std::string> bytes = readFile(font->file)) extra_.emplace(*font, std::move(*bytes));
  }
  ranges_.clear();
  required_.BuildRanges(&ranges_);
  ImGui::GetIO().Fonts->Clear();
  addFont(fontFiles().text, pixels, ranges_.Data);
  addFont(fontFiles().icons, std::round(pixels * 0.9F), kIcons.data());
  if (!fontFiles().fallback.empty()) addFont(fontFiles().fallback, std::round(pixels * 1.1F), ranges_.Data);
  // ImGui sizes a font by its line height, which is far taller in some scripts, so system fonts are scaled to match the
  // bundled font, whose line height this is, in ems.
  constexpr double kOwnLineHeight = 1.21;
  for (const auto& [font, bytes] : extra_)
    addFont(bytes, std::round(pixels * static_cast<float>(font.lineHeight / kOwnLineHeight)), ranges_.Data, font.index);
  uploadFonts();
}

void InterfaceFonts::require(std::string_view text) {
  if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 128; })) return;
  for (const unsigned character : charactersOf(text)) {
    const bool icon = character >= 0xf000 && character < 0xf300;
    if (character <= kLastLatin || icon || character > UINT16_MAX || required_.GetBit(character)) continue;
    required_.SetBit(character);
    if (!EmojiSubstitutes::isSubstitute(character)) unsought_.push_back(character);
    incomplete_ = true;
  }
}

}  // namespace hexmap
