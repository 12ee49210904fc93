#include "editor/dialogs/export.h"

#include <fmt/format.h>

#include "base/text.h"
#include "editor/dialogs/file_browser.h"
#include "editor/job.h"
#include "format/hexmap_format.h"

namespace hexmap {
namespace {

CellRect exportedCells(const Editor& editor) {
  const Shared<CellSet> selection = selectionOf(editor.open);
  return editor.user.settings.exporting.on("selection") && !selection->empty()
             ? selection->bounds()
             : editor.open.document.committed().grid.bounds();
}

Export exportOf(const Editor& editor, Audience audience) {
  return {editor.open.document.committed(), exportedCells(editor),
          editor.user.settings.formats.find(chosenExportFormat(editor).id)->second, editor.environment.disk, audience};
}

void exportTo(Audience audience, Editor& editor, const Path& path) {
  runJob(editor, "Exporting",
         [path, what = exportOf(editor, audience),
          format = chosenExportFormat(editor)](const Progress& progress) -> Continuation {
           const Result<std::string> written = saveMap(format, what, path, progress);
           return [=](Editor& done) {
             if (!written) {
               openDialog(done, Prompt{"The map was not exported", written.error()});
             } else if (written->empty()) {
               notify(done, "Exported " + path.filename().string());
             } else {
               openDialog(done, Prompt{"Exported " + path.filename().string(), *written});
             }
           };
         });
}

/// The browser has asked about the file itself.
void confirmExport(Audience audience, Editor& editor, const Path& path) {
  std::vector<std::string> taken;
  for (const Path& side : sideFilesOf(chosenExportFormat(editor), path, exportOf(editor, audience).options)) {
    if (stampOf(side)) taken.push_back(side.string());
  }
  if (editor.open.origin.owned && sameFile(path, editor.open.origin.path)) {
    openDialog(editor, Prompt{"The map was not exported",
                              "That is the map's own file, which an export never replaces. Choose another name."});
  } else if (std::ranges::any_of(taken, [&](const Path& side) { return sameFile(side, editor.open.origin.source); })) {
    openDialog(editor,
               Prompt{"The map was not exported",
                      fmt::format("This map was imported from {}, which is never written over. Choose another name.",
                                  editor.open.origin.source.string())});
  } else if (!taken.empty()) {
    openDialog(editor, Prompt{"Replace the file?",
                              fmt::format("The export also writes {}, which already {}.", fmt::join(taken, " and "),
                                          taken.size() == 1 ? "exists" : "exist"),
                              {{"Cancel"}, {"Replace", [=](Editor& asked) { exportTo(audience, asked, path); }}}});
  } else {
    exportTo(audience, editor, path);
  }
}

}  // namespace

std::vector<const Format*> exportFormats(const Editor& editor) {
  std::vector<const Format*> formats;
  for (const Format& format : editor.environment.formats) {
    if (format.write) formats.push_back(&format);
  }
  std::ranges::stable_partition(formats, [](const Format* format) { return format->extension != kNativeExtension; });
  return formats;
}

const Format& chosenExportFormat(const Editor& editor) {
  const std::vector<const Format*> formats = exportFormats(editor);
  const auto found = std::ranges::find(formats, editor.user.settings.exportFormat, &Format::id);
  return found == formats.end() ? *formats.front() : **found;
}

Audience ExportForm::audienceFor(const Format& format) const {
  // The game master has Save as.
  return audience.value_or(format.extension == kNativeExtension ? Audience::kPlayers : format.audience);
}

void ExportForm::preview(Editor& editor) {
  const Format& format = chosenExportFormat(editor);
  description = describeExport(format, exportOf(editor, audienceFor(format)));
}

void ExportForm::accept(Editor& editor) const {
  const Format& format = chosenExportFormat(editor);
  std::string stem = editor.open.origin.owned ? editor.open.origin.path.stem().string() : nameOf(editor.open);
  if (format.id == "heightmap") stem += "-heights";
  if (format.extension == kNativeExtension) stem += audienceFor(format) == Audience::kPlayers ? "-players" : "-copy";
  if (lowerCase(editor.open.origin.source.filename().string()) == lowerCase(stem).append(format.extension))
    stem += "-map";
  const std::string extension(format.extension);
  browse(editor, {.title = fmt::format("Export: {}", format.name),
                  .saving = true,
                  .extensions = {extension},
                  .onChosen = std::bind_front(confirmExport, audienceFor(format)),
                  .name = stem + extension});
}

}  // namespace hexmap
