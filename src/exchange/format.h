#pragma once

#include "base/options.h"
#include "base/progress.h"
#include "exchange/import_report.h"
#include "exchange/named_files.h"
#include "map/cell_rect.h"
#include "map/members/member.h"
#include "map/sprite.h"
#include "platform/files.h"

namespace hexmap {

/// Whom an exported file is for. The values have the order of the alternatives in `audienceOption`.
enum class Audience : std::uint8_t { kPlayers, kGameMaster };

enum class PictureFile : std::uint8_t { kPng, kJpg };

// Several formats share these keys of export options.
inline constexpr OptionKey<Audience> kAudienceOption{"for"};
inline constexpr OptionKey<PictureFile> kFileOption{"file"};
inline constexpr OptionKey<bool> kGridOption{"grid"};
inline constexpr OptionKey<bool> kNamesOption{"names"};
inline constexpr OptionKey<bool> kMarkersOption{"markers"};
inline constexpr OptionKey<bool> kTransparentOption{"transparent"};

/// Returns the export option "for". While it is unset, the format's usual audience applies.
inline Option audienceOption() {
  return {.id = kAudienceOption,
          .label = "For",
          .help = "Players get no secrets. Pictures are for them by default, and all else for the game master",
          .alternatives = {{"players", "Players"}, {"gm", "Game master"}}};
}

inline std::vector<ExportFeature> allGameParts() {
  using enum ExportFeature;
  return {kFields, kIcons, kNotes, kFog, kWrap, kRules, kModels};
}

/// What the user wants an exported map for. Each value is a page of the Export dialog.
enum class ExportDestination : std::uint8_t { kPicture, kPaper, kTabletop, kWeb, kEngine, kPrinter, kEditor };

/// Where the Export dialog lists a format, among the others on the same page.
enum class ListPosition : std::uint8_t { kFirst, kInTableOrder, kLast };

/// One purpose of a file format, for which the Export dialog offers it.
struct FormatUse {
  ExportDestination destination;
  std::string_view name;
  std::string_view summary;
  std::vector<OptionCondition> needs;  ///< Each condition limits one of the format's options to some of its values.
  ListPosition listed = ListPosition::kInTableOrder;
};

/// A request to export a map: the map, the part of it, the options and the audience.
struct Export {
  Map map;
  CellRect region = map.grid.bounds();  ///< The rectangle of cells to export. It must lie within the map.
  Options options;                      ///< The values of the format's `writeOptions`.
  DiskCalls disk;
  /// Overrides the format's usual audience. A format's functions get a map that is already reduced for the audience.
  std::optional<Audience> audience;

  // Only the editor's window sets these three members. The command line leaves them as they are.
  std::optional<ExportDestination> destination;
  Camera camera;
  glm::ivec2 viewport{1280, 720};

  /// A map from someone else may name any file of the user's, so one outside its folder needs the user's consent.
  MayCopy mayCopy = [](const Path&) { return true; };
  /// `forAudience` sets this flag. Printed sheets and web pages then say that they are the game master's copy.
  bool showsSecrets = false;

  [[nodiscard]] bool holds(Offset cell) const { return region.contains(cell) && map.grid.at(cell).absent == 0; }
  [[nodiscard]] bool whole() const { return region == map.grid.bounds(); }
};

/// A file to import: its contents, the import options and where it lies.
struct Import {
  std::string bytes;
  Options options;   ///< The values of the format's `readOptions`.
  Path folder;       ///< The folder against which relative paths in the file are resolved. Empty if there is none.
  std::string name;  ///< The file's name without its folder. Empty if it has none.
};

inline constexpr std::string_view kGameMastersMark = "Game master's copy. It shows secrets.";

/// The 3D model that the Export dialog renders as a format's preview. The renderer lies in a higher layer than the
/// formats, so `windowFormats` turns this value into a `Format::preview` function.
enum class ModelPreview : std::uint8_t { kNone, kMesh, kPrintedSolid };

/// A file format, with all that the editor and the command line know of it. Any of its functions may be empty. Their
/// error messages give the cause without the file's name.
struct Format {
  std::string_view id;  ///< The key under which users' settings store the format's options.
  std::string_view name;
  std::string_view extension;
  std::vector<std::string_view> otherExtensions;
  std::string_view image;  ///< The value of --image that picks this format among those with the same extension.
  std::vector<FormatUse> uses;
  Audience audience = Audience::kGameMaster;  ///< The default audience. Pictures are for the players.
  std::vector<ExportFeature> holds;           ///< The parts of a map that the format can store.
  /// Marks the format that Save writes. Exporting it is mostly a way to make a copy for the players.
  bool native = false;
  bool namesFiles = false;      ///< The file refers to the map's theme and traced picture by relative paths.
  bool packsFiles = false;      ///< The file is an archive that contains the map's theme and traced picture.
  bool followsCamera = false;   ///< The file shows what the window's camera sees, so `Export::region` does not apply.
  bool headerless = false;      ///< The file may start with any bytes, even with the signature of another format.
  std::string_view nameSuffix;  ///< The editor adds this text to the file name that it suggests.
  std::uintmax_t mostBytes = kMaxFileBytes;  ///< The size limit for a file that is imported.

  OptionRows readOptions;
  std::function<Result<LoadedMap>(Import, const Progress&)> read;

  OptionRows writeOptions;
  std::function<Result<>(const Export&, const Path&, const Progress&)> write;
  /// Returns what the user needs to know about the file, or why it cannot be written. It is called before `write`.
  std::function<Result<std::string>(const Export&)> describe;
  /// Draws how the file will look, in at most `most` pixels. `describe` must have succeeded.
  std::function<Sprite(const Export&, glm::ivec2 most, const Progress&)> preview;
  ModelPreview modelPreview = ModelPreview::kNone;
  /// Lists the files that `write` makes. A format that writes only the named file leaves this function empty.
  std::function<std::vector<Path>(const Export&, const Path&)> files;
  /// Adds data that the format needs, and that the players may have, from the `whole` map to their map `seen`.
  std::function<Map(Map seen, const Map& whole)> completePlayersMap;

  [[nodiscard]] bool has(std::string_view ending) const {
    return ending == extension || std::ranges::count(otherExtensions, ending) > 0;
  }
};
using Formats = std::vector<Format>;

/// Returns the path of a companion file: the folder and stem of `path`, followed by `ending`.
inline Path besideFile(const Path& path, std::string_view ending) {
  return path.parent_path() / asUtf8(path.stem().string()).append(ending);
}

}  // namespace hexmap
