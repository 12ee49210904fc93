#pragma once

#include "base/options.h"
#include "exchange/format.h"
#include "exchange/pictures/picture_frame.h"
#include "exchange/pictures/png.h"

namespace hexmap {

/// The virtual tabletop that a picture is exported for. The values have the order of the option "tabletop".
enum class VirtualTabletop : std::uint8_t { kNone, kFoundry, kRoll20, kOwlbear };

inline constexpr OptionKey<VirtualTabletop> kTabletopOption{"tabletop"};

Option tabletopOption();

/// The geometry of an exported picture that lines up exactly with a virtual tabletop's grid.
struct TabletopPicture {
  PictureScaleAndOrigin frame;  ///< The picture's frame with regular hexes, before it is stretched.
  /// The factors by which the picture is stretched in x and y, for a virtual tabletop whose hexes are not regular.
  glm::dvec2 stretch{1};

  [[nodiscard]] ImageSize size() const {
    return {static_cast<int>(std::ceil((frame.size.width * stretch.x) - 1e-6)),
            static_cast<int>(std::ceil((frame.size.height * stretch.y) - 1e-6))};
  }
};

/// Returns the size, scale and stretch of a picture for a virtual tabletop, from the export options of `hexSizeOptions`
/// and `tabletopOption`.
Result<TabletopPicture> pictureFor(const ExportRequest& what);

/// Returns instructions for setting up the exported picture in the chosen virtual tabletop. If none is chosen, the text
/// describes the picture's hex grid.
std::string stepsFor(const ExportRequest& what, const TabletopPicture& picture);

/// In an export for Roll20, sets the option "file" to PNG or JPEG to match `path`, since the default picture size
/// depends on the file type. Other exports' options are returned unchanged.
Options withKindOfPicture(Options options, const Path& path);

/// Returns advice if a picture exported for Roll20 exceeds a free account's upload limit, and otherwise an empty
/// string.
std::string remarkOnUpload(const Options& options, const Path& picture);

/// Returns the files that go beside a picture for a virtual tabletop: setup instructions, and for Foundry VTT a scene
/// file.
std::vector<FileToWrite> tabletopFiles(const ExportRequest& what, const Path& picture);

}  // namespace hexmap
