#include "editor/commands/drop_commands.h"

#include "art/model_reader.h"
#include "art/photo.h"
#include "edit/tracing.h"
#include "editor/commands/art_commands.h"
#include "editor/commands/file_commands.h"
#include "editor/commands/theme_commands.h"
#include "editor/commands/trace_commands.h"
#include "editor/dialogs/import_heightmap.h"
#include "editor/dialogs/model_form.h"
#include "editor/tools/shared_options.h"

namespace hexmap {
namespace {

void askWhatPictureIsFor(Tab& tab, const Path& path, int terrain) {
  readPhoto(tab, path, [path, terrain](Tab& done, const ImageLoadResult& picture) {
    const auto tracing = [=](const TabCallback& then) {
      return [=](Tab& asked) { layOver(asked, path, picture, then); };
    };
    if (!picture) {
      // A file that is too large to load as a picture may still open as a heightmap.
      openPath(done, path);
      return;
    }
    MessageDialog prompt{
        "What is this picture for?",
        fmt::format("{} can lie over the map for you to trace. It can also fill the hexes with land and sea, now or "
                    "once you have moved it into place. Or it can be a heightmap, or the texture of the terrain {}.",
                    path.filename().string(), headOf((*done.open.document.map().palette)[terrain].name, 60)),
        {{"Trace it", tracing({})},
         {"Fill the hexes", tracing(fillFromUnderlay)},
         {"Texture", [=](Tab& asked) { textureTerrain(asked, terrain, path); }},
         {"Cancel"}}};
    // Enter presses the prompt's first button, so "Heightmap" goes first for a greyscale image, which is usually one.
    prompt.choices.insert(isGrey(**picture) ? prompt.choices.begin() : prompt.choices.end() - 1,
                          {"Heightmap...", [path](Tab& asked) { openPath(asked, path); }});
    openDialog(done, prompt);
  });
}

}  // namespace

void dropPath(Tab& tab, const Path& path, const DropTarget& target) {
  const std::string extension = playersWatch(tab.open) ? "" : extensionOf(path);
  const int terrain = target.terrain.value_or(chosenTerrain(toolView(tab)));
  const bool model = std::ranges::count(kModelExtensions, extension) > 0;
  if (tab.job) {
    refuseDuringJob(tab, "Opening the dropped file");
  } else if (!tab.dialogs.empty() && (!model || tab.dialogs.back().as<ModelImportForm>() == nullptr)) {
    notifyAnyone(tab, "Close the dialog first, and then drop the file again");
  } else if (model) {
    offerModel(tab, path);
  } else if (extension == kThemeExtension) {
    chooseTheme(tab, path.string());
  } else if (std::ranges::count(kPhotoExtensions, extension) == 0) {
    openPath(tab, path);
  } else if (target.swatch) {
    textureTerrain(tab, terrain, path);
  } else {
    askWhatPictureIsFor(tab, path, terrain);
  }
}

}  // namespace hexmap
