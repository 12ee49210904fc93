#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

#include "map/game/marker.h"

namespace hexmap {

// These functions split a line of a MegaMek board into its words.

struct MegaMekError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Removes the text up to the first of `separators` from `text`, and returns it without that separator.
std::string_view takeUntil(std::string_view& text, std::string_view separators);
/// Removes the next word or quoted string from `line`, and returns it. The result is empty at the end of the line or at
/// a comment.
std::string_view takeWord(std::string_view& line);
/// Returns the rest of a line of a MegaMek board as free text. The text may be unquoted, or may have quotes inside it,
/// as in <font color="#ff0000">.
std::string proseOf(std::string_view line);
/// Parses a whole number, or throws a `MegaMekError` whose message names `what`.
std::int64_t toNumber(std::string_view word, std::string_view what);

/// Returns the text of the MegaMek note that stands for a map marker: "name: note", or "Secret: name: note".
std::string boardNoteOf(const Marker& marker);
/// Turns a MegaMek note back into a map marker, as the inverse of `boardNoteOf`. The caller sets the marker's cell.
Marker placeOfBoardNote(std::string_view text);

}  // namespace hexmap
