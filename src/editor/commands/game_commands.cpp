#include "editor/commands/game_commands.h"

#include <sstream>
#include <tuple>

#include "edit/field_edit.h"
#include "edit/marker_edit.h"
#include "edit/outline_edit.h"
#include "edit/water_edit.h"
#include "editor/commands/edit_commands.h"
#include "editor/tools/aim.h"
#include "editor/tools/shared_options.h"
#include "map/reframe.h"
#include "platform/unicode.h"

namespace hexmap {
namespace {

std::shared_ptr<const Checked> checkedMap(const Map& map, const Progress& progress = {}) {
  return std::make_shared<const Checked>(map, checkMap(map, progress));
}

/// "Marker 9" comes before "Marker 10".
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

void chooseFieldValue(Editor& editor, int field, int value) {
  editor.open.fieldBrush = {field, value, true};
  if (!chosenTool(editor).paints && chosenTool(editor).id != "select") chooseTool(editor, "brush");
}

void addFieldOfKind(Editor& editor, FieldKind kind) {
  const auto index = static_cast<int>(editor.open.document.map().fields->size());
  const auto add = [=](const Map& map, const Progress&) {
    if (kind == FieldKind::kRegions) {
      const Result<Map> added = addField(map, {.name = "region"});
      return added ? addRegion(*added, index) : added;
    }
    const auto earlier = static_cast<int>(std::ranges::count_if(*map.fields, &Field::numeric));
    return addField(
        map, {.name = "number", .kind = kind, .colour = earlier == 0 ? Field::kUsualColour : distinctColour(earlier)});
  };
  runEdit(editor, {"Add field", add}, [index](Editor& done) {
    chooseFieldValue(done, index, 1);
    done.open.naming = Naming::kField;
  });
}

void addRegionToChosenField(Editor& editor) {
  const int field = fieldBrushOf(editor.open)->field;
  runEdit(editor, {"Add region", [field](const Map& map, const Progress&) { return addRegion(map, field); }},
          [field](Editor& done) {
            chooseFieldValue(done, field, kMaxRegions);
            done.open.fieldBrush = *fieldBrushOf(done.open);
            done.open.naming = Naming::kRegion;
          });
}

void deleteChosenField(Editor& editor) {
  runEdit(editor,
          {"Delete field", [field = fieldBrushOf(editor.open)->field](
                               const Map& map, const Progress&) { return deleteField(map, field); }},
          [](Editor& done) { done.open.fieldBrush = {}; });
}

void deleteChosenRegion(Editor& editor) {
  runEdit(editor, {"Delete region", [brush = *fieldBrushOf(editor.open)](const Map& map, const Progress& progress) {
                     return deleteRegion(map, brush.field, brush.value - 1, progress);
                   }});
}

void paintSelection(Editor& editor) {
  runEdit(editor, {"Paint selection", [paint = chosenPainter(toolView(editor)), cells = selectionOf(editor.open)](
                                          const Map& before, const Progress& progress) {
                     const CellSet allowed = existing(before.grid, *cells);
                     Map map = paint(before, allowed, partOf(progress, 0, 0.6));
                     map.grid = floodDug(before.grid, map.grid, allowed, map.grid.bounds(), partOf(progress, 0.6, 1));
                     return map;
                   }});
}

void cutOutSelection(Editor& editor, bool absent) {
  runEdit(editor, {absent ? "Cut out" : "Restore",
                   [absent, cells = selectionOf(editor.open)](Map map, const Progress& progress) {
                     map.grid = setAbsent(map.grid, *cells, absent, progress);
                     return map;
                   }});
}

void flipWrap(Editor& editor) {
  runEdit(editor, {"Wrap", [](const Map& map, const Progress&) { return withWrap(map, !map.grid.shape().wrap); }});
}

std::vector<int> editedMarkers(const Editor& editor) {
  return withTwins(editor.open.document.map(), chosenMarkers(editor.open), symmetryOf(toolView(editor)));
}

void deleteChosenMarkers(Editor& editor) {
  commitStagedEdit(editor.open);
  if (const std::vector<int> doomed = editedMarkers(editor); !doomed.empty())
    editor.open.document.apply(doomed.size() == 1 ? "Delete place" : "Delete places",
                               deleteMarkers(editor.open.document.map(), doomed));
  chooseMarker(editor.open, {});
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

void runCheck(Editor& editor) {
  runJob(editor, "Checking", [map = editor.open.document.committed()](const Progress& progress) -> Continuation {
    return [checked = checkedMap(map, progress)](Editor& done) {
      done.open.checked = checked;
      done.open.naming = Naming::kFindings;
    };
  });
}

void keepTerritories(Editor& editor) {
  const auto keep = [territories = editor.open.checked->findings.territories](const Map& before, const Progress&) {
    const Result<Map> map = addField(before, territories);
    if (!map) return map;
    Field field = map->fields->back();
    field.cells = territories.cells;
    return Result<Map>(replaceField(*map, static_cast<int>(before.fields->size()), field));
  };
  runEdit(editor, {"Add field", keep});
}

bool checkIsCurrent(const OpenMap& open) {
  return open.checked && open.checked->map.grid.shape() == open.document.map().grid.shape() &&
         open.checked->map == open.document.committed();
}

bool keepCheckCurrent(Editor& editor) {
  constexpr int kMostCells = 40'000;
  OpenMap& open = editor.open;
  if (!open.checked || open.document.staging() || open.document.map().grid.bounds().area() > kMostCells ||
      checkIsCurrent(open))
    return false;
  open.checked = checkedMap(open.document.committed());
  return true;
}

}  // namespace hexmap
