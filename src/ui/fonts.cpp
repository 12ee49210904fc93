#include "ui/fonts.h"

#include <array>
#include <cmath>

// Embedded by the build.
extern "C" {
extern const char hexmap_text_font[], hexmap_text_font_end[], hexmap_icon_font[], hexmap_icon_font_end[],
    hexmap_fallback_font[], hexmap_fallback_font_end[];
}

namespace hexmap {
namespace {

constexpr ImWchar kLastLatin = 0xff;

void addFont(const char* begin, const char* end, float pixels, const ImWchar* ranges) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.MergeMode = !atlas.Fonts.empty();
  config.OversampleH = 2;
  atlas.AddFontFromMemoryTTF(const_cast<char*>(begin), static_cast<int>(end - begin), pixels, &config, ranges);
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
  addFont(hexmap_text_font, hexmap_text_font_end, pixels, ranges_.Data);
  addFont(hexmap_icon_font, hexmap_icon_font_end, std::round(pixels * 0.9F), kIcons.data());
  addFont(hexmap_fallback_font, hexmap_fallback_font_end, std::round(pixels * 1.1F), ranges_.Data);
  uploadFonts();
}

void Fonts::require(std::string_view text) {
  if (kFontsLoadOnDemand || std::ranges::all_of(text, [](unsigned char byte) { return byte < 128; })) return;
  for (const unsigned character : charactersOf(text)) {
    const bool icon = character >= 0xf000 && character < 0xf300;
    if (character <= kLastLatin || icon || required_.GetBit(character)) continue;
    required_.SetBit(character);
    incomplete_ = true;
  }
}

std::array<std::string_view, 2> textFonts() {
  return {{{hexmap_text_font, hexmap_text_font_end}, {hexmap_fallback_font, hexmap_fallback_font_end}}};
}

std::vector<unsigned> charactersOf(std::string_view text) {
  std::vector<unsigned> characters;
  for (const char* next = text.begin(); next < text.end();)
    next += std::max(1, ImTextCharFromUtf8(&characters.emplace_back(), next, text.end()));
  return characters;
}

}  // namespace hexmap
