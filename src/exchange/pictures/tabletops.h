#pragma once

#include "base/options.h"
#include "exchange/format.h"
#include "exchange/pictures/picture_frame.h"
#include "exchange/pictures/png.h"

namespace hexmap {

/// In the order of the option "tabletop".
enum class Tabletop : std::uint8_t { kNone, kFoundry, kRoll20, kOwlbear };

inline constexpr OptionKey<Tabletop> kTabletopOption{"tabletop"};

Option tabletopOption();

/// A picture that lies exactly under a tabletop's grid.
struct TabletopPicture {
  PictureFrame frame;     ///< With regular hexes.
  glm::dvec2 stretch{1};  ///< From that to the file.

  [[nodiscard]] ImageSize size() const {
    return {static_cast<int>(std::ceil((frame.size.width * stretch.x) - 1e-6)),
            static_cast<int>(std::ceil((frame.size.height * stretch.y) - 1e-6))};
  }
};

/// By the options of `hexSizeOptions` and `tabletopOption`.
Result<TabletopPicture> pictureFor(const Export& what);

/// What to do with the picture there, in its own words. For no tabletop, the facts of the grid.
std::string stepsFor(const Export& what, const TabletopPicture& picture);

/// For Roll20, sets the option "file" to the kind of picture that `path` names, since the automatic size depends on it.
/// Any other options are returned as they are.
Options withKindOfPicture(Options options, const Path& path);

/// Advice if the picture that was written is larger than its tabletop accepts. Otherwise empty.
std::string remarkOnUpload(const Options& options, const Path& picture);

/// The steps, and for Foundry the scene, to go beside the picture.
std::vector<FileToWrite> tabletopFiles(const Export& what, const Path& picture);

}  // namespace hexmap
