#pragma once

// These icons are glyphs of the Fork Awesome font.

namespace hexmap::icon {

inline constexpr const char* kAdd = "\uf067";
inline constexpr const char* kDelete = "\uf1f8";
inline constexpr const char* kRemove = "\uf00d";
inline constexpr const char* kUp = "\uf062";
inline constexpr const char* kCentre = "\uf05b";
inline constexpr const char* kFolder = "\uf07b";
inline constexpr const char* kFile = "\uf016";
inline constexpr const char* kHome = "\uf015";
inline constexpr const char* kShown = "\uf06e";
inline constexpr const char* kNotShown = "\uf070";
inline constexpr const char* kSecret = "\uf023";
inline constexpr const char* kNote = "\uf0f6";
inline constexpr const char* kAll = "\uf046";
inline constexpr const char* kWarning = "\uf071";
inline constexpr const char* kPanel = "\uf0db";
inline constexpr const char* kOpen = "\uf0d7";
inline constexpr const char* kFolded = "\uf0da";

}  // namespace hexmap::icon
