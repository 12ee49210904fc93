#pragma once

#include "base/options.h"
#include "exchange/format.h"
#include "hex/coords.h"
#include "platform/system.h"

namespace hexmap {

/// In the order of the option "labels".
enum class CellLabelMode : std::uint8_t { kNone, kCoordinates, kElevation };
enum class MapTemplate : std::uint8_t;

// The keys of the view settings.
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

// The keys of the window's position and size.
inline constexpr OptionKey<int> kWindowXOption{"x"};
inline constexpr OptionKey<int> kWindowYOption{"y"};
inline constexpr OptionKey<int> kWindowWidthOption{"width"};
inline constexpr OptionKey<int> kWindowHeightOption{"height"};
inline constexpr OptionKey<bool> kWindowMaximisedOption{"maximised"};

// The keys of the values that the New dialog remembers.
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

inline constexpr OptionKey<Destination> kDestinationOption{"destination"};

/// "quality" is in the order of `kQualities`. It and "scale", in percent, follow the machine while they are automatic.
OptionRows viewOptions();
/// Its place and size, automatic until there has been a window.
OptionRows windowOptions();

/// What New was last asked for. "start" is in the order of `MapTemplate`.
OptionRows newMapOptions();
/// In the order of `Destination`.
Option destinationOption();

/// What the editor remembers between runs. Each is stored under its id, so tables can be reordered and renamed.
struct Settings {
  static constexpr std::size_t kMostRecent = 10;

  std::string tool = "brush";
  Options tools;
  Options view{viewOptions()};
  Options window{windowOptions()};
  Options newMap{newMapOptions()};
  std::map<std::string, std::string, std::less<>> keys;  ///< Those that the user has changed, by the action's id.

  std::string exportFormat = "view";
  Options exporting{{destinationOption()}};
  std::map<std::string, Options, std::less<>> formats;  ///< What each is exported with, by its id.
  std::vector<Path> recent;                             ///< Latest first.

  bool operator==(const Settings&) const = default;
};

/// Never fails: whatever is missing, damaged or out of range stays as it is in `settings`. A file that cannot be read
/// to its end is first copied to NAME.damaged, since the next save replaces it.
Settings loadSettings(const Path& file, Settings settings = {});
Result<> saveSettings(const Settings& settings, const Path& file);

void addRecent(Settings& settings, const Path& path);

}  // namespace hexmap
