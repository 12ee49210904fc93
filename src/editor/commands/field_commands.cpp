#include "editor/commands/field_commands.h"

#include "edit/field_edit.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/tool_commands.h"

namespace hexmap {

void chooseFieldValue(Tab& tab, int field, int value) {
  tab.open.paint.field = {field, value, true};
  if (!chosenTool(tab).paints && chosenTool(tab).id != "select") chooseTool(tab, "brush");
}

void addFieldOfKind(Tab& tab, FieldKind kind) {
  const auto index = static_cast<int>(tab.open.document.map().fields->size());
  const auto add = [=](const Map& map, const Progress&) {
    if (kind == FieldKind::kRegions) {
      const Result<Map> added = addField(map, {.name = "region"});
      return added ? addRegion(*added, index) : added;
    }
    const auto earlier = static_cast<int>(std::ranges::count_if(*map.fields, &Field::numeric));
    return addField(
        map, {.name = "number", .kind = kind, .colour = earlier == 0 ? Field::kUsualColour : distinctColour(earlier)});
  };
  runEdit(tab, {"Add field", add}, [index](Tab& done) {
    chooseFieldValue(done, index, 1);
    done.open.panelRequest = UiShowRequest::kField;
  });
}

void addRegionToChosenField(Tab& tab) {
  const int field = fieldBrushOf(tab.open)->field;
  runEdit(tab, {"Add region", [field](const Map& map, const Progress&) { return addRegion(map, field); }},
          [field](Tab& done) {
            chooseFieldValue(done, field, kMaxRegions);
            done.open.paint.field = *fieldBrushOf(done.open);
            done.open.panelRequest = UiShowRequest::kRegion;
          });
}

void deleteChosenField(Tab& tab) {
  runEdit(tab,
          {"Delete field", [field = fieldBrushOf(tab.open)->field](
                               const Map& map, const Progress&) { return deleteField(map, field); }},
          [](Tab& done) { done.open.paint.field = {}; });
}

void deleteChosenRegion(Tab& tab) {
  runEdit(tab, {"Delete region", [brush = *fieldBrushOf(tab.open)](const Map& map, const Progress& progress) {
                  return deleteRegion(map, brush.field, brush.value - 1, progress);
                }});
}

void editField(Tab& tab, const std::string& label, int index, const Field& field) {
  stageEdit(tab, label, [&](Map& map) {
    Field named = field;
    if (field.name != (*map.fields)[index].name) named.name = freeFieldName(*map.fields, index, field.name);
    map = replaceField(map, index, named);
  });
}

void editRegion(Tab& tab, const FieldBrush& brush, const std::function<void(Region&)>& change) {
  stageEdit(tab, "Edit region", [&](Map& map) {
    Region region = (*(*map.fields)[brush.field].regions)[brush.value - 1];
    change(region);
    map = replaceRegion(map, brush.field, brush.value - 1, std::move(region));
  });
}

}  // namespace hexmap
