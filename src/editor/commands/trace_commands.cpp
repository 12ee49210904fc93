#include "editor/commands/trace_commands.h"

#include "art/model_reader.h"
#include "art/photo.h"
#include "edit/tracing.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/file_commands.h"
#include "editor/commands/theme_commands.h"
#include "editor/dialogs/file_browser.h"
#include "editor/dialogs/import_heightmap.h"
#include "editor/tools/aim.h"
#include "editor/tools/shared_options.h"

namespace hexmap {
namespace {

using Picture = std::shared_ptr<const Sprite>;

void readPhoto(Editor& editor, const Path& path, const std::function<void(Editor&, const Result<Picture>&)>& then) {
  runJob(editor, "Reading the picture", [=](const Progress&) -> Continuation {
    Result<Sprite> photo = loadPhoto(path);
    Result<Picture> picture =
        photo ? Result<Picture>(std::make_shared<const Sprite>(std::move(*photo))) : std::unexpected(photo.error());
    if (!isUtf8(path.string()))
      picture = failure("{}: a map cannot hold this name, which is not UTF-8", asUtf8(path.string()));
    return [=](Editor& done) { then(done, picture); };
  });
}

void layOver(Editor& editor, const Path& path, const Result<Picture>& picture, const Continuation& then) {
  if (!picture) {
    openDialog(editor, Prompt{"The picture was not opened", picture.error()});
    return;
  }
  OpenMap& open = editor.open;
  commitStagedEdit(open);
  const Map& map = open.document.map();
  const std::string file = wholePath(path).lexically_normal().generic_string();
  Underlay underlay = map.aids->underlay && !underlayPictureOf(open)
                          ? *map.aids->underlay
                          : fittedUnderlay(map.grid.shape(), file, (*picture)->size);
  underlay.file = file;
  open.underlay = {file, *picture};
  open.agreedFiles.insert(file);
  open.document.apply("Trace a picture", withUnderlay(map, underlay));
  open.naming = Naming::kUnderlay;
  chooseTool(editor, "trace");
  editor.user.camera = withTopView(editor.user.camera, true, open.document.map(), editor.user.viewport);
  if (then) then(editor);
}

}  // namespace

void browseToTrace(Editor& editor) {
  browse(editor, {.title = "Trace a picture",
                  .extensions = {kPhotoExtensions.begin(), kPhotoExtensions.end()},
                  .onChosen = [](Editor& asked, const Path& path) { tracePicture(asked, path); }});
}

void tracePicture(Editor& editor, const Path& path, const Continuation& then) {
  readPhoto(editor, path, [=](Editor& done, const Result<Picture>& picture) { layOver(done, path, picture, then); });
}

bool takesDrop(const Editor& editor, const Path& path) {
  const bool oneMore = !editor.job && !editor.dialogs.empty() && editor.dialogs.back().as<ModelForm>() != nullptr;
  return interactive(editor) || (oneMore && std::ranges::count(kModelExtensions, extensionOf(path)) > 0);
}

namespace {

void askWhatPictureIsFor(Editor& editor, const Path& path, int terrain) {
  readPhoto(editor, path, [path, terrain](Editor& done, const Result<Picture>& picture) {
    const auto tracing = [=](const Continuation& then) {
      return [=](Editor& asked) { layOver(asked, path, picture, then); };
    };
    if (!picture) {
      // A heightmap may be larger than a picture to trace.
      openPath(done, path);
      return;
    }
    Prompt prompt{
        "What is this picture for?",
        fmt::format("{} can lie over the map for you to trace. It can also fill the hexes with land and sea, now or "
                    "once you have moved it into place. Or it can be a heightmap, or the texture of the terrain {}.",
                    path.filename().string(), headOf((*done.open.document.map().palette)[terrain].name, 60)),
        {{"Trace it", tracing({})},
         {"Fill the hexes", tracing(fillFromUnderlay)},
         {"Texture", [=](Editor& asked) { textureTerrain(asked, terrain, path); }},
         {"Cancel"}}};
    // Enter takes the first choice, and a grey picture is most often a heightmap.
    prompt.choices.insert(isGrey(**picture) ? prompt.choices.begin() : prompt.choices.end() - 1,
                          {"Heightmap...", [path](Editor& asked) { openPath(asked, path); }});
    openDialog(done, prompt);
  });
}

}  // namespace

void dropPath(Editor& editor, const Path& path, const DropTarget& target) {
  const std::string extension = playersWatch(editor.open) ? "" : extensionOf(path);
  const int terrain = target.terrain.value_or(chosenTerrain(toolView(editor)));
  if (std::ranges::count(kModelExtensions, extension) > 0) {
    offerModel(editor, path);
  } else if (extension == kThemeExtension) {
    chooseTheme(editor, path.string());
  } else if (std::ranges::count(kPhotoExtensions, extension) == 0) {
    openPath(editor, path);
  } else if (target.swatch) {
    textureTerrain(editor, terrain, path);
  } else {
    askWhatPictureIsFor(editor, path, terrain);
  }
}

void fillFromUnderlay(Editor& editor) {
  const auto fill = [picture = underlayPictureOf(editor.open), selection = selectionOf(editor.open)](
                        const Map& map, const Progress& progress) {
    // Under the picture, the result could not be seen.
    Underlay underlay = *map.aids->underlay;
    underlay.shown = false;
    return withUnderlay(
        fillFromPicture(map, *picture, masked(map.grid, *selection, CellSet(map.grid.bounds())), progress), underlay);
  };
  runEdit(editor, {"Fill from the picture", fill}, [](Editor& done) {
    notify(done, "The hexes are filled. The picture is hidden; the Map tab shows it again");
  });
}

void removeUnderlay(Editor& editor) {
  editor.open.document.apply("Remove the picture", withUnderlay(editor.open.document.map(), std::nullopt));
}

bool keepUnderlayCurrent(Editor& editor) {
  UnderlayPicture& held = editor.open.underlay;
  if (const std::optional<Underlay>& wanted = editor.open.document.committed().aids->underlay;
      wanted && wanted->file != held.file) {
    const auto read = [file = wanted->file](const Progress&) -> Result<Sprite> {
      try {
        return loadPhoto(file);
      } catch (const std::bad_alloc&) {
        return failure("{}: there is not enough memory for it", file);
      }
    };
    held = {.file = wanted->file,
            .reading = std::make_shared<Task<Result<Sprite>>>(Priority::kBackground, read, editor.environment.wake)};
  }
  if (!held.reading || !held.reading->ready()) return false;
  if (Result<Sprite> photo = *std::exchange(held.reading, nullptr)->take()) {
    held.picture = std::make_shared<const Sprite>(std::move(*photo));
  } else {
    held.problem = photo.error();
    notify(editor, "The picture to trace is missing. " + held.problem);
  }
  return true;
}

}  // namespace hexmap
