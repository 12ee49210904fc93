#include "editor/new_map.h"

#include "editor/file_commands.h"
#include "editor/job.h"
#include "map/builtin.h"

namespace hexmap {
namespace {

Map blankMapOf(const NewMapForm& form) { return {HexGrid(form.recipe.shape), builtinPalettes()[form.palette].palette}; }

void showPreview(Editor& editor, const Map& map) {
  const bool resized = map.grid.shape() != editor.document.map().grid.shape();
  editor.document.stage(map);
  if (resized) editor.camera = framed({}, map, editor.viewport);
}

}  // namespace

void previewNewMap(Editor& editor) {
  auto& form = std::get<NewMapForm>(editor.dialogs.back());
  form.generating.reset();
  form.world.reset();
  if (!checkRecipe(form.recipe)) return;
  if (!form.generated) {
    showPreview(editor, blankMapOf(form));
    return;
  }
  const auto generate = [recipe = form.recipe](const Progress& progress) {
    return generateWorld(recipe, progress).value();
  };
  form.generating = std::make_shared<Task<Map>>(generate, editor.environment.wake);
}

bool collectWorldPreview(Editor& editor) {
  NewMapForm* form = editor.dialogs.empty() ? nullptr : std::get_if<NewMapForm>(&editor.dialogs.back());
  if (form == nullptr || !form->generating) return false;
  if (!form->generating->ready()) return true;
  try {
    form->world = std::exchange(form->generating, nullptr)->take();
  } catch (const std::bad_alloc&) {
    notify(editor, "There is not enough memory for a world of this size");
  }
  if (form->world) showPreview(editor, *form->world);
  return true;
}

void createMap(Editor& editor, const NewMapForm& form) {
  if (const Result<> valid = checkRecipe(form.recipe); !valid) {
    editor.dialogs.emplace_back(Prompt{"The map was not made", valid.error()});
    return;
  }
  if (form.generating) form.generating->cancel();
  confirmDiscard(editor, [form](Editor& asked) {
    if (!form.generated) {
      replaceDocument(asked, blankMapOf(form), {});
      return;
    }
    runJob(asked, "Generating", [recipe = form.recipe, ready = form.world](const Progress& progress) -> Continuation {
      return [map = ready ? *ready : generateWorld(recipe, progress).value()](Editor& done) {
        replaceDocument(done, map, {});
        done.document.setSaved(std::nullopt);
      };
    });
  });
}

}  // namespace hexmap
