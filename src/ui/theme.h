#pragma once

#include "ui/compat.h"

namespace hexmap {

inline constexpr ImU32 kAccent = IM_COL32(58, 125, 214, 255);
inline constexpr ImU32 kHighlight = IM_COL32(255, 190, 60, 255);
inline constexpr ImU32 kTrouble = IM_COL32(255, 130, 120, 255);
inline constexpr ImU32 kGood = IM_COL32(125, 215, 140, 255);
inline constexpr ImU32 kInk = IM_COL32(232, 235, 240, 255);
inline constexpr ImU32 kOverlayGround = IM_COL32(22, 25, 31, 225);

void applyTheme(float scale);

}  // namespace hexmap
