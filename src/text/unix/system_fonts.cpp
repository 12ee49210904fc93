#include "text/system_fonts.h"

#include <fontconfig/fontconfig.h>

namespace hexmap {

struct SystemFonts::FontCatalogue {
  std::shared_ptr<FcConfig> config{FcInitLoadConfigAndFonts(), FcConfigDestroy};
};

std::optional<SystemFont> SystemFonts::fontFor(unsigned character) {
  using FontconfigPattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;
  constexpr unsigned kFirstEmoji = 0x1f000;
  constexpr unsigned kEndOfEmoji = 0x20000;
  if (!catalogue_) catalogue_ = std::make_shared<FontCatalogue>();

  const std::unique_ptr<FcCharSet, decltype(&FcCharSetDestroy)> wanted(FcCharSetCreate(), FcCharSetDestroy);
  FcCharSetAddChar(wanted.get(), character);
  const FontconfigPattern pattern(
      FcNameParse(reinterpret_cast<const FcChar8*>(
          character >= kFirstEmoji && character < kEndOfEmoji ? "emoji:color=true" : "Noto Sans,sans-serif")),
      FcPatternDestroy);
  FcPatternAddCharSet(pattern.get(), FC_CHARSET, wanted.get());
  FcConfigSubstitute(catalogue_->config.get(), pattern.get(), FcMatchPattern);
  FcDefaultSubstitute(pattern.get());

  FcResult result{};
  const FontconfigPattern match(FcFontMatch(catalogue_->config.get(), pattern.get(), &result), FcPatternDestroy);
  FcCharSet* has = nullptr;
  FcChar8* file = nullptr;
  int index = 0;
  if (!match || FcPatternGetCharSet(match.get(), FC_CHARSET, 0, &has) != FcResultMatch ||
      FcCharSetHasChar(has, character) == FcFalse ||
      FcPatternGetString(match.get(), FC_FILE, 0, &file) != FcResultMatch)
    return std::nullopt;
  FcPatternGetInteger(match.get(), FC_INDEX, 0, &index);
  return SystemFont{reinterpret_cast<const char*>(file), index};
}

}  // namespace hexmap
