#pragma once

// Glyphs of Fork Awesome.

namespace hexmap::icon {

inline constexpr const char* kBrush = "\uf1fc";
inline constexpr const char* kFill = "\uf171";
inline constexpr const char* kWater = "\uf043";
inline constexpr const char* kRiver = "\uf126";
inline constexpr const char* kRoad = "\uf018";
inline constexpr const char* kPlants = "\uf1bb";
inline constexpr const char* kFarms = "\uf06c";
inline constexpr const char* kWalls = "\uf132";
inline constexpr const char* kLandmark = "\uf19c";
inline constexpr const char* kRaise = "\uf07d";
inline constexpr const char* kLevel = "\uf068";
inline constexpr const char* kSmooth = "\uf0c2";
inline constexpr const char* kRoughen = "\uf1fe";
inline constexpr const char* kRamp = "\uf012";
inline constexpr const char* kSelect = "\uf247";
inline constexpr const char* kMarker = "\uf041";
inline constexpr const char* kEyedropper = "\uf1fb";
inline constexpr const char* kAdd = "\uf067";
inline constexpr const char* kDelete = "\uf1f8";
inline constexpr const char* kRemove = "\uf00d";
inline constexpr const char* kEarlier = "\uf060";
inline constexpr const char* kLater = "\uf061";
inline constexpr const char* kUp = "\uf062";
inline constexpr const char* kTurnLeft = "\uf0e2";
inline constexpr const char* kTurnRight = "\uf01e";
inline constexpr const char* kFlipAcross = "\uf07e";
inline constexpr const char* kFlipDown = "\uf07d";
inline constexpr const char* kCentre = "\uf05b";
inline constexpr const char* kFolder = "\uf07b";
inline constexpr const char* kFile = "\uf016";
inline constexpr const char* kHome = "\uf015";
inline constexpr const char* kWarning = "\uf071";

}  // namespace hexmap::icon
