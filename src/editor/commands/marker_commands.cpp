#include "editor/commands/marker_commands.h"

#include <sstream>
#include <tuple>

#include "edit/marker_edit.h"
#include "editor/commands/edit_commands.h"
#include "editor/tools/shared_options.h"
#include "platform/unicode.h"

namespace hexmap {
namespace {

/// Returns a key for sorting names in natural order, so that "Marker 9" comes before "Marker 10".
std::string sortKeyOf(std::string_view name) {
  constexpr std::size_t kCompared = 64;
  constexpr std::string_view kDigits = "0123456789";
  const std::string lower = caseFolded(name.substr(0, kCompared));
  std::string key;
  for (std::size_t at = 0; at < lower.size(); ++at) {
    if (kDigits.contains(lower[at]) && (at == 0 || !kDigits.contains(lower[at - 1])))
      key += {'0', static_cast<char>(std::min(lower.find_first_not_of(kDigits, at), lower.size()) - at)};
    key += lower[at];
  }
  return key;
}

}  // namespace

std::vector<int> editedMarkers(const Tab& tab) {
  return withTwins(tab.open.document.map(), chosenMarkers(tab.open), symmetryOf(toolView(tab)));
}

void deleteChosenMarkers(Tab& tab) {
  commitStagedEdit(tab.open);
  if (const std::vector<int> doomed = editedMarkers(tab); !doomed.empty())
    tab.open.document.apply(doomed.size() == 1 ? "Delete place" : "Delete places",
                            deleteMarkers(tab.open.document.map(), doomed));
  chooseMarker(tab.open, {});
}

void editChosenMarker(Tab& tab, const std::string& label, const std::function<void(Marker&)>& change) {
  stageEdit(tab, label, [&](Map& map) {
    const int index = *chosenMarker(tab.open);
    Marker marker = (*map.markers)[index];
    change(marker);
    map = replaceMarker(map, index, std::move(marker), editedMarkers(tab));
  });
}

void editEveryChosenMarker(Tab& tab, const std::string& label, const std::function<void(Marker&)>& change) {
  stageEdit(tab, label, [&](Map& map) { map = changeMarkers(map, editedMarkers(tab), change); });
}

void setChosenMarkersAsStarts(Tab& tab, bool starts) {
  stageEdit(tab, "Start", [&](Map& map) { map = setStarts(map, editedMarkers(tab), starts); });
}

std::vector<int> listMarkers(const Map& map, std::string_view query, MarkerOrder order) {
  std::istringstream typed(caseFolded(query));
  const std::vector<std::string> words{std::istream_iterator<std::string>(typed), {}};
  std::vector<std::tuple<std::string, Offset, int>> found;
  for (int index = 0; index < std::ssize(*map.markers); ++index) {
    const Marker& marker = (*map.markers)[index];
    const std::string kind = marker.details.lettering ? "lettering" : sortKeyOf(marker.details.icon);
    const std::string text = words.empty()
                                 ? ""
                                 : caseFolded(fmt::format("{} {} {} {} {} {}", marker.name, kind, marker.details.note,
                                                          placeName(map, marker.cell), isSecret(marker) ? "secret" : "",
                                                          isStart(marker) ? "start" : ""));
    if (!std::ranges::all_of(words, [&](const std::string& word) { return text.contains(word); })) continue;
    std::string key = order == MarkerOrder::kByName ? sortKeyOf(marker.name) : "";
    if (order == MarkerOrder::kByIcon) key = kind + '\0' + sortKeyOf(marker.name);
    found.emplace_back(std::move(key), order == MarkerOrder::kByPlace ? marker.cell : Offset{}, index);
  }
  if (order != MarkerOrder::kAsAdded) std::ranges::sort(found);
  std::vector<int> indices(found.size());
  std::ranges::transform(found, indices.begin(), [](const auto& entry) { return std::get<2>(entry); });
  return indices;
}

}  // namespace hexmap
