#include "text/system_fonts.h"

#include <algorithm>
#include <array>

#include <ft2build.h>
#include FT_FREETYPE_H

#include "base/text.h"
#include "platform/files.h"
#include "platform/folders.h"
#include "platform/windows/font_folders.h"

namespace hexmap {

/// The font files installed in Windows, in the order in which they are searched for a missing character.
struct SystemFonts::FontCatalogue {
  FontCatalogue() {
    // The fonts of the Windows interface are tried first. Together they cover all of its languages.
    constexpr std::array<std::string_view, 13> kFirst{"segoeui",  "nirmala",  "leelawui", "malgun", "msyh",
                                                      "yugothm",  "msjh",     "ebrima",   "gadugi", "mmrtext",
                                                      "seguiemj", "seguisym", "seguihis"};
    for (const Path& folder : fontFolders()) {
      for (const FolderEntry& entry : listFolder(folder).value_or(std::vector<FolderEntry>())) {
        if (const std::string type = extensionOf(entry.path); type == ".ttf" || type == ".ttc" || type == ".otf")
          files.push_back(entry.path);
      }
    }
    std::ranges::sort(files, {}, [&](const Path& file) {
      return std::pair(std::ranges::find(kFirst, lowerCase(file.stem().string())), file);
    });
    FT_Library made = nullptr;
    if (FT_Init_FreeType(&made) != 0) throw std::bad_alloc();
    library.reset(made, FT_Done_FreeType);
  }

  std::shared_ptr<FT_LibraryRec_> library;
  std::vector<Path> files;
  /// For each font file that has been opened so far, a flag per code point that says whether the font has it.
  std::vector<std::vector<bool>> characters;
};

std::optional<SystemFont> SystemFonts::fontFor(unsigned character) {
  if (!catalogue_) catalogue_ = std::make_shared<FontCatalogue>();
  auto& [library, files, characters] = *catalogue_;
  for (std::size_t i = 0; i < files.size(); ++i) {
    if (FT_Face face = nullptr; i == characters.size()) {
      std::vector<bool>& has = characters.emplace_back();
      if (FT_New_Face(library.get(), files[i].string().c_str(), 0, &face) != 0) continue;
      FT_UInt glyph = 0;
      for (FT_ULong code = FT_Get_First_Char(face, &glyph); glyph != 0 && code <= 0x10ffff;
           code = FT_Get_Next_Char(face, code, &glyph)) {
        has.resize(code + 1);
        has[code] = true;
      }
      FT_Done_Face(face);
    }
    if (character < characters[i].size() && characters[i][character]) return SystemFont{files[i]};
  }
  return std::nullopt;
}

}  // namespace hexmap
