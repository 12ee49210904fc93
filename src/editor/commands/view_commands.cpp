#include "editor/commands/view_commands.h"

#include "editor/dialogs/name_form.h"

namespace hexmap {
namespace {

void keepView(Tab& tab, const NamePromptForm& form) {
  Map map = tab.open.document.map();
  SavedViewsAndTracing aids = *map.aids;
  std::erase_if(aids.views, [&](const SavedView& view) { return view.name == form.name; });
  if (std::ssize(aids.views) == SavedViewsAndTracing::kMostViews) {
    notify(tab, fmt::format("A map holds at most {} views", SavedViewsAndTracing::kMostViews));
    return;
  }
  aids.views.push_back({form.name, tab.camera});
  map.aids = std::move(aids);
  tab.open.document.apply("Keep view", map);
  notify(tab, "It is in the View menu");
}

}  // namespace

void lookAt(Tab& tab, glm::dvec2 place) {
  const Map& map = visibleMap(tab.open);
  const Box box = boundsOf(map, map.grid.bounds());
  place = glm::clamp(place, planOf(box.min), planOf(box.max));
  tab.camera.target = {place.x, topOf(map, map.grid.shape().nearestTo(cellAt(map.grid.layout(), place))).y, place.y};
}

void askToKeepView(Tab& tab) {
  const std::vector<SavedView>& views = tab.open.document.map().aids->views;
  std::string name;
  for (std::size_t number = views.size() + 1; name.empty() || std::ranges::count(views, name, &SavedView::name) > 0;
       ++number)
    name = fmt::format("View {}", number);
  openDialog(
      tab,
      NamePromptForm{
          "Keep this view", "It is saved in the map, and the View menu brings you back to it.", name, {}, keepView});
}

void deleteView(OpenMap& open, int index) {
  commitStagedEdit(open);
  Map map = open.document.map();
  SavedViewsAndTracing aids = *map.aids;
  aids.views.erase(aids.views.begin() + index);
  map.aids = std::move(aids);
  open.document.apply("Delete view", map);
}

}  // namespace hexmap
