#include "editor/commands/trace_commands.h"

#include "art/photo.h"
#include "edit/tracing.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/tool_commands.h"
#include "editor/dialogs/file_browser.h"
#include "editor/tools/aim.h"

namespace hexmap {

void readPhoto(Tab& tab, const Path& path, const std::function<void(Tab&, const ImageLoadResult&)>& then) {
  runJob(tab, "Reading the picture", [=](const Progress&) -> TabCallback {
    Result<RgbaImage> photo = loadPhoto(path);
    ImageLoadResult picture =
        photo ? ImageLoadResult(std::make_shared<const RgbaImage>(std::move(*photo))) : std::unexpected(photo.error());
    if (!isUtf8(path.string()))
      picture = failure("{}: a map cannot hold this name, which is not UTF-8", asUtf8(path.string()));
    return [=](Tab& done) { then(done, picture); };
  });
}

void layOver(Tab& tab, const Path& path, const ImageLoadResult& picture, const TabCallback& then) {
  if (!picture) {
    openDialog(tab, MessageDialog{"The picture was not opened", picture.error()});
    return;
  }
  OpenMap& open = tab.open;
  commitStagedEdit(open);
  const Map& map = open.document.map();
  const std::string file = wholePath(path).lexically_normal().generic_string();
  TracedPicture underlay = map.aids->underlay && !underlayPictureOf(open)
                               ? *map.aids->underlay
                               : fittedUnderlay(map.grid.shape(), file, (*picture)->size);
  underlay.file = file;
  open.underlay = {file, *picture};
  open.file.agreedFiles.insert(file);
  open.document.apply("Trace a picture", withUnderlay(map, underlay));
  open.panelRequest = UiShowRequest::kUnderlay;
  chooseTool(tab, "trace");
  tab.camera = withTopView(tab.camera, true, open.document.map(), tab.editor.viewport);
  if (then) then(tab);
}

void browseToTrace(Tab& tab) {
  browse(tab, {.title = "Trace a picture",
               .extensions = {kPhotoExtensions.begin(), kPhotoExtensions.end()},
               .onChosen = [](Tab& asked, const Path& path) { tracePicture(asked, path); }});
}

void tracePicture(Tab& tab, const Path& path, const TabCallback& then) {
  readPhoto(tab, path, [=](Tab& done, const ImageLoadResult& picture) { layOver(done, path, picture, then); });
}

void fillFromUnderlay(Tab& tab) {
  const auto fill = [picture = underlayPictureOf(tab.open), selection = selectionOf(tab.open)](
                        const Map& map, const Progress& progress) {
    // The traced picture is hidden, because it would cover the hexes that have just been filled.
    TracedPicture underlay = *map.aids->underlay;
    underlay.shown = false;
    return withUnderlay(
        fillFromPicture(map, *picture, masked(map.grid, *selection, CellSet(map.grid.bounds())), progress), underlay);
  };
  runEdit(tab, {"Fill from the picture", fill},
          [](Tab& done) { notify(done, "The hexes are filled. The picture is hidden; the Map tab shows it again"); });
}

void removeUnderlay(Tab& tab) {
  tab.open.document.apply("Remove the picture", withUnderlay(tab.open.document.map(), std::nullopt));
}

void editUnderlay(Tab& tab, const TracedPicture& underlay) {
  stageEdit(tab, "Adjust the picture", [&](Map& map) { map = withUnderlay(map, underlay); });
}

bool keepUnderlayCurrent(Tab& tab) {
  UnderlayPicture& held = tab.open.underlay;
  if (const std::optional<TracedPicture>& wanted = tab.open.document.committed().aids->underlay;
      wanted && wanted->file != held.file) {
    const auto read = [file = wanted->file](const Progress&) -> Result<RgbaImage> {
      try {
        return loadPhoto(file);
      } catch (const std::bad_alloc&) {
        return failure("{}: there is not enough memory for it", file);
      }
    };
    held = {.file = wanted->file,
            .reading = std::make_shared<Task<Result<RgbaImage>>>(TaskPriority::kBackground, read,
                                                                 tab.editor.environment.wake)};
  }
  if (!held.reading || !held.reading->ready()) return false;
  if (Result<RgbaImage> photo = *std::exchange(held.reading, nullptr)->take()) {
    held.picture = std::make_shared<const RgbaImage>(std::move(*photo));
  } else {
    held.problem = photo.error();
    notify(tab, "The picture to trace is missing. " + held.problem);
  }
  return true;
}

}  // namespace hexmap
