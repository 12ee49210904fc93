#include "editor/dialogs/new_map.h"

#include <tuple>

#include "edit/redress.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/file_commands.h"
#include "editor/commands/trace_commands.h"
#include "editor/dialogs/stage_form.h"
#include "editor/storage/settings.h"
#include "editor/tools/tool.h"
#include "generate/recipe.h"

namespace hexmap {
namespace {

/// The form's shape must be allowed.
std::function<World(const Progress&)> makerOf(const NewMapForm& form) {
  const Outline board = form.round ? Outline::kCircle : Outline::kHexagon;
  return [recipe = form.recipe(), start = form.start,
          outline = form.start == Start::kHexagon ? board : Outline::kRectangle](const Progress& progress) {
    if (isGenerated(start)) {
      World world = generateWorld(recipe, progress).value();
      world.map = asStart(world.map, start);
      return world;
    }
    const Map map = withTheme(asStart(blankMap(recipe.shape, outline), start, recipe.seed, progress), recipe.theme);
    return World{start == Start::kOcean || start == Start::kIsland ? map : withTerrainsOfTheme(map)};
  };
}

NewMapForm rememberedForm(const Editor& editor) {
  const Options& last = editor.user.settings.newMap;
  NewMapForm form{{last[kNewColumnsOption],
                   last[kNewRowsOption],
                   {last[kNewOrientationOption], last[kNewStaggerOption]},
                   last[kNewWrapOption]},
                  last[kNewStartOption],
                  static_cast<int>(last[kNewThemeOption]),
                  last[kNewRadiusOption],
                  last[kNewRoundOption]};
  form.freshSeed = editor.environment.randomSeed();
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
  last.set(kNewThemeOption, static_cast<StartTheme>(form.theme));
  last.set(kNewRadiusOption, form.radius);
  last.set(kNewRoundOption, form.round);
  last.set(kNewWrapOption, wrap);
}

void begin(Editor& editor, const Map& map, Start start) {
  replaceMap(editor, map, {});
  if (isGenerated(start)) editor.open.document.setSaved(std::nullopt);
  if (start == Start::kOcean) {
    chooseTerrainBrush(editor, builtinBrushes().front());
    chooseTool(editor, "brush");
    editor.user.settings.tools.set(kRadiusOption, 2);
    notify(editor, "Drag over the sea to paint land");
  } else if (start == Start::kIsland) {
    chooseTool(editor, "mountain");
    editor.user.settings.tools.set(kRadiusOption, 1);
    notify(editor, "Click the island to raise a mountain, or choose another tool above");
  }
}

}  // namespace

void NewMapForm::choose(Start chosen) {
  start = chosen;
  shape = std::ranges::find(allStarts(), chosen, &StartRow::start)->shape;
  world = usualWorld(chosen);
  if (isGenerated(chosen) && freshSeed) world.set(kWorldSeedOption, *freshSeed);
}

void NewMapForm::followWorld(const Options& before, bool wrapped) {
  followPreset(world, before, chosenShape(), wrapped);
  if (const bool small = world[kWorldPresetOption] == Preset::kSkirmish;
      small != (before[kWorldPresetOption] == Preset::kSkirmish)) {
    const GridShape usual = small ? GridShape{25, 21} : std::ranges::find(allStarts(), start, &StartRow::start)->shape;
    std::tie(shape.width, shape.height) = std::pair(usual.width, usual.height);
  }
}

GridShape NewMapForm::chosenShape() const {
  if (start == Start::kHexagon) return {sideForRadius(radius), sideForRadius(radius), shape.layout};
  return {shape.width, shape.height, shape.layout, shape.wrap && mayWrap(start)};
}

WorldRecipe NewMapForm::recipe() const {
  WorldRecipe made = recipeOf(chosenShape(), world);
  made.theme = kThemeNames.at(theme);
  if (isGenerated(start)) made.outline = outline;
  return made;
}

void NewMapForm::preview(Editor& editor) {
  if (!editor.user.cameraBeforePreview) editor.user.cameraBeforePreview = editor.user.camera;
  making.reset();
  result.reset();
  // So that the sliders show what is automatic.
  world = withRecipe(world, recipe());
  if (!checkRecipe(recipe())) return;
  making = std::make_shared<Task<World>>(Priority::kAwaited, makerOf(*this), editor.environment.wake);
  if (isGenerated(start)) variants.show(recipe(), editor.environment.wake);
}

bool NewMapForm::update(Editor& editor) {
  const bool pictured = variants.update();
  if (!making || !making->ready()) return busy() || pictured;
  try {
    result = std::exchange(making, nullptr)->take();
  } catch (const std::bad_alloc&) {
    notify(editor, "There is not enough memory for a map of this size");
  }
  if (!result) return true;
  const bool resized =
      !editor.open.document.staging() || result->map.grid.shape() != editor.open.document.map().grid.shape();
  editor.open.document.stage(result->map);
  if (resized) editor.user.camera = framed({}, result->map, editor.user.viewport);
  return true;
}

void NewMapForm::accept(Editor& editor) const {
  if (const Result<> valid = checkRecipe(recipe()); !valid) {
    openDialog(editor, Prompt{"The map was not made", valid.error()});
    return;
  }
  remember(*this, editor.user.settings.newMap);
  const auto work = [make = makerOf(*this), ready = result, chosen = start,
                     next = then](const Progress& progress) -> Continuation {
    return [=, map = ready ? ready->map : make(progress).map](Editor& done) {
      begin(done, map, chosen);
      if (next) next(done);
    };
  };
  confirmDiscard(editor, [work](Editor& asked) { runJob(asked, "Making the map", work); });
}

void askForNewMap(Editor& editor) { openDialog(editor, rememberedForm(editor)); }

void startTracing(Editor& editor) {
  auto& form = topDialog<NewMapForm>(editor);
  form = {.shape = form.chosenShape(), .theme = form.theme, .then = browseToTrace};
  applyForm(editor);
}

void askToGenerate(Editor& editor) {
  NewMapForm form = rememberedForm(editor);
  if (form.start != Start::kWorld) form.choose(Start::kWorld);
  form.onlyWorld = true;
  if (const std::optional<WorldRecipe> last = recipeIn(editor.open.document.committed())) {
    form.shape = last->shape;
    form.outline = last->outline;
    form.theme = static_cast<int>(builtinThemeNamed(last->theme).value_or(0));
    form.world = withRecipe(form.world, *last);
  }
  openDialog(editor, form);
}

}  // namespace hexmap
