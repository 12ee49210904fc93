#pragma once

#include "base/interval.h"
#include "base/text.h"
#include "hex/coords.h"
#include "map/colour.h"
#include "map/game/secret.h"
#include "map/members/placed_list.h"
#include "map/user_data.h"

namespace hexmap {

inline constexpr int kMaxMarkers = 100'000;

enum class LetterStyle : std::uint8_t { kLand, kWater, kWild, kPlain };
inline constexpr std::array<std::string_view, 4> kLetterStyleNames{"land", "water", "wild", "plain"};

/// The style and size of a name that is written across the map without a pin, such as the name of a sea.
struct LabelLettering {
  static constexpr int kLargest = 4;

  LetterStyle style = LetterStyle::kLand;
  int size = 2;  ///< The size of the letters, from 1 to `kLargest`.

  bool operator==(const LabelLettering&) const = default;
};

/// How a marker looks, and what the game master has noted about it.
struct MarkerDetails {
  static constexpr Interval kTurns{-3600, 3600};
  static constexpr Interval kScales{0.001, 1000};

  std::string icon;  ///< The name of the marker's icon. An unknown name is kept, and drawn as a plain pin.
  std::optional<Colour> colour;
  std::string note;
  bool secret = false;
  std::optional<LabelLettering> lettering;
  std::string model;  ///< The name of the theme's 3D model that stands in the marker's cell, or empty for none.
  double turn = 0;    ///< The rotation of the marker's 3D model, in degrees clockwise.
  double scale = 1;

  bool operator==(const MarkerDetails&) const = default;
};

struct Marker {
  Offset cell;
  std::string name;
  UserData data;
  MarkerDetails details;
  Uid uid;

  bool operator==(const Marker&) const = default;
};
using Markers = std::vector<Marker>;
using MarkerList = PlacedList<Marker>;

/// The key of the property that makes a marker a player's starting position.
inline constexpr std::string_view kPlayerProperty = "player";

/// Returns the JSON value that says which player starts at this marker, or null if it is not a starting position.
inline const std::string* playerOf(const Marker& marker) { return jsonSpelt(marker.data.properties, kPlayerProperty); }
inline bool isStart(const Marker& marker) { return playerOf(marker) != nullptr; }

inline bool isSecret(const Marker& marker) { return marker.details.secret || saysSecret(marker.data); }

/// Marks a marker as secret or public. Making it public also sets any user property named "secret" to false.
inline void setSecret(Marker& marker, bool secret) {
  marker.details.secret = secret;
  if (!secret) marker.data = withoutSecrecy(marker.data);
}

inline bool hasModel(const Marker& marker) { return !marker.details.model.empty(); }

/// Whether the marker exists only to place a model, and so is drawn without a pin.
inline bool isBareModel(const Marker& marker) { return marker.name.empty() && !marker.details.model.empty(); }

}  // namespace hexmap
