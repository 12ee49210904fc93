#include "ui/controls/fonts.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/text.h"
#include "text/font_files.h"

namespace hexmap {
namespace {

constexpr ImWchar kLastLatin = 0xff;

void addFont(std::string_view file, float pixels, const ImWchar* ranges) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.MergeMode = !atlas.Fonts.empty();
  config.OversampleH = 2;
  atlas.AddFontFromMemoryTTF(const_cast<char*>(file.data()), static_cast<int>(file.size()), pixels, &config, ranges);
}

}  // namespace

void Fonts::update(float scale, float pixelRatio) {
  constexpr float kTextHeight = 16;
  static constexpr std::array<ImWchar, 3> kIcons{0xf000, 0xf2ff, 0};
  const float pixels = std::round(kTextHeight * scale * pixelRatio);
  setTextSize(pixels, pixelRatio);
  if (pixels == pixels_ && !incomplete_) return;
  pixels_ = pixels;
  incomplete_ = false;

  for (ImWchar latin = ' '; latin <= kLastLatin; ++latin) required_.AddChar(latin);
  ranges_.clear();
  required_.BuildRanges(&ranges_);
  ImGui::GetIO().Fonts->Clear();
  addFont(fontFiles().text, pixels, ranges_.Data);
  addFont(fontFiles().icons, std::round(pixels * 0.9F), kIcons.data());
  addFont(fontFiles().fallback, std::round(pixels * 1.1F), ranges_.Data);
  uploadFonts();
}

void Fonts::require(std::string_view text) {
  if (kFontsLoadOnDemand || std::ranges::all_of(text, [](unsigned char byte) { return byte < 128; })) return;
  for (const unsigned character : charactersOf(text)) {
    const bool icon = character >= 0xf000 && character < 0xf300;
    if (character <= kLastLatin || icon || character > IM_UNICODE_CODEPOINT_MAX || required_.GetBit(character))
      continue;
    required_.SetBit(character);
    incomplete_ = true;
  }
}

}  // namespace hexmap
