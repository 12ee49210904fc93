#pragma once

#include "base/options.h"
#include "exchange/format.h"
#include "exchange/pictures/picture_frame.h"
#include "exchange/pictures/png.h"

namespace hexmap {

/// The virtual tabletop that a picture is exported for. The values have the order of the option "tabletop".
enum class Tabletop : std::uint8_t { kNone, kFoundry, kRoll20, kOwlbear };

inline constexpr OptionKey<Tabletop> kTabletopOption{"tabletop"};

Option tabletopOption();

/// The geometry of an exported picture that lines up exactly with a virtual tabletop's grid.
struct TabletopPicture {
  PictureFrame frame;     ///< The picture's frame with regular hexes, before it is stretched.
  glm::dvec2 stretch{1};  ///< The scale factors from `frame` to the file, for a tabletop whose hexes are not regular.

  [[nodiscard]] ImageSize size() const {
    return {static_cast<int>(std::ceil((frame.size.width * stretch.x) - 1e-6)),
            static_cast<int>(std::ceil((frame.size.height * stretch.y) - 1e-6))};
  }
};

/// Returns the picture's geometry, as the options of `hexSizeOptions` and `tabletopOption` ask.
Result<TabletopPicture> pictureFor(const Export& what);

/// Returns the steps for setting the picture up in the chosen tabletop. Without a tabletop, it describes the grid.
std::string stepsFor(const Export& what, const TabletopPicture& picture);

/// For Roll20, sets the option "file" to the kind of picture that `path` names, since the automatic size depends on it.
/// Any other options are returned as they are.
Options withKindOfPicture(Options options, const Path& path);

/// Returns advice if the written picture is larger than its tabletop accepts, and otherwise an empty string.
std::string remarkOnUpload(const Options& options, const Path& picture);

/// Returns the files that go beside the picture: a text with the steps, and for Foundry the scene.
std::vector<FileToWrite> tabletopFiles(const Export& what, const Path& picture);

}  // namespace hexmap
