#pragma once

#include <string_view>

#include "text/system_fonts.h"
#include "text/typesetter.h"
#include "ui/compat.h"

namespace hexmap {

/// The user interface's font and icons. Glyphs of other scripts are added when some text first needs them, since a font
/// atlas with all of Chinese, Japanese and Korean would slow every start.
class InterfaceFonts {
 public:
  /// Rebuilds the font atlas if it lacks a glyph or the text size has changed. Call it between frames.
  void update(float scale, float pixelRatio, Typesetter& typesetter);

  void require(std::string_view text);

  /// Returns whether the last frame used characters that `update` has not yet added to the font atlas.
  [[nodiscard]] bool incomplete() const { return incomplete_; }

 private:
  ImFontGlyphRangesBuilder required_;
  /// The characters that are needed, but have not been looked up in the system's fonts yet.
  std::vector<unsigned> unsought_;
  std::map<SystemFont, std::string> extra_;  ///< The system fonts that have been loaded, with the bytes of their files.
  ImVector<ImWchar> ranges_;
  float pixels_ = 0;
  bool incomplete_ = false;
};

}  // namespace hexmap
