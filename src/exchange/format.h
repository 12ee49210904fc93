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
enum class ExportAudience : std::uint8_t { kPlayers, kGameMaster };

enum class PictureFileType : std::uint8_t { kPng, kJpg };

// These keys name the export options that several file formats share.
inline constexpr OptionKey<ExportAudience> kAudienceOption{"for"};
inline constexpr OptionKey<PictureFileType> kFileOption{"file"};
inline constexpr OptionKey<bool> kGridOption{"grid"};
inline constexpr OptionKey<bool> kNamesOption{"names"};
inline constexpr OptionKey<bool> kMarkersOption{"markers"};
inline constexpr OptionKey<bool> kTransparentOption{"transparent"};

/// Returns the export option "for", which chooses between the players and the game master. While it is unset, the file
/// format's default audience applies.
inline Option audienceOption() {
  return {.id = kAudienceOption,
          .label = "For",
          .help = "Players get no secrets. Pictures are for them by default, and all else for the game master",
          .alternatives = {{"players", "Players"}, {"gm", "Game master"}}};
}

inline std::vector<ExportableContent> allGameParts() {
  using enum ExportableContent;
  return {kFields, kIcons, kNotes, kFog, kWrap, kRules, kModels};
}

/// What the user wants an exported map for. Each value is a page of the Export dialog.
enum class ExportPurpose : std::uint8_t { kPicture, kPaper, kTabletop, kWeb, kEngine, kPrinter, kEditor };

/// Where the Export dialog lists a file format, relative to the other formats on the same page.
enum class ExportListPosition : std::uint8_t { kFirst, kInTableOrder, kLast };

/// One purpose of a file format, for which the Export dialog offers it.
struct ExportDialogEntry {
  ExportPurpose destination;
  std::string_view name;
  std::string_view summary;
  std::vector<OptionCondition> needs;  ///< The values that export options must have for this use of the format.
  ExportListPosition listed = ExportListPosition::kInTableOrder;
};

/// A request to export a map: the map, the region to export, the options and the audience.
struct ExportRequest {
  Map map;
  CellRect region = map.grid.bounds();  ///< The rectangle of cells to export. It must lie within the map.
  Options options;                      ///< The values chosen for the file format's export options.
  InjectableFileCalls disk;
  /// Whether the file is for the players or the game master, if that overrides the file format's default. Secrets are
  /// already removed when a format's functions get a map for the players.
  std::optional<ExportAudience> audience;

  // The export's destination, camera and viewport are set only by the editor's window. The command line keeps their
  // defaults.
  std::optional<ExportPurpose> destination;
  Camera camera;
  glm::ivec2 viewport{1280, 720};

  /// Says whether a file that the map refers to may be copied with the export. A map from someone else could refer to
  /// any of the user's files, so a file outside the map's folder needs the user's consent.
  FileCopyPermission mayCopy = [](const Path&) { return true; };
  /// Whether the export includes secrets, as set by `forAudience`. Printed sheets and web pages then say that they are
  /// the game master's copy.
  bool showsSecrets = false;

  [[nodiscard]] bool holds(Offset cell) const { return region.contains(cell) && map.grid.at(cell).absent == 0; }
  [[nodiscard]] bool whole() const { return region == map.grid.bounds(); }
};

/// A request to import a file: its contents, the import options, its folder and its name.
struct ImportRequest {
  std::string bytes;
  Options options;   ///< The values chosen for the file format's import options.
  Path folder;       ///< The folder against which relative paths in the file are resolved. Empty if there is none.
  std::string name;  ///< The imported file's name without its folder, or empty if it has none.
};

inline constexpr std::string_view kGameMastersMark = "Game master's copy. It shows secrets.";

/// The 3D model that the Export dialog renders as a format's preview. The renderer lies in a higher layer than the
/// formats, so `windowFormats` turns this value into a `FileFormat::preview` function.
enum class ExportModelPreview : std::uint8_t { kNone, kMesh, kPrintedSolid };

/// A file format for import or export, as the editor and the command line see it. Any of its functions may be empty.
/// Their error messages give the cause without the file's name.
struct FileFormat {
  std::string_view id;  ///< The key under which users' settings store the format's options.
  std::string_view name;
  std::string_view extension;
  std::vector<std::string_view> otherExtensions;
  /// The value of the command-line option --image that picks this file format among those with the same extension.
  std::string_view image;
  std::vector<ExportDialogEntry> uses;
  ExportAudience audience =
      ExportAudience::kGameMaster;       ///< Whom an export is for by default. Pictures are for the players.
  std::vector<ExportableContent> holds;  ///< The map features that the file format can store.
  /// Whether this is the editor's own file format, which Save writes. Exporting in it mostly serves to make a copy for
  /// the players.
  bool native = false;
  /// Whether the exported file refers to the map's theme and tracing image by relative paths.
  bool namesFiles = false;
  bool packsFiles = false;  ///< Whether the exported file is an archive with the map's theme and tracing image.
  bool followsCamera =
      false;  ///< Whether the export shows the editor camera's view, and ignores `ExportRequest::region`.
  /// Whether files of this format may start with any bytes, even another format's signature.
  bool headerless = false;
  std::string_view nameSuffix;  ///< The editor appends this text to the file name that it suggests for an export.
  std::uintmax_t mostBytes = kMaxFileBytes;  ///< The size limit for a file that is imported.

  OptionDeclarations readOptions;
  std::function<Result<LoadedMap>(ImportRequest, const Progress&)> read;

  OptionDeclarations writeOptions;
  std::function<Result<>(const ExportRequest&, const Path&, const Progress&)> write;
  /// Returns what the user needs to know about a planned export, or why the file cannot be written. It is called before
  /// `write`.
  std::function<Result<std::string>(const ExportRequest&)> describe;
  /// Draws a preview of the exported file, no larger than `most` pixels. `describe` must have succeeded.
  std::function<RgbaImage(const ExportRequest&, glm::ivec2 most, const Progress&)> preview;
  ExportModelPreview modelPreview = ExportModelPreview::kNone;
  /// Lists the files that an export will write. A format that writes only the path chosen by the user leaves this
  /// function empty.
  std::function<std::vector<Path>(const ExportRequest&, const Path&)> files;
  /// Copies extra data that this file format needs from the game master's map `whole` into the players' map `seen`, as
  /// far as the players may see it.
  std::function<Map(Map seen, const Map& whole)> completePlayersMap;

  [[nodiscard]] bool has(std::string_view ending) const {
    return ending == extension || std::ranges::count(otherExtensions, ending) > 0;
  }
};
using FileFormats = std::vector<FileFormat>;

/// Returns the path of a companion file: the folder and stem of `path`, followed by `ending`.
inline Path besideFile(const Path& path, std::string_view ending) {
  return path.parent_path() / asUtf8(path.stem().string()).append(ending);
}

}  // namespace hexmap
