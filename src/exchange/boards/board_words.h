#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

#include "map/game/marker.h"

namespace hexmap {

// The words of a line of a MegaMek board.

struct BoardError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Takes the text before the first of `separators`, and that separator, off `text`.
std::string_view takeUntil(std::string_view& text, std::string_view separators);
/// Takes the next word or string off a line; nothing at its end or at a comment.
std::string_view takeWord(std::string_view& line);
/// The rest of a line, as people write a description: with quotes inside, as in <font color="#ff0000">, or with none.
std::string proseOf(std::string_view line);
/// Throws a `BoardError` that names `what`.
std::int64_t toNumber(std::string_view word, std::string_view what);

/// A board's note has only text, so a place is written as "name: note", and a secret one as "Secret: name: note".
std::string boardNoteOf(const Marker& marker);
/// The inverse of `boardNoteOf`. The place has no cell yet.
Marker placeOfBoardNote(std::string_view text);

}  // namespace hexmap
