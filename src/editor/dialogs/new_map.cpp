#include "editor/dialogs/new_map.h"

#include "edit/redress.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/file_commands.h"
#include "editor/commands/trace_commands.h"

namespace hexmap {
namespace {

/// The form's shape must be allowed.
std::function<Map(const Progress&)> makerOf(const NewMapForm& form) {
  const Outline board = form.round ? Outline::kCircle : Outline::kHexagon;
  const bool sea = form.start == Start::kOcean || form.start == Start::kIsland;
  return [recipe = recipeOf(form.chosenShape(), form.world), start = form.start, sea, &theme = builtinTheme(form.theme),
          outline = form.start == Start::kHexagon ? board : Outline::kRectangle](const Progress& progress) {
    Map map = isGenerated(start) ? generateWorld(recipe, progress).value() : blankMap(recipe.shape, outline);
    if (!isGenerated(start) && !sea) map.palette = theme.palette;
    return withTheme(isGenerated(start) ? asStart(map, start) : asStart(map, start, recipe.seed), theme.name);
  };
}

NewMapForm rememberedForm(const Options& last) {
  return {{last.whole("columns"),
           last.whole("rows"),
           {last.as<Orientation>("orientation"), last.as<Stagger>("stagger")},
           last.on("wrap")},
          last.as<Start>("start"),
          last.whole("theme"),
          last.whole("radius"),
          last.on("round")};
}

void remember(const NewMapForm& form, Options& last) {
  const auto [width, height, layout, wrap] = form.shape;
  for (const auto& [id, value] : {std::pair{"start", static_cast<int>(form.start)},
                                  {"columns", width},
                                  {"rows", height},
                                  {"orientation", static_cast<int>(layout.orientation)},
                                  {"stagger", static_cast<int>(layout.stagger)},
                                  {"theme", form.theme},
                                  {"radius", form.radius},
                                  {"round", form.round},
                                  {"wrap", wrap}})
    last.set(id, value);
}

void begin(Editor& editor, const Map& map, Start start) {
  replaceMap(editor, map, {});
  if (isGenerated(start)) editor.open.document.setSaved(std::nullopt);
  if (start == Start::kOcean) {
    chooseTerrainBrush(editor, builtinBrushes().front());
    chooseTool(editor, "brush");
    editor.user.settings.tools.set("radius", 2);
    notify(editor, "Drag over the sea to paint land");
  } else if (start == Start::kIsland) {
    chooseTool(editor, "mountain");
    editor.user.settings.tools.set("radius", 1);
    notify(editor, "Click the island to raise a mountain, or choose another tool above");
  }
}

}  // namespace

void NewMapForm::choose(Start chosen) {
  start = chosen;
  shape = std::ranges::find(allStarts(), chosen, &StartRow::start)->shape;
  world = usualWorld(chosen);
}

GridShape NewMapForm::chosenShape() const {
  if (start == Start::kHexagon) return {sideForRadius(radius), sideForRadius(radius), shape.layout};
  return {shape.width, shape.height, shape.layout, shape.wrap && (start == Start::kOcean || start == Start::kPlain)};
}

void NewMapForm::preview(Editor& editor) {
  if (!editor.user.cameraBeforePreview) editor.user.cameraBeforePreview = editor.user.camera;
  making.reset();
  result.reset();
  const WorldRecipe recipe = recipeOf(chosenShape(), world);
  // So that its slider shows it.
  world.set("land", recipe.land);
  if (checkRecipe(recipe))
    making = std::make_shared<Task<Map>>(Priority::kAwaited, makerOf(*this), editor.environment.wake);
}

bool NewMapForm::update(Editor& editor) {
  if (!making || !making->ready()) return busy();
  try {
    result = std::exchange(making, nullptr)->take();
  } catch (const std::bad_alloc&) {
    notify(editor, "There is not enough memory for a map of this size");
  }
  if (!result) return true;
  const bool resized =
      !editor.open.document.staging() || result->grid.shape() != editor.open.document.map().grid.shape();
  editor.open.document.stage(*result);
  if (resized) editor.user.camera = framed({}, *result, editor.user.viewport);
  return true;
}

void NewMapForm::accept(Editor& editor) const {
  if (const Result<> valid = checkRecipe(recipeOf(chosenShape(), world)); !valid) {
    openDialog(editor, Prompt{"The map was not made", valid.error()});
    return;
  }
  remember(*this, editor.user.settings.newMap);
  const auto work = [make = makerOf(*this), ready = result, chosen = start,
                     next = then](const Progress& progress) -> Continuation {
    return [=, map = ready ? *ready : make(progress)](Editor& done) {
      begin(done, map, chosen);
      if (next) next(done);
    };
  };
  confirmDiscard(editor, [work](Editor& asked) { runJob(asked, "Making the map", work); });
}

void askForNewMap(Editor& editor) { openDialog(editor, rememberedForm(editor.user.settings.newMap)); }

void startTracing(Editor& editor) {
  auto& form = topDialog<NewMapForm>(editor);
  form = {.shape = form.chosenShape(), .theme = form.theme, .then = browseToTrace};
  applyForm(editor);
}

void askToGenerate(Editor& editor) {
  NewMapForm form = rememberedForm(editor.user.settings.newMap);
  if (form.start != Start::kWorld) form.choose(Start::kWorld);
  openDialog(editor, form);
}

}  // namespace hexmap
