#include "text/faces.h"

#include <freetype/ftfntfmt.h>
#include <raqm.h>

#include "text/font_files.h"

namespace hexmap {
namespace {

bool has(FT_Face face, unsigned character) { return face != nullptr && FT_Get_Char_Index(face, character) != 0; }

/// Joiners, variation selectors and tags only change their neighbours, and must be shaped with them.
bool clingsToPrevious(unsigned c) {
  return c == 0x200c || c == 0x200d || (c >= 0xfe00 && c <= 0xfe0f) || (c >= 0xe0000 && c <= 0xe01ef);
}

}  // namespace

Faces::Faces() {
  FT_Library library = nullptr;
  if (FT_Init_FreeType(&library) != 0) throw std::bad_alloc();
  library_.reset(library, FT_Done_FreeType);
  sans_ = open(fontFiles().text);
  roman_ = open(fontFiles().roman);
  italic_ = open(fontFiles().italic);
  fallback_ = open(fontFiles().fallback);
}

Faces::Face Faces::open(std::string_view bytes) {
  FT_Face face = nullptr;
  if (FT_New_Memory_Face(library(), reinterpret_cast<const FT_Byte*>(bytes.data()), std::ssize(bytes), 0, &face) != 0)
    throw std::bad_alloc();
  sources_[face] = {bytes};
  return {face, FT_Done_Face};
}

FT_Face Faces::systemFaceFor(unsigned character) {
  const auto [entry, added] = found_.try_emplace(character);
  const std::optional<SystemFont> font = added ? system_.fontFor(character) : std::nullopt;
  if (!font) return entry->second;
  Face& opened = opened_[*font];
  if (FT_Face face = nullptr; !opened && FT_New_Face(library(), font->file.c_str(), font->index, &face) == 0) {
    opened.reset(face, FT_Done_Face);
    sources_[face] = {{}, font->file, font->index};
  }
  return entry->second = opened.get();
}

std::optional<SystemFont> Faces::extraFontFor(unsigned character) {
  FT_Face face = has(sans_.get(), character) || has(fallback_.get(), character) ? nullptr : systemFaceFor(character);
  // Of variable fonts, the panels can read only those in TrueType's form.
  if (face == nullptr || !FT_IS_SCALABLE(face) || !FT_IS_SFNT(face) ||
      (FT_HAS_MULTIPLE_MASTERS(face) && FT_Get_Font_Format(face) != std::string_view("TrueType")))
    return std::nullopt;
  const SystemFont& font =
      std::ranges::find(opened_, face, [](const auto& entry) { return entry.second.get(); })->first;
  // The high bits choose among the weights of a variable font.
  return SystemFont{font.file, font.index & UINT16_MAX, 1.0 * (face->ascender - face->descender) / face->units_per_EM};
}

FT_Face Faces::faceFor(unsigned character, FT_Face wanted, FT_Face previous) {
  constexpr unsigned kFirstEmoji = 0x1f300;
  if (previous != nullptr && clingsToPrevious(character)) return previous;
  for (FT_Face face : {character >= kFirstEmoji ? systemFaceFor(character) : nullptr, wanted, sans_.get(), previous,
                       fallback_.get()}) {
    if (has(face, character)) return face;
  }
  FT_Face found = systemFaceFor(character);
  return found != nullptr ? found : sans_.get();
}

double Faces::useSize(FT_Face face, int pixels) {
  if (FT_IS_SCALABLE(face)) {
    if (face->size->metrics.y_ppem != pixels) FT_Set_Pixel_Sizes(face, 0, pixels);
    return 1;
  }
  FT_Select_Size(face, face->num_fixed_sizes - 1);
  return 1.0 * pixels / std::max<int>(face->size->metrics.y_ppem, 1);
}

ShapedLine Faces::shape(std::span<const unsigned> characters, Hand hand, int pixels) {
  if (characters.empty()) return {};
  FT_Face wanted = sans_.get();
  if (hand != Hand::kSans) wanted = (hand == Hand::kItalic ? italic_ : roman_).get();

  const std::unique_ptr<raqm_t, decltype(&raqm_destroy)> layout(raqm_create(), raqm_destroy);
  raqm_set_text(layout.get(), characters.data(), characters.size());
  raqm_set_freetype_load_flags(layout.get(), FT_LOAD_NO_HINTING | FT_LOAD_COLOR);
  if (hand == Hand::kCapitals) raqm_add_font_feature(layout.get(), "smcp", -1);
  // Spaced letters would show which of them are one glyph.
  if (hand != Hand::kSans) raqm_add_font_feature(layout.get(), "-liga", -1);
  FT_Face face = nullptr;
  for (std::size_t i = 0; i < characters.size(); ++i) {
    face = faceFor(characters[i], wanted, face);
    useSize(face, pixels);
    raqm_set_freetype_face_range(layout.get(), face, i, 1);
  }
  if (!raqm_layout(layout.get())) return {};

  std::size_t count = 0;
  const raqm_glyph_t* glyphs = raqm_get_glyphs(layout.get(), &count);
  const double tracking = pixels * (hand == Hand::kCapitals ? 0.16 : 0.07);
  ShapedLine line{.characters = {characters.begin(), characters.end()}};
  for (const raqm_glyph_t& glyph : std::span(glyphs, count)) {
    const double scale = useSize(glyph.ftface, pixels) / kUnits;
    // Other scripts join their letters, and must not be pulled apart.
    if (!line.glyphs.empty() && glyph.x_advance > 0 && isFine(glyph.ftface)) line.width += tracking;
    line.glyphs.push_back({glyph.ftface, glyph.index, {line.width + (glyph.x_offset * scale), glyph.y_offset * scale}});
    line.width += glyph.x_advance * scale;
  }
  return line;
}

}  // namespace hexmap
