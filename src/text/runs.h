#pragma once

#include <span>
#include <vector>

#include <hb.h>

namespace hexmap {

/// A range of characters in one line that share a script, a direction and a font, and so are shaped together.
struct TextRun {
  int begin = 0;
  int end = 0;
  hb_script_t script = HB_SCRIPT_COMMON;
  bool backward = false;  ///< Whether this run of text is written from right to left.
};

/// Splits a line of text into runs for shaping, wherever its script, its direction or its font changes. `fonts` has one
/// entry per character. The runs are returned from left to right.
std::vector<TextRun> runsOf(std::span<const unsigned> characters, std::span<const void* const> fonts);

}  // namespace hexmap
