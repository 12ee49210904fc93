#include "editor/dialogs/new_map.h"

#include "editor/commands/file_commands.h"
#include "editor/job.h"
#include "map/builtin.h"

namespace hexmap {
namespace {

Map blankMapOf(const NewMapForm& form) {
  Map map = blankMap(form.chosenShape(), form.outline);
  map.palette = builtinPalettes()[form.palette].palette;
  return map;
}

void showPreview(Editor& editor, const Map& map) {
  const bool resized = map.grid.shape() != editor.open.document.map().grid.shape();
  editor.open.document.stage(map);
  if (resized) editor.user.camera = framed({}, map, editor.user.viewport);
}

}  // namespace

GridShape NewMapForm::chosenShape() const {
  if (generated) return shape;
  if (outline == Outline::kHexagon) return {sideForRadius(radius), sideForRadius(radius), shape.layout};
  return {shape.width, shape.height, shape.layout, wrap && outline == Outline::kRectangle};
}

void NewMapForm::preview(Editor& editor) {
  if (!editor.user.cameraBeforePreview) editor.user.cameraBeforePreview = editor.user.camera;
  generating.reset();
  result.reset();
  const WorldRecipe recipe = recipeOf(chosenShape(), world);
  // So that its slider shows it.
  world.set("land", recipe.land);
  if (!checkRecipe(recipe)) return;
  if (generated) {
    generating = std::make_shared<Task<Map>>(
        Priority::kAwaited, [recipe](const Progress& progress) { return generateWorld(recipe, progress).value(); },
        editor.environment.wake);
  } else {
    showPreview(editor, blankMapOf(*this));
  }
}

bool NewMapForm::update(Editor& editor) {
  if (!generating || !generating->ready()) return busy();
  try {
    result = std::exchange(generating, nullptr)->take();
  } catch (const std::bad_alloc&) {
    notify(editor, "There is not enough memory for a world of this size");
  }
  if (result) showPreview(editor, *result);
  return true;
}

void NewMapForm::accept(Editor& editor) const {
  const WorldRecipe recipe = recipeOf(chosenShape(), world);
  if (const Result<> valid = checkRecipe(recipe); !valid) {
    openDialog(editor, Prompt{"The map was not made", valid.error()});
  } else if (!generated) {
    confirmDiscard(editor, [blank = blankMapOf(*this)](Editor& asked) { replaceMap(asked, blank, {}); });
  } else {
    const auto generate = [recipe, ready = result](const Progress& progress) -> Continuation {
      return [map = ready ? *ready : generateWorld(recipe, progress).value()](Editor& done) {
        replaceMap(done, map, {});
        done.open.document.setSaved(std::nullopt);
      };
    };
    confirmDiscard(editor, [generate](Editor& asked) { runJob(asked, "Generating", generate); });
  }
}

}  // namespace hexmap
