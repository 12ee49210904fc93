#include "editor/export_commands.h"

#include "edit/resize.h"
#include "editor/file_commands.h"
#include "editor/job.h"
#include "io/hexmap_format.h"

namespace hexmap {
namespace {

CellRect exportedCells(const Editor& editor) {
  const Shared<CellSet> selection = selectionOf(editor);
  return editor.settings.exporting.selectionOnly && !selection->empty() ? selection->bounds()
                                                                        : editor.document.committed().grid.bounds();
}

WriteOptions writeOptionsOf(const Editor& editor) {
  const ExportSettings& settings = editor.settings.exporting;
  WriteOptions options{.options = settings.options, .disk = editor.environment.disk};
  std::erase_if(options.parts, [&](Part part) { return !settings.parts[static_cast<std::size_t>(part)]; });
  options.options.image = chosenExportFormat(editor).image.value_or(ImageKind::kBattleMap);
  if (options.options.image == ImageKind::kHeightmap)
    options.options = {.image = ImageKind::kHeightmap, .hexPixels = settings.heightmapPixels};
  return options;
}

void exportTo(Editor& editor, const Path& path) {
  runJob(editor, "Exporting",
         [path, map = editor.document.committed(), cells = exportedCells(editor), options = writeOptionsOf(editor),
          formats = editor.environment.formats](const Progress& progress) -> Continuation {
           const Result<std::string> written = saveMap(formats, reframe(map, cells).value(), path, options, progress);
           return [=](Editor& done) {
             if (!written) {
               done.dialogs.emplace_back(Prompt{"The map was not exported", written.error()});
             } else if (written->empty()) {
               notify(done, "Exported " + path.filename().string());
             } else {
               done.dialogs.emplace_back(Prompt{"Exported " + path.filename().string(), *written});
             }
           };
         });
}

/// The browser has asked about the file itself.
void confirmExport(Editor& editor, const Path& path) {
  const Format& format = chosenExportFormat(editor);
  const Path side = format.sideFile ? format.sideFile(path) : Path();
  if (sameFile(side, editor.origin.source)) {
    editor.dialogs.emplace_back(
        Prompt{"The map was not exported",
               fmt::format("This map was imported from {}, which is never written over. Choose another name.",
                           editor.origin.source.string())});
  } else if (stampOf(side)) {
    editor.dialogs.emplace_back(Prompt{"Replace the file?",
                                       fmt::format("The export also writes {}, which already exists.", side.string()),
                                       {{"Cancel"}, {"Replace", [path](Editor& asked) { exportTo(asked, path); }}}});
  } else {
    exportTo(editor, path);
  }
}

}  // namespace

std::vector<const Format*> exportFormats(const Editor& editor) {
  std::vector<const Format*> formats;
  for (const Format& format : editor.environment.formats) {
    if (format.write && format.extension != kNativeExtension) formats.push_back(&format);
  }
  return formats;
}

const Format& chosenExportFormat(const Editor& editor) {
  const std::vector<const Format*> formats = exportFormats(editor);
  return *formats[std::min<std::size_t>(editor.settings.exporting.format, formats.size() - 1)];
}

Result<std::string> describeExport(const Editor& editor) {
  const Format& format = chosenExportFormat(editor);
  if (!format.describe) return {};
  // Cropping a large map takes too long for every frame. A blank one has the same size, if not the same heights.
  const Map& map = editor.document.committed();
  const CellRect cells = exportedCells(editor);
  constexpr int kQuickToCrop = 100'000;
  Map region = map;
  if (cells.area() <= kQuickToCrop) {
    region = reframe(map, cells).value();
  } else if (cells != map.grid.bounds()) {
    region.grid = HexGrid(shapeThrough(map.grid.layout(), cells));
  }
  return format.describe(region, writeOptionsOf(editor));
}

void browseToExport(Editor& editor) {
  const Format& format = chosenExportFormat(editor);
  std::string stem = editor.origin.owned ? editor.origin.path.stem().string() : documentName(editor);
  if (format.image == ImageKind::kHeightmap) stem += "-heights";
  if (lowerCase(editor.origin.source.filename().string()) == lowerCase(stem).append(format.extension)) stem += "-map";
  const std::string extension(format.extension);
  browse(editor, {.title = fmt::format("Export: {}", format.name),
                  .saving = true,
                  .extensions = {extension},
                  .onChosen = confirmExport,
                  .name = stem + extension});
}

}  // namespace hexmap
