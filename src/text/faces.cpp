#include "text/faces.h"

#include <freetype/ftfntfmt.h>
#include <hb-ft.h>

#include "text/font_files.h"
#include "text/runs.h"

namespace hexmap {
namespace {

bool has(FT_Face face, unsigned character) { return face != nullptr && FT_Get_Char_Index(face, character) != 0; }

/// Tells whether a character is a Unicode joiner, variation selector or tag. These only modify their neighbours, so
/// they must be shaped in the same font as the character before.
bool clingsToPrevious(unsigned c) {
  return c == 0x200c || c == 0x200d || (c >= 0xfe00 && c <= 0xfe0f) || (c >= 0xe0000 && c <= 0xe01ef);
}

/// Shapes one run of text at the font's current size, and returns its glyphs from left to right.
std::vector<std::pair<unsigned, hb_glyph_position_t>> shapeRun(std::span<const unsigned> line, const TextRun& run,
                                                               FT_Face face, CaptionStyle style) {
  const std::shared_ptr<hb_font_t> font(hb_ft_font_create_referenced(face), hb_font_destroy);
  hb_ft_font_set_load_flags(font.get(), FT_LOAD_NO_HINTING | FT_LOAD_COLOR);
  const std::shared_ptr<hb_buffer_t> buffer(hb_buffer_create(), hb_buffer_destroy);
  hb_buffer_add_utf32(buffer.get(), line.data(), static_cast<int>(line.size()), run.begin, run.end - run.begin);
  hb_buffer_set_script(buffer.get(), run.script);
  hb_buffer_set_direction(buffer.get(), run.backward ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
  // Ligatures are off in the letter-spaced text styles, where they would leave uneven gaps.
  const std::array<hb_feature_t, 2> features{
      {{hb_tag_from_string("smcp", -1), style == CaptionStyle::kCapitals ? 1U : 0U, 0, UINT_MAX},
       {hb_tag_from_string("liga", -1), style == CaptionStyle::kSans ? 1U : 0U, 0, UINT_MAX}}};
  hb_shape(font.get(), buffer.get(), features.data(), features.size());

  const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer.get(), nullptr);
  const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
  std::vector<std::pair<unsigned, hb_glyph_position_t>> shaped(hb_buffer_get_length(buffer.get()));
  for (std::size_t i = 0; i < shaped.size(); ++i) shaped[i] = {glyphs[i].codepoint, places[i]};
  return shaped;
}

}  // namespace

FontFaces::FontFaces() {
  FT_Library library = nullptr;
  if (FT_Init_FreeType(&library) != 0) throw std::bad_alloc();
  library_.reset(library, FT_Done_FreeType);
  sans_ = open(fontFiles().text);
  roman_ = open(fontFiles().roman);
  italic_ = open(fontFiles().italic);
  if (!fontFiles().fallback.empty()) fallback_ = open(fontFiles().fallback);
}

FontFaces::FreeTypeFaceHandle FontFaces::open(std::string_view bytes) {
  FT_Face face = nullptr;
  if (FT_New_Memory_Face(library(), reinterpret_cast<const FT_Byte*>(bytes.data()), static_cast<FT_Long>(bytes.size()),
                         0, &face) != 0)
    throw std::bad_alloc();
  sources_[face] = {bytes};
  return {face, FT_Done_Face};
}

FT_Face FontFaces::systemFaceFor(unsigned character) {
  const auto [entry, added] = found_.try_emplace(character);
  const std::optional<SystemFont> font = added ? system_.fontFor(character) : std::nullopt;
  if (!font) return entry->second;
  FreeTypeFaceHandle& opened = opened_[*font];
  if (FT_Face face = nullptr; !opened && FT_New_Face(library(), font->file.string().c_str(), font->index, &face) == 0) {
    opened.reset(face, FT_Done_Face);
    sources_[face] = {{}, font->file, font->index};
  }
  return entry->second = opened.get();
}

std::optional<SystemFont> FontFaces::extraFontFor(unsigned character) {
  FT_Face face = has(sans_.get(), character) || has(fallback_.get(), character) ? nullptr : systemFaceFor(character);
  // The user interface (Dear ImGui) can load a variable font only if it has TrueType outlines.
  if (face == nullptr || !FT_IS_SCALABLE(face) || !FT_IS_SFNT(face) ||
      (FT_HAS_MULTIPLE_MASTERS(face) && FT_Get_Font_Format(face) != std::string_view("TrueType")))
    return std::nullopt;
  const SystemFont& font =
      std::ranges::find(opened_, face, [](const auto& entry) { return entry.second.get(); })->first;
  // The high 16 bits of a FreeType face index select an instance of a variable font, and are dropped here.
  return SystemFont{font.file, font.index & UINT16_MAX, 1.0 * (face->ascender - face->descender) / face->units_per_EM};
}

FT_Face FontFaces::faceFor(unsigned character, FT_Face wanted, FT_Face previous) {
  constexpr unsigned kFirstEmoji = 0x1f300;
  if (previous != nullptr && clingsToPrevious(character)) return previous;
  for (FT_Face face : {character >= kFirstEmoji ? systemFaceFor(character) : nullptr, wanted, sans_.get(), previous,
                       fallback_.get()}) {
    if (has(face, character)) return face;
  }
  FT_Face found = systemFaceFor(character);
  return found != nullptr ? found : sans_.get();
}

double FontFaces::useSize(FT_Face face, int pixels) {
  if (FT_IS_SCALABLE(face)) {
    if (face->size->metrics.y_ppem != pixels) FT_Set_Pixel_Sizes(face, 0, pixels);
    return 1;
  }
  FT_Select_Size(face, face->num_fixed_sizes - 1);
  return 1.0 * pixels / std::max<int>(face->size->metrics.y_ppem, 1);
}

ShapedLine FontFaces::shape(std::span<const unsigned> characters, CaptionStyle style, int pixels) {
  if (characters.empty()) return {};
  FT_Face wanted = sans_.get();
  if (style != CaptionStyle::kSans) wanted = (style == CaptionStyle::kItalic ? italic_ : roman_).get();

  std::vector<FT_Face> faces;
  for (const unsigned character : characters)
    faces.push_back(faceFor(character, wanted, faces.empty() ? nullptr : faces.back()));
  const double tracking = pixels * (style == CaptionStyle::kCapitals ? 0.16 : 0.07);
  ShapedLine line{.characters = {characters.begin(), characters.end()}};
  for (const TextRun& run : runsOf(characters, std::vector<const void*>(faces.begin(), faces.end()))) {
    FT_Face face = faces[run.begin];
    const double scale = useSize(face, pixels) / kUnits;
    for (const auto& [index, place] : shapeRun(characters, run, face, style)) {
      // Only the embedded serif fonts are letter-spaced, since fallback fonts may be for scripts that join their
      // letters.
      if (!line.glyphs.empty() && place.x_advance > 0 && isFine(face)) line.width += tracking;
      line.glyphs.push_back({face, index, {line.width + (place.x_offset * scale), place.y_offset * scale}});
      line.width += place.x_advance * scale;
    }
  }
  return line;
}

}  // namespace hexmap
