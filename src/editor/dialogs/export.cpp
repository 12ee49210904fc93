#include "editor/dialogs/export.h"

#include <fmt/format.h>

#include "art/zip.h"
#include "base/text.h"
#include "editor/dialogs/file_browser.h"
#include "editor/dialogs/outside_files.h"
#include "editor/job.h"
#include "editor/storage/settings.h"
#include "exchange/format.h"
#include "map/reframe.h"
#include "scene/minimap.h"

namespace hexmap {
namespace {

CellRect exportedCells(const Tab& tab) {
  const Shared<CellSet> selection = selectionOf(tab.open);
  return tab.open.exports.onlySelection && !selection->empty() ? selection->bounds()
                                                               : tab.open.document.committed().grid.bounds();
}

ExportRequest exportOf(const Tab& tab, ExportAudience audience) {
  std::vector<Path> usable = filesNamedBy(tab.open.document.committed());
  std::erase_if(usable, [&](const Path& file) { return !mayUseFile(tab.open, file); });
  return {tab.open.document.committed(),
          exportedCells(tab),
          tab.editor.settings.formats.find(currentExportChoice(tab.editor).format->id)->second,
          tab.editor.environment.disk,
          audience,
          currentExportChoice(tab.editor).use->destination,
          tab.camera,
          tab.editor.viewport,
          [usable](const Path& file) { return std::ranges::count(usable, file) > 0; }};
}

Result<std::string> descriptionOf(const FileFormat& format, const ExportRequest& what, const Progress& progress) try {
  report(progress, 0, 1);
  return describeExport(format, what);
} catch (const std::bad_alloc&) {
  return failure("there is not enough memory for this");
}

/// Draws the Export dialog's preview. A format without a preview of its own gets a thumbnail of the exported hexes.
RgbaImage previewOf(const FileFormat& format, const ExportRequest& asked, const Progress& progress) {
  constexpr glm::ivec2 kMostPixels(900, 600);
  report(progress, 0, 1);
  const ExportRequest what = forAudience(format, asked);
  return format.preview ? format.preview(what, kMostPixels, progress)
                        : thumbnailOf(reframe(what.map, what.region).value());
}

void announceExport(Tab& tab, const Path& path, bool picture, const std::string& line, const std::string& description) {
  if (picture) {
    tab.open.exports.lastPicture = path;
    tab.open.exports.lastPictureState = tab.open.document.history().state();
  }
  if (picture || description.empty()) {
    notify(tab, line.empty() ? "Saved " + path.string() : line);
  } else {
    openDialog(tab, MessageDialog{line.empty() ? "Exported " + path.filename().string() : line, description});
  }
}

void exportTo(ExportAudience audience, Tab& tab, const Path& path) {
  const auto work = [path, what = exportOf(tab, audience), format = *currentExportChoice(tab.editor).format,
                     handOver = tab.editor.environment.handOver](const Progress& progress) -> TabCallback {
    const Result<std::string> written = saveMap(format, what, path, progress);
    if (!written) return opening(MessageDialog{"The map was not exported", written.error()});
    std::vector<Path> files = handOver ? filesOf(format, forAudience(format, what), path) : std::vector<Path>();
    std::ranges::stable_partition(files, [&](const Path& file) { return file != path; });
    const Result<std::string> line = handOver ? handOver(files) : "";
    if (!line) return opening(MessageDialog{"The map was not exported", line.error()});
    return [=, picture = what.destination == ExportPurpose::kPicture](Tab& done) {
      announceExport(done, path, picture, *line, *written);
    };
  };
  runJob(tab, "Exporting", work, JobOutputKind::kExport);
}

/// Returns the files outside the map's folder that the export would bundle, and that the user has not yet approved.
std::vector<Path> filesToAskAbout(const Tab& tab, ExportAudience audience) {
  if (!currentExportChoice(tab.editor).format->packsFiles) return {};
  Map map = tab.open.document.committed();
  if (audience == ExportAudience::kPlayers) map.aids = {};
  std::vector<Path> files = filesNamedBy(map);
  std::erase_if(files, [&](const Path& file) {
    return mayUseFile(tab.open, file) || !pathExists(archiveOf(file).value_or(file));
  });
  return files;
}

/// Returns the suffix for an export's file name. The players' file and the game master's never get the same name, so
/// that one is not sent in place of the other.
std::string_view endingFor(const Map& map, const FileFormat& format, ExportAudience audience) {
  if (format.native) return audience == ExportAudience::kPlayers ? "-players" : "-copy";
  if (!hasOwnSecrets(map) && audience == format.audience) return "";
  return audience == ExportAudience::kPlayers ? "-players" : "-gm";
}

/// Asks before an export's companion files overwrite existing files. The file browser has already asked about the main
/// output file.
void confirmExport(ExportAudience audience, Tab& tab, const Path& path) {
  std::vector<std::string> taken;
  for (const Path& side : filesOf(*currentExportChoice(tab.editor).format, exportOf(tab, audience), path)) {
    if (side != path && stampOf(side)) taken.push_back(side.string());
  }
  if (tab.open.file.origin.owned && sameFile(path, tab.open.file.origin.path)) {
    openDialog(tab, MessageDialog{"The map was not exported",
                                  "That is the map's own file, which an export never replaces. Choose another name."});
  } else if (std::ranges::any_of(taken,
                                 [&](const Path& side) { return sameFile(side, tab.open.file.origin.source); })) {
    openDialog(tab, MessageDialog{
                        "The map was not exported",
                        fmt::format("This map was imported from {}, which is never written over. Choose another name.",
                                    tab.open.file.origin.source.string())});
  } else if (!taken.empty()) {
    openDialog(tab, MessageDialog{"Replace the file?",
                                  fmt::format("The export also writes {}, which already {}.", fmt::join(taken, " and "),
                                              taken.size() == 1 ? "exists" : "exist"),
                                  {{"Cancel"}, {"Replace", [=](Tab& asked) { exportTo(audience, asked, path); }}}});
  } else {
    exportTo(audience, tab, path);
  }
}

}  // namespace

std::vector<ExportChoice> exportChoicesFor(const FileFormats& formats, ExportPurpose destination) {
  std::vector<ExportChoice> offers;
  for (const FileFormat& format : formats) {
    for (const ExportDialogEntry& use : format.uses) {
      if (use.destination == destination) offers.push_back({&format, &use});
    }
  }
  std::ranges::stable_sort(offers, {}, [](ExportChoice offer) { return offer.use->listed; });
  return offers;
}

ExportChoice currentExportChoice(const Editor& editor) {
  const Settings& settings = editor.settings;
  const FileFormats& formats = editor.environment.formats;
  auto format = std::ranges::find(formats, settings.exportFormat, &FileFormat::id);
  if (format == formats.end() || format->uses.empty())
    format = std::ranges::find_if(formats, [](const FileFormat& each) { return !each.uses.empty() && !each.native; });
  const auto fit = [&](const ExportDialogEntry& use) {
    return std::pair(
        std::ranges::all_of(use.needs, std::bind_front(&Options::holds, settings.formats.find(format->id)->second)),
        !settings.exporting.automatic(kDestinationOption) && settings.exporting[kDestinationOption] == use.destination);
  };
  return {&*format, &*std::ranges::max_element(format->uses, {}, fit)};
}

void chooseExport(Tab& tab, ExportChoice offer) {
  Settings& settings = tab.editor.settings;
  if (ExportForm* form = tab.dialogs.empty() ? nullptr : tab.dialogs.back().as<ExportForm>();
      form != nullptr && offer != currentExportChoice(tab.editor))
    form->audience.reset();
  settings.exportFormat = offer.format->id;
  settings.exporting.set(kDestinationOption, offer.use->destination);
  for (const OptionCondition& need : offer.use->needs) {
    if (Options& options = settings.formats.at(settings.exportFormat); !options.holds(need))
      options.set(options.row(need.option), need.anyOf.front());
  }
}

OptionDeclarations optionsToAsk(ExportChoice offer) {
  OptionDeclarations rows = offer.format->writeOptions;
  for (const OptionCondition& need : offer.use->needs) {
    const auto narrowed = std::ranges::find(rows, need.option, &Option::id);
    const std::vector<OptionChoice> all = std::exchange(narrowed->alternatives, {});
    for (const int index : need.anyOf) narrowed->alternatives.push_back(all[index]);
    if (narrowed->alternatives.size() == 1) rows.erase(narrowed);
  }
  return rows;
}

void askToExport(Tab& tab, std::optional<ExportPurpose> destination) {
  Settings& settings = tab.editor.settings;
  for (const FileFormat& format : tab.editor.environment.formats) {
    if (!format.followsCamera) continue;
    Options& options = settings.formats.find(format.id)->second;
    options.set(kGridOption, settings.view[kViewGridOption]);
    options.set(kNamesOption, settings.view[kViewNamesOption]);
  }
  if (const std::vector<ExportChoice> offers =
          destination ? exportChoicesFor(tab.editor.environment.formats, *destination) : std::vector<ExportChoice>();
      !offers.empty())
    chooseExport(tab, offers.front());
  openDialog(tab, ExportForm{});
}

void showLastPicture(Tab& tab) {
  if (const Result<> shown = tab.editor.environment.showFile(std::exchange(tab.open.exports.lastPicture, {})); !shown)
    notify(tab, shown.error());
}

ExportAudience ExportForm::audienceFor(const FileFormat& format) const {
  // A .hexmap export omits the game master's secrets by default, since "Save as" already writes a full copy.
  return audience.value_or(format.native ? ExportAudience::kPlayers : format.audience);
}

void ExportForm::preview(Tab& tab) {
  const FileFormat& format = *currentExportChoice(tab.editor).format;
  drawing.reset();
  describing = std::make_shared<Task<Result<std::string>>>(
      TaskPriority::kAwaited, std::bind_front(descriptionOf, format, exportOf(tab, audienceFor(format))),
      tab.editor.environment.wake);
}

bool ExportForm::update(Tab& tab) {
  if (describing && describing->ready()) {
    const FileFormat& format = *currentExportChoice(tab.editor).format;
    description = *std::exchange(describing, nullptr)->take();
    if (description) {
      drawing = std::make_shared<Task<RgbaImage>>(
          TaskPriority::kBackground, std::bind_front(previewOf, format, exportOf(tab, audienceFor(format))),
          tab.editor.environment.wake);
    } else {
      picture.reset();
    }
    return true;
  }
  if (!drawing || !drawing->ready()) return false;
  try {
    picture = std::make_shared<const RgbaImage>(*std::exchange(drawing, nullptr)->take());
  } catch (const std::exception&) {
    // A failure to draw the export's preview is ignored, because the export itself will report the error.
    picture.reset();
  }
  return true;
}

void ExportForm::accept(Tab& tab) const {
  const FileFormat& format = *currentExportChoice(tab.editor).format;
  std::string stem = tab.open.file.origin.owned ? tab.open.file.origin.path.stem().string() : nameOf(tab.open);
  stem += format.nameSuffix;
  stem += endingFor(tab.open.document.committed(), format, audienceFor(format));
  const std::string extension = extensionFor(format, tab.editor.settings.formats.at(std::string(format.id)));
  if (lowerCase(tab.open.file.origin.source.filename().string()) == lowerCase(stem) + extension) stem += "-map";
  const auto askForName = [browser = FileBrowser{.title = fmt::format("Save: {}", format.name),
                                                 .saving = true,
                                                 .extensions = {extension},
                                                 .onChosen = std::bind_front(confirmExport, audienceFor(format)),
                                                 .name = stem + extension,
                                                 .exporting = true}](Tab& asked) { browse(asked, browser); };
  askAboutOutsideFiles(tab, filesToAskAbout(tab, audienceFor(format)),
                       {"Pack these files too?", {"Leave them out", askForName}, "Pack them", askForName});
}

}  // namespace hexmap
