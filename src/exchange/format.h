#pragma once

#include "base/options.h"
#include "base/progress.h"
#include "exchange/import_report.h"
#include "exchange/named_files.h"
#include "map/cell_rect.h"
#include "map/sprite.h"
#include "platform/files.h"
#include "map/members/member.h"

namespace hexmap {

/// In the order of `audienceOption`.
enum class Audience : std::uint8_t { kPlayers, kGameMaster };

// The keys of the export options that several formats share.
enum class PictureFile : std::uint8_t { kPng, kJpg };
inline constexpr OptionKey<Audience> kAudienceOption{"for"};
inline constexpr OptionKey<PictureFile> kFileOption{"file"};
inline constexpr OptionKey<bool> kGridOption{"grid"};
inline constexpr OptionKey<bool> kNamesOption{"names"};
inline constexpr OptionKey<bool> kMarkersOption{"markers"};
inline constexpr OptionKey<bool> kTransparentOption{"transparent"};

/// "for", which is automatic.
inline Option audienceOption() {
  return {.id = kAudienceOption,
          .label = "For",
          .help = "Players get no secrets. Pictures are for them by default, and all else for the game master",
          .alternatives = {{"players", "Players"}, {"gm", "Game master"}}};
}

inline std::vector<GamePart> allGameParts() {
  using enum GamePart;
  return {kFields, kIcons, kNotes, kFog, kWrap, kRules, kModels};
}

/// Where a map is going.
enum class Destination : std::uint8_t { kPicture, kPaper, kTabletop, kWeb, kEngine, kPrinter, kEditor };

/// What a format is good for. The Export dialog offers it there.
struct Use {
  Destination destination;
  std::string_view name;
  std::string_view summary;
  std::vector<Condition> needs;  ///< Each narrows one of its options.
};

/// What is to be written.
struct Export {
  Map map;
  CellRect region = map.grid.bounds();  ///< It must lie on the map. What is written of it is a true part of the whole.
  Options options;                      ///< For the format's `writeOptions`.
  DiskCalls disk;
  std::optional<Audience> audience;  ///< If not the format's usual one. A format itself is given the map that is meant.

  // From the window.
  std::optional<Destination> destination;
  Camera camera;
  glm::ivec2 viewport{1280, 720};

  /// A map from someone else may name any file of the user's, so one outside its folder needs the user's consent.
  MayCopy mayCopy = [](const Path&) { return true; };
  bool showsSecrets = false;  ///< `forAudience` sets it. Sheets and pages then say that they are the game master's.

  [[nodiscard]] bool holds(Offset cell) const { return region.contains(cell) && map.grid.at(cell).absent == 0; }
  [[nodiscard]] bool whole() const { return region == map.grid.bounds(); }
};

/// What is to be read.
struct Import {
  std::string bytes;
  Options options;   ///< For the format's `readOptions`.
  Path folder;       ///< In which the files that it names are looked for. Empty if there is none.
  std::string name;  ///< The file's name without its folder. Empty if it has none.
};

inline constexpr std::string_view kGameMastersMark = "Game master's copy. It shows secrets.";

/// The id of the format that goes by the camera, and not by a region.
inline constexpr std::string_view kViewFormat = "view";

/// A kind of file. Any of its functions may be absent. Their failures give the cause without the file's name.
struct Format {
  std::string_view id;  ///< For the settings.
  std::string_view name;
  std::string_view extension;
  std::vector<std::string_view> otherExtensions;
  std::string_view image;  ///< What it shows, which tells apart the formats that share an extension.
  std::vector<Use> uses;
  Audience audience = Audience::kGameMaster;  ///< What is made to be shown is for players.
  std::vector<GamePart> holds;
  bool namesFiles = false;                   ///< It refers to the map's theme and traced picture by relative paths.
  std::uintmax_t mostBytes = kMaxFileBytes;  ///< Of a file to read.

  OptionRows readOptions;
  std::function<Result<Loaded>(Import, const Progress&)> read;

  OptionRows writeOptions;
  std::function<Result<>(const Export&, const Path&, const Progress&)> write;
  /// What the user needs to know of the file, or why there cannot be one. It comes before `write`.
  std::function<Result<std::string>(const Export&)> describe;
  /// How the file will look, in at most that many pixels. `describe` must have succeeded.
  std::function<Sprite(const Export&, glm::ivec2 most, const Progress&)> preview;
  /// All that `write` makes, if that is not just the file that is named.
  std::function<std::vector<Path>(const Export&, const Path&)> files;

  [[nodiscard]] bool has(std::string_view ending) const {
    return ending == extension || std::ranges::count(otherExtensions, ending) > 0;
  }
};
using Formats = std::vector<Format>;

/// A file beside `path`, with its stem and then `ending`.
inline Path besideFile(const Path& path, std::string_view ending) {
  return path.parent_path() / asUtf8(path.stem().string()).append(ending);
}

}  // namespace hexmap
