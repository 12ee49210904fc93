#include "chart/place_list.h"

#include <ranges>

#include "chart/decorations.h"
#include "chart/land/inks.h"
#include "chart/land/lettering.h"
#include "text/region_anchors.h"
#include "text/typesetter.h"

namespace hexmap {
namespace {

constexpr int kBody = 38;  ///< The font size of body text in the list of places, in pixels. It prints at 9 points.
constexpr double kLine = 1.38 * kBody;
constexpr double kIndent = 3.4 * kBody;
constexpr double kGutter = 2.4 * kBody;
constexpr double kLeastColumnWidth = 27 * kBody;
constexpr int kHeading = 5 * kBody / 4;
constexpr double kAfterNumber = 0.5 * kBody;
constexpr double kPinWidth = 1.3 * kBody;
constexpr double kToMiddleOfPin = 0.8 * kBody;
constexpr double kPastPin = 1.7 * kBody;
constexpr double kBetweenEntries = 0.6 * kLine;

class PlaceListLayout {
 public:
  PlaceListLayout(glm::dvec2 size, const std::function<void(const Drawing&)>& takePage)
      : size_(size),
        columns_(std::max(1, static_cast<int>(size.x / kLeastColumnWidth))),
        width_(((size.x + kGutter) / columns_) - kGutter),
        takePage_(takePage) {}

  void add(const std::string& number, const Marker& marker, const ChartColours& inks) {
    needRoom(marker.details.note.empty() ? 1 : 3);
    page_.emplace_back(textStartingAt(typesetter_, captionOf(number, false), penAt(0)));
    const double indent = std::max(kIndent, typesetter_.sizeOf(captionOf(number, false)).x + kAfterNumber);
    const bool pinned = !marker.details.lettering;
    if (pinned) addBadge(page_, badgeOf(marker, static_cast<int>(kPinWidth)), penAt(indent + kToMiddleOfPin), inks);
    const std::string name = marker.name.empty() ? marker.details.icon : marker.name;
    addParagraph(name + (isSecret(marker) ? " (secret)" : ""), true, indent + (pinned ? kPastPin : 0));
    for (const auto paragraph : std::views::split(marker.details.note, '\n'))
      addParagraph({paragraph.begin(), paragraph.end()}, false, indent);
    y_ += kBetweenEntries;
  }

  void finish() {
    if (!page_.empty()) takePage_(std::exchange(page_, {}));
  }

 private:
  static Caption captionOf(std::string text, bool heading) {
    return {std::move(text),
            heading ? CaptionStyle::kCapitals : CaptionStyle::kSans,
            heading ? kHeading : kBody,
            INT_MAX,
            kPrintersBlack,
            {}};
  }

  [[nodiscard]] glm::dvec2 penAt(double indent) const {
    return {(column_ * (width_ + kGutter)) + indent, y_ + (kLine / 2)};
  }

  void needRoom(int lines) {
    if (y_ + (lines * kLine) <= size_.y || y_ == 0) return;
    y_ = 0;
    column_ = (column_ + 1) % columns_;
    if (column_ == 0) finish();
  }

  /// Returns the longest prefix of `text` that fits in a line `room` pixels wide, breaking at a space if possible. The
  /// result has at least one character.
  std::string_view lineOf(std::string_view text, bool heading, double room) {
    std::string_view line = headOf(text, Typesetter::kLongest);
    for (double width = 0;
         (width = typesetter_.sizeOf(captionOf(std::string(line), heading)).x) > room && line != firstCharacter(text);)
      line = headOf(line,
                    std::max(firstCharacter(text).size(),
                             static_cast<std::size_t>(static_cast<double>(line.size()) * std::max(0.0, room) / width)));
    const std::size_t space = text.substr(0, line.size() + 1).rfind(' ');
    return line.size() < text.size() && space != std::string_view::npos && space > 0 ? line.substr(0, space) : line;
  }

  void addParagraph(std::string_view text, bool heading, double indent) {
    do {
      needRoom(1);
      const std::string_view line = text.empty() ? text : lineOf(text, heading, width_ - indent);
      page_.emplace_back(textStartingAt(typesetter_, captionOf(std::string(line), heading), penAt(indent)));
      y_ += kLine;
      text.remove_prefix(std::min(text.find_first_not_of(' ', line.size()), text.size()));
    } while (!text.empty());
  }

  glm::dvec2 size_;
  int columns_;
  double width_;
  const std::function<void(const Drawing&)>& takePage_;
  Typesetter typesetter_;
  Drawing page_;
  int column_ = 0;
  double y_ = 0;
};

}  // namespace

std::vector<PlaceListEntry> placeListOf(const ExportRequest& what) {
  std::vector<PlaceListEntry> entries;
  for (const Marker& marker : *what.map.markers) {
    const bool bare = isBareModel(marker) && marker.details.note.empty();
    if (what.holds(marker.cell) && !bare) entries.push_back({marker.cell, marker});
  }
  for (const Field& field : *what.map.fields) {
    if (std::ranges::all_of(*field.regions, &std::string::empty, &Region::note)) continue;
    RegionAnchorCache middles;
    for (const RegionLabelAnchor& middle : middles.of(what.map.grid, field)) {
      const Region& region = (*field.regions)[middle.number - 1];
      if (!region.note.empty() && what.holds(middle.cell))
        entries.push_back(
            {middle.cell,
             {.name = region.name,
              .details = {.note = region.note, .secret = isSecret(region), .lettering = LabelLettering{}}}});
    }
  }
  std::ranges::stable_sort(entries, {}, &PlaceListEntry::cell);
  return entries;
}

void typesetPlaceList(const ExportRequest& what, glm::dvec2 size, const std::function<void(const Drawing&)>& takePage) {
  PlaceListLayout setter(size, takePage);
  for (const PlaceListEntry& entry : placeListOf(what))
    setter.add(placeName(what.map, entry.cell), entry.marker, inksOf(what.options));
  setter.finish();
}

std::size_t countPlaceListPages(const ExportRequest& what, glm::dvec2 size, std::size_t most) {
  std::size_t pages = 0;
  const std::function<void(const Drawing&)> count = [&](const Drawing&) { ++pages; };
  PlaceListLayout setter(size, count);
  for (const PlaceListEntry& entry : placeListOf(what)) {
    if (pages > most) break;
    setter.add(placeName(what.map, entry.cell), entry.marker, inksOf(what.options));
  }
  setter.finish();
  return pages;
}

}  // namespace hexmap
