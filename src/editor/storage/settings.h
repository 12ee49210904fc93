#pragma once

#include "base/options.h"
#include "exchange/format.h"
#include "hex/coords.h"
#include "platform/system.h"

namespace hexmap {

/// Which label the View > Hex labels menu puts on each hex. The enum's order must match that setting's list of choices.
enum class CellLabelMode : std::uint8_t { kNone, kCoordinates, kElevation };
enum class MapTemplate : std::uint8_t;

// These types and option keys belong to the settings in the View menu.
enum class ScrollMode : std::uint8_t { kZoom, kPan };
enum class QualityLevel : std::uint8_t { kFast, kBalanced, kBest };
inline constexpr OptionKey<bool> kViewGridOption{"grid"};
inline constexpr OptionKey<bool> kViewNamesOption{"names"};
inline constexpr OptionKey<bool> kViewPanelOption{"panel"};
inline constexpr OptionKey<double> kViewPanelWidthOption{"panel-width"};
inline constexpr OptionKey<ScrollMode> kViewScrollingOption{"scrolling"};
inline constexpr OptionKey<bool> kViewMinimapOption{"minimap"};
inline constexpr OptionKey<bool> kViewLegendOption{"legend"};
inline constexpr OptionKey<bool> kViewVeilOption{"veil"};
inline constexpr OptionKey<bool> kViewTerritoriesOption{"territories"};
inline constexpr OptionKey<bool> kViewAnimateWaterOption{"animate-water"};
inline constexpr OptionKey<CellLabelMode> kViewLabelsOption{"labels"};
inline constexpr OptionKey<QualityLevel> kViewQualityOption{"quality"};
inline constexpr OptionKey<int> kViewScaleOption{"scale"};

// These option keys identify the settings for the window's position and size.
inline constexpr OptionKey<int> kWindowXOption{"x"};
inline constexpr OptionKey<int> kWindowYOption{"y"};
inline constexpr OptionKey<int> kWindowWidthOption{"width"};
inline constexpr OptionKey<int> kWindowHeightOption{"height"};
inline constexpr OptionKey<bool> kWindowMaximisedOption{"maximised"};

// These option keys identify the values that the "New map" dialog remembers between runs.
enum class NewMapTheme : std::uint8_t { kMedieval, kDesert, kWinter, kColony };
inline constexpr OptionKey<MapTemplate> kNewStartOption{"start"};
inline constexpr OptionKey<int> kNewColumnsOption{"columns"};
inline constexpr OptionKey<int> kNewRowsOption{"rows"};
inline constexpr OptionKey<int> kNewRadiusOption{"radius"};
inline constexpr OptionKey<Orientation> kNewOrientationOption{"orientation"};
inline constexpr OptionKey<Stagger> kNewStaggerOption{"stagger"};
inline constexpr OptionKey<NewMapTheme> kNewThemeOption{"theme"};
inline constexpr OptionKey<bool> kNewRoundOption{"round"};
inline constexpr OptionKey<bool> kNewWrapOption{"wrap"};

inline constexpr OptionKey<ExportPurpose> kDestinationOption{"destination"};

/// Returns the options of the View menu. Quality and interface scale adapt to the computer until the user sets them.
OptionDeclarations viewOptions();
/// Returns the options for the window's position and size, which have no value before the first run.
OptionDeclarations windowOptions();

/// Returns the definitions of the settings in which the "New map" dialog remembers its last values.
OptionDeclarations newMapOptions();
/// Returns the setting that remembers what the last export was for, such as paper or a game engine. Its choices are in
/// the order of `ExportPurpose`.
Option destinationOption();

/// What the editor remembers between runs. Each value is stored under a text id, so options can be reordered and
/// relabelled without breaking saved settings.
struct Settings {
  static constexpr std::size_t kMostRecent = 10;

  std::string tool = "brush";
  Options tools;
  Options view{viewOptions()};
  Options window{windowOptions()};
  Options newMap{newMapOptions()};
  /// The shortcuts that the user has changed, by the action's id.
  std::map<std::string, std::string, std::less<>> keys;

  std::string exportFormat = "view";
  Options exporting{{destinationOption()}};
  std::map<std::string, Options, std::less<>> formats;  ///< The export options of each format, by the format's id.
  std::vector<Path> recent;                             ///< The recently used files, latest first.

  bool operator==(const Settings&) const = default;
};

/// Loads the settings, and never fails: a value that is missing, damaged or out of range stays as it is in `settings`.
/// A file that cannot be parsed is first copied to NAME.damaged, since the next save replaces it.
Settings loadSettings(const Path& file, Settings settings = {});
Result<> saveSettings(const Settings& settings, const Path& file);

void addRecent(Settings& settings, const Path& path);

}  // namespace hexmap
