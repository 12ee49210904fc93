#include "text/system_fonts.h"

#include <array>

#include "platform/folders.h"
#include "platform/web/host.h"

namespace hexmap {
namespace {

struct FontForUnicodeRange {
  unsigned first;
  unsigned last;
  std::string_view file;
};

/// The fallback fonts of the browser build, by Unicode range. A character uses the first range that holds it.
/// packaging/web puts these font files beside the web page.
constexpr std::array<FontForUnicodeRange, 13> kScripts{{{0x100, 0x52f, "NotoSans-Regular.ttf"},
                                                        {0x590, 0x5ff, "NotoSansHebrew-Regular.ttf"},
                                                        {0x600, 0x77f, "NotoSansArabic-Regular.ttf"},
                                                        {0x900, 0x97f, "NotoSansDevanagari-Regular.ttf"},
                                                        {0xe00, 0xe7f, "NotoSansThai-Regular.ttf"},
                                                        {0x1d00, 0x218f, "NotoSans-Regular.ttf"},
                                                        {0x2190, 0x2bff, "NotoSansSymbols2-Regular.ttf"},
                                                        {0x3130, 0x318f, "NanumGothic.ttf"},
                                                        {0x2e80, 0x9fff, "DroidSansFallbackFull.ttf"},
                                                        {0xac00, 0xd7af, "NanumGothic.ttf"},
                                                        {0xf900, 0xfaff, "DroidSansFallbackFull.ttf"},
                                                        {0xff00, 0xffef, "DroidSansFallbackFull.ttf"},
                                                        {0x1f000, 0x1faff, "NotoColorEmoji.ttf"}}};

}  // namespace

// A web page cannot read the system's fonts. The browser build downloads each fallback font when it is first needed,
// and waits for the download, so that no export lacks a character.
// NOLINTNEXTLINE(readability-convert-member-functions-to-static): the desktop versions use the object.
std::optional<SystemFont> SystemFonts::fontFor(unsigned character) {
  for (const auto& [first, last, file] : kScripts) {
    if (character < first || character > last) continue;
    const std::string path = fmt::format("/fonts/{}", file);
    if (pathExists(path) || hostFetch(&path[1], path.c_str())) return SystemFont{path};
  }
  return std::nullopt;
}

}  // namespace hexmap
