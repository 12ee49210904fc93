#include "editor/export_commands.h"

#include <fmt/format.h>

#include "editor/file_commands.h"
#include "editor/job.h"
#include "io/hexmap_format.h"
#include "map/reframe.h"
#include "map/text.h"

namespace hexmap {
namespace {

CellRect exportedCells(const Editor& editor) {
  const Shared<CellSet> selection = selectionOf(editor);
  return editor.settings.exporting.selectionOnly && !selection->empty() ? selection->bounds()
                                                                        : editor.document.committed().grid.bounds();
}

Export exportOf(const Editor& editor) {
  return {editor.document.committed(), exportedCells(editor),
          editor.settings.exporting.options.find(chosenExportFormat(editor).id)->second, editor.environment.disk};
}

void exportTo(Editor& editor, const Path& path) {
  runJob(
      editor, "Exporting",
      [path, what = exportOf(editor), format = chosenExportFormat(editor)](const Progress& progress) -> Continuation {
        const Result<std::string> written = saveMap(format, what, path, progress);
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
  std::vector<std::string> taken;
  for (const Path& side : sideFilesOf(chosenExportFormat(editor), path, exportOf(editor).options)) {
    if (stampOf(side)) taken.push_back(side.string());
  }
  if (std::ranges::any_of(taken, [&](const Path& side) { return sameFile(side, editor.origin.source); })) {
    editor.dialogs.emplace_back(
        Prompt{"The map was not exported",
               fmt::format("This map was imported from {}, which is never written over. Choose another name.",
                           editor.origin.source.string())});
  } else if (!taken.empty()) {
    editor.dialogs.emplace_back(Prompt{"Replace the file?",
                                       fmt::format("The export also writes {}, which already {}.",
                                                   fmt::join(taken, " and "), taken.size() == 1 ? "exists" : "exist"),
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
  const auto found = std::ranges::find(formats, editor.settings.exporting.format, &Format::id);
  return found == formats.end() ? *formats.front() : **found;
}

Result<std::string> describeExport(const Editor& editor) {
  const Format& format = chosenExportFormat(editor);
  return format.describe ? format.describe(exportOf(editor)) : Result<std::string>();
}

void browseToExport(Editor& editor) {
  const Format& format = chosenExportFormat(editor);
  std::string stem = editor.origin.owned ? editor.origin.path.stem().string() : documentName(editor);
  if (format.id == "heightmap") stem += "-heights";
  if (lowerCase(editor.origin.source.filename().string()) == lowerCase(stem).append(format.extension)) stem += "-map";
  const std::string extension(format.extension);
  browse(editor, {.title = fmt::format("Export: {}", format.name),
                  .saving = true,
                  .extensions = {extension},
                  .onChosen = confirmExport,
                  .name = stem + extension});
}

}  // namespace hexmap
