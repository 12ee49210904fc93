#include "exchange/boards/board_words.h"

#include <charconv>

#include "base/numbers.h"
#include "base/text.h"
#include "format/json_text.h"

namespace hexmap {
namespace {

constexpr std::string_view kSecretNote = "Secret: ";
constexpr std::string_view kAfterName = ": ";

/// Returns the length of the white space that `text` starts with, or 0. Text pasted from a web page has no-break
/// spaces, in UTF-8 or Latin-1, and text from a terminal has colour codes.
std::size_t spaceAt(std::string_view text) {
  if (text.starts_with("\x1b[")) return std::min(text.find_first_not_of("0123456789;", 2), text.size() - 1) + 1;
  for (const std::string_view space : {" ", "\t", "\u00a0", "\xA0", "\u202f", "\u3000"}) {
    if (text.starts_with(space)) return space.size();
  }
  return 0;
}

std::string_view withoutLeadingSpace(std::string_view text) {
  while (const std::size_t length = spaceAt(text)) text.remove_prefix(length);
  return text;
}

}  // namespace

std::string_view takeUntil(std::string_view& text, std::string_view separators) {
  const std::string_view piece = text.substr(0, text.find_first_of(separators));
  text.remove_prefix(std::min(piece.size() + 1, text.size()));
  return piece;
}

std::string_view takeWord(std::string_view& line) {
  line = withoutLeadingSpace(line);
  if (line.starts_with('"')) return takeUntil(line = line.substr(1), "\"");
  std::size_t length = 0;
  while (length < line.size() && line[length] != '"' && line[length] != '#' && spaceAt(line.substr(length)) == 0)
    ++length;
  const std::string_view word = line.substr(0, length);
  line.remove_prefix(length);
  return word;
}

std::string proseOf(std::string_view line) {
  const auto commentAt = [](std::string_view text) {
    const std::string_view rest = withoutLeadingSpace(text);
    return rest.empty() || (rest.size() < text.size() && rest.starts_with('#') && !parseColour(rest.substr(0, 7)));
  };
  const std::string_view text = withoutLeadingSpace(line);
  if (!text.starts_with('"')) {
    std::size_t length = 0;
    while (!commentAt(line.substr(length)))
      length = std::max(length + 1, line.size() - withoutLeadingSpace(line.substr(length)).size());
    return asUtf8(withoutLeadingSpace(line.substr(0, length)));
  }
  std::size_t end = text.size();
  for (std::size_t quote = text.find('"', 1); quote != std::string_view::npos; quote = text.find('"', quote + 1)) {
    end = quote;
    if (commentAt(text.substr(quote + 1))) break;
  }
  return asUtf8(text.substr(1, end - 1));
}

std::string boardNoteOf(const Marker& marker) {
  const std::string& note = marker.details.note;
  // The note of an unnamed marker is written as secret, since an import would otherwise take it for the name of a
  // public marker.
  if (marker.name.empty()) return std::string(kSecretNote) + note;
  return fmt::format("{}{}{}{}", isSecret(marker) ? kSecretNote : "", marker.name, note.empty() ? "" : kAfterName,
                     note);
}

Marker placeOfBoardNote(std::string_view text) {
  Marker marker;
  marker.details.secret = text.starts_with(kSecretNote) && text.size() > kSecretNote.size();
  if (marker.details.secret) text.remove_prefix(kSecretNote.size());
  const std::size_t end = text.find(kAfterName);
  const bool noted = end != std::string_view::npos && end + kAfterName.size() < text.size();
  marker.name = noted ? text.substr(0, end) : text;
  if (noted) marker.details.note = text.substr(end + kAfterName.size());
  return marker;
}

std::int64_t toNumber(std::string_view word, std::string_view what) {
  std::string_view rest = word;
  if (const auto number = parseNumber<std::int32_t>(takeWord(rest)); number && takeWord(rest).empty()) return *number;
  throw MegaMekError(fmt::format("{} must be a whole number, not {}", what, jsonString(asUtf8(word.substr(0, 40)))));
}

}  // namespace hexmap
