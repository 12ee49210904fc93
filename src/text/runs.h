#pragma once

#include <span>
#include <vector>

#include <hb.h>

namespace hexmap {

/// Characters of one line that are shaped together.
struct TextRun {
  int begin = 0;
  int end = 0;
  hb_script_t script = HB_SCRIPT_COMMON;
  bool backward = false;  ///< It runs from right to left.
};

/// Divides a line wherever its script, its direction or its entry of `fonts` changes. They come from left to right.
std::vector<TextRun> runsOf(std::span<const unsigned> characters, std::span<const void* const> fonts);

}  // namespace hexmap
