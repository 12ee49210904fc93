#include "editor/dialogs/new_map.h"

#include <tuple>

#include "edit/apply_theme.h"
#include "editor/commands/file_commands.h"
#include "editor/commands/tool_commands.h"
#include "editor/commands/trace_commands.h"
#include "editor/dialogs/generator_form.h"
#include "editor/storage/settings.h"
#include "editor/tools/tool.h"
#include "generate/recipe.h"

namespace hexmap {
namespace {

/// Returns a function, safe to run in the background, that builds the map described by `form`. The map size in `form`
/// must be valid.
std::function<GeneratedWorld(const Progress&)> makerOf(const NewMapForm& form) {
  const MapOutline board = form.round ? MapOutline::kCircle : MapOutline::kHexagon;
  return [recipe = form.recipe(), start = form.start,
          outline = form.start == MapTemplate::kHexagon ? board : MapOutline::kRectangle](const Progress& progress) {
    if (isGenerated(start)) {
      GeneratedWorld world = generateWorld(recipe, progress).value();
      world.map = withTemplateApplied(world.map, start);
      return world;
    }
    const Map map =
        withTheme(withTemplateApplied(blankMap(recipe.shape, outline), start, recipe.seed, progress), recipe.theme);
    return GeneratedWorld{start == MapTemplate::kOcean || start == MapTemplate::kIsland ? map
                                                                                        : withTerrainsOfTheme(map)};
  };
}

NewMapForm rememberedForm(const Tab& tab) {
  const Options& last = tab.editor.settings.newMap;
  NewMapForm form{{last[kNewColumnsOption],
                   last[kNewRowsOption],
                   {last[kNewOrientationOption], last[kNewStaggerOption]},
                   last[kNewWrapOption]},
                  last[kNewStartOption],
                  static_cast<int>(last[kNewThemeOption]),
                  last[kNewRadiusOption],
                  last[kNewRoundOption]};
  form.freshSeed = tab.editor.environment.randomSeed();
  if (isGenerated(form.start)) form.world.set(kWorldSeedOption, *form.freshSeed);
  return form;
}

void remember(const NewMapForm& form, Options& last) {
  const auto [width, height, layout, wrap] = form.shape;
  last.set(kNewStartOption, form.start);
  last.set(kNewColumnsOption, width);
  last.set(kNewRowsOption, height);
  last.set(kNewOrientationOption, layout.orientation);
  last.set(kNewStaggerOption, layout.stagger);
  last.set(kNewThemeOption, static_cast<NewMapTheme>(form.theme));
  last.set(kNewRadiusOption, form.radius);
  last.set(kNewRoundOption, form.round);
  last.set(kNewWrapOption, wrap);
}

void begin(Tab& tab, const Map& map, MapTemplate start) {
  replaceMap(tab, map, {});
  if (isGenerated(start)) tab.open.document.setSaved(std::nullopt);
  if (start == MapTemplate::kOcean) {
    chooseTerrainBrush(tab, builtinBrushes().front());
    chooseTool(tab, "brush");
    tab.editor.settings.tools.set(kRadiusOption, 2);
    notify(tab, "Drag over the sea to paint land");
  } else if (start == MapTemplate::kIsland) {
    chooseTool(tab, "mountain");
    tab.editor.settings.tools.set(kRadiusOption, 1);
    notify(tab, "Click the island to raise a mountain, or choose another tool above");
  }
}

}  // namespace

void NewMapForm::choose(MapTemplate chosen) {
  start = chosen;
  shape = std::ranges::find(allMapTemplates(), chosen, &MapTemplateInfo::start)->shape;
  world = usualWorld(chosen);
  if (isGenerated(chosen) && freshSeed) world.set(kWorldSeedOption, *freshSeed);
}

void NewMapForm::followWorld(const Options& before, bool wrapped) {
  followPreset(world, before, chosenShape(), wrapped);
  if (const bool small = world[kWorldPresetOption] == WorldPreset::kSkirmish;
      small != (before[kWorldPresetOption] == WorldPreset::kSkirmish)) {
    const GridShape usual =
        small ? GridShape{25, 21} : std::ranges::find(allMapTemplates(), start, &MapTemplateInfo::start)->shape;
    std::tie(shape.width, shape.height) = std::pair(usual.width, usual.height);
  }
}

GridShape NewMapForm::chosenShape() const {
  if (start == MapTemplate::kHexagon) return {sideForRadius(radius), sideForRadius(radius), shape.layout};
  return {shape.width, shape.height, shape.layout, shape.wrap && mayWrap(start)};
}

WorldRecipe NewMapForm::recipe() const {
  WorldRecipe made = recipeOf(chosenShape(), world);
  made.theme = kThemeNames.at(theme);
  if (isGenerated(start)) made.outline = outline;
  return made;
}

void NewMapForm::preview(Tab& tab) {
  if (!tab.cameraBeforePreview) tab.cameraBeforePreview = tab.camera;
  making.reset();
  result.reset();
  // The generator's resolved parameters are copied back to the dialog, so its sliders show the automatically chosen
  // values.
  world = withRecipe(world, recipe());
  if (!checkRecipe(recipe())) return;
  making = std::make_shared<Task<GeneratedWorld>>(TaskPriority::kAwaited, makerOf(*this), tab.editor.environment.wake);
  if (isGenerated(start)) variants.show(recipe(), tab.editor.environment.wake);
}

bool NewMapForm::update(Tab& tab) {
  const bool pictured = variants.update();
  if (!making || !making->ready()) return busy() || pictured;
  try {
    result = std::exchange(making, nullptr)->take();
  } catch (const std::bad_alloc&) {
    notify(tab, "There is not enough memory for a map of this size");
  }
  if (!result) return true;
  const bool resized = !tab.open.document.staging() || result->map.grid.shape() != tab.open.document.map().grid.shape();
  tab.open.document.stage(result->map);
  if (resized) tab.camera = framed({}, result->map, tab.editor.viewport);
  return true;
}

void NewMapForm::accept(Tab& tab) const {
  if (const Result<> valid = checkRecipe(recipe()); !valid) {
    openDialog(tab, MessageDialog{"The map was not made", valid.error()});
    return;
  }
  remember(*this, tab.editor.settings.newMap);
  const auto work = [make = makerOf(*this), ready = result, chosen = start,
                     next = then](const Progress& progress) -> TabCallback {
    return [=, map = ready ? ready->map : make(progress).map](Tab& done) {
      begin(done, map, chosen);
      if (next) next(done);
    };
  };
  confirmDiscard(tab, [work](Tab& asked) { runJob(asked, "Making the map", work); });
}

void askForNewMap(Tab& tab) { openDialog(tab, rememberedForm(tab)); }

void startTracing(Tab& tab) {
  auto& form = topDialog<NewMapForm>(tab);
  form = {.shape = form.chosenShape(), .theme = form.theme, .then = browseToTrace};
  applyForm(tab);
}

void askToGenerate(Tab& tab) {
  NewMapForm form = rememberedForm(tab);
  if (form.start != MapTemplate::kWorld) form.choose(MapTemplate::kWorld);
  form.onlyWorld = true;
  if (const std::optional<WorldRecipe> last = recipeIn(tab.open.document.committed())) {
    form.shape = last->shape;
    form.outline = last->outline;
    form.theme = static_cast<int>(builtinThemeNamed(last->theme).value_or(0));
    form.world = withRecipe(form.world, *last);
  }
  openDialog(tab, form);
}

}  // namespace hexmap
