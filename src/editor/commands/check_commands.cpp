#include "editor/commands/check_commands.h"

#include "edit/field_edit.h"

namespace hexmap {
namespace {

std::shared_ptr<const CheckedMapAndReport> checkedMap(const Map& map, const Progress& progress = {}) {
  return std::make_shared<const CheckedMapAndReport>(map, checkMap(map, progress));
}

}  // namespace

void runCheck(Tab& tab) {
  runJob(tab, "Checking", [map = tab.open.document.committed()](const Progress& progress) -> TabCallback {
    return [checked = checkedMap(map, progress)](Tab& done) {
      done.open.checked = checked;
      done.open.panelRequest = UiShowRequest::kFindings;
    };
  });
}

void keepTerritories(Tab& tab) {
  const auto keep = [territories = tab.open.checked->findings.territories](const Map& before, const Progress&) {
    const Result<Map> map = addField(before, territories);
    if (!map) return map;
    Field field = map->fields->back();
    field.cells = territories.cells;
    return Result<Map>(replaceField(*map, static_cast<int>(before.fields->size()), field));
  };
  runEdit(tab, {"Add field", keep});
}

bool checkIsCurrent(const OpenMap& open) {
  return open.checked && open.checked->map.grid.shape() == open.document.map().grid.shape() &&
         open.checked->map == open.document.committed();
}

bool keepCheckCurrent(OpenMap& open) {
  constexpr int kMostCells = 40'000;

  if (!open.checked || open.document.staging() || open.document.map().grid.bounds().area() > kMostCells ||
      checkIsCurrent(open))
    return false;
  open.checked = checkedMap(open.document.committed());
  return true;
}

}  // namespace hexmap
