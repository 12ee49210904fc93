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

CellRect exportedCells(const Editor& editor) {
  const Shared<CellSet> selection = selectionOf(editor.open);
  return editor.open.exportSelection && !selection->empty() ? selection->bounds()
                                                            : editor.open.document.committed().grid.bounds();
}

Export exportOf(const Editor& editor, Audience audience) {
  std::vector<Path> usable = filesNamedBy(editor.open.document.committed());
  std::erase_if(usable, [&](const Path& file) { return !mayUseFile(editor.open, file); });
  return {editor.open.document.committed(),
          exportedCells(editor),
          editor.user.settings.formats.find(chosenOffer(editor).format->id)->second,
          editor.environment.disk,
          audience,
          chosenOffer(editor).use->destination,
          editor.user.camera,
          editor.user.viewport,
          [usable](const Path& file) { return std::ranges::count(usable, file) > 0; }};
}

Result<std::string> descriptionOf(const Format& format, const Export& what, const Progress& progress) try {
  report(progress, 0, 1);
  return describeExport(format, what);
} catch (const std::bad_alloc&) {
  return failure("there is not enough memory for this");
}

/// For a format that has no look of its own, the cells that go into it.
Sprite previewOf(const Format& format, const Export& asked, const Progress& progress) {
  constexpr glm::ivec2 kMostPixels(900, 600);
  report(progress, 0, 1);
  const Export what = forAudience(format, asked);
  return format.preview ? format.preview(what, kMostPixels, progress)
                        : thumbnailOf(reframe(what.map, what.region).value());
}

void announceExport(Editor& editor, const Path& path, bool picture, const std::string& line,
                    const std::string& description) {
  if (picture) {
    editor.open.lastPicture = path;
    editor.open.lastPictureOf = editor.open.document.history().state();
  }
  if (picture || description.empty()) {
    notify(editor, line.empty() ? "Saved " + path.string() : line);
  } else {
    openDialog(editor, Prompt{line.empty() ? "Exported " + path.filename().string() : line, description});
  }
}

void exportTo(Audience audience, Editor& editor, const Path& path) {
  const auto work = [path, what = exportOf(editor, audience), format = *chosenOffer(editor).format,
                     handOver = editor.environment.handOver](const Progress& progress) -> Continuation {
    const Result<std::string> written = saveMap(format, what, path, progress);
    if (!written) return opening(Prompt{"The map was not exported", written.error()});
    std::vector<Path> files = handOver ? filesOf(format, forAudience(format, what), path) : std::vector<Path>();
    std::ranges::stable_partition(files, [&](const Path& file) { return file != path; });
    const Result<std::string> line = handOver ? handOver(files) : "";
    if (!line) return opening(Prompt{"The map was not exported", line.error()});
    return [=, picture = what.destination == Destination::kPicture](Editor& done) {
      announceExport(done, path, picture, *line, *written);
    };
  };
  runJob(editor, "Exporting", work, Writes::kExport);
}

/// The files outside the map's folder that the chosen export would pack, and that the user has not agreed to.
std::vector<Path> filesToAskAbout(const Editor& editor, Audience audience) {
  if (!chosenOffer(editor).format->packsFiles) return {};
  Map map = editor.open.document.committed();
  if (audience == Audience::kPlayers) map.aids = {};
  std::vector<Path> files = filesNamedBy(map);
  std::erase_if(files, [&](const Path& file) {
    return mayUseFile(editor.open, file) || !pathExists(archiveOf(file).value_or(file));
  });
  return files;
}

/// The two audiences never get the same name, so that one's file is not sent in place of the other's.
std::string_view endingFor(const Map& map, const Format& format, Audience audience) {
  if (format.native) return audience == Audience::kPlayers ? "-players" : "-copy";
  if (!hasOwnSecrets(map) && audience == format.audience) return "";
  return audience == Audience::kPlayers ? "-players" : "-gm";
}

/// The browser has asked about the file itself.
void confirmExport(Audience audience, Editor& editor, const Path& path) {
  std::vector<std::string> taken;
  for (const Path& side : filesOf(*chosenOffer(editor).format, exportOf(editor, audience), path)) {
    if (side != path && stampOf(side)) taken.push_back(side.string());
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

std::vector<Offer> offersFor(const Editor& editor, Destination destination) {
  std::vector<Offer> offers;
  for (const Format& format : editor.environment.formats) {
    for (const Use& use : format.uses) {
      if (use.destination == destination) offers.push_back({&format, &use});
    }
  }
  std::ranges::stable_sort(offers, {}, [](Offer offer) { return offer.use->listed; });
  return offers;
}

Offer chosenOffer(const Editor& editor) {
  const Settings& settings = editor.user.settings;
  const Formats& formats = editor.environment.formats;
  auto format = std::ranges::find(formats, settings.exportFormat, &Format::id);
  if (format == formats.end() || format->uses.empty())
    format = std::ranges::find_if(formats, [](const Format& each) { return !each.uses.empty() && !each.native; });
  const auto fit = [&](const Use& use) {
    return std::pair(
        std::ranges::all_of(use.needs, std::bind_front(&Options::holds, settings.formats.find(format->id)->second)),
        !settings.exporting.automatic(kDestinationOption) && settings.exporting[kDestinationOption] == use.destination);
  };
  return {&*format, &*std::ranges::max_element(format->uses, {}, fit)};
}

void chooseOffer(Editor& editor, Offer offer) {
  Settings& settings = editor.user.settings;
  if (ExportForm* form = editor.dialogs.empty() ? nullptr : editor.dialogs.back().as<ExportForm>();
      form != nullptr && offer != chosenOffer(editor))
    form->audience.reset();
  settings.exportFormat = offer.format->id;
  settings.exporting.set(kDestinationOption, offer.use->destination);
  for (const Condition& need : offer.use->needs) {
    if (Options& options = settings.formats.at(settings.exportFormat); !options.holds(need))
      options.set(options.row(need.option), need.anyOf.front());
  }
}

OptionRows optionsToAsk(Offer offer) {
  OptionRows rows = offer.format->writeOptions;
  for (const Condition& need : offer.use->needs) {
    const auto narrowed = std::ranges::find(rows, need.option, &Option::id);
    const std::vector<Alternative> all = std::exchange(narrowed->alternatives, {});
    for (const int index : need.anyOf) narrowed->alternatives.push_back(all[index]);
    if (narrowed->alternatives.size() == 1) rows.erase(narrowed);
  }
  return rows;
}

void askToExport(Editor& editor, std::optional<Destination> destination) {
  Settings& settings = editor.user.settings;
  for (const Format& format : editor.environment.formats) {
    if (!format.followsCamera) continue;
    Options& options = settings.formats.find(format.id)->second;
    options.set(kGridOption, settings.view[kViewGridOption]);
    options.set(kNamesOption, settings.view[kViewNamesOption]);
  }
  if (const std::vector<Offer> offers = destination ? offersFor(editor, *destination) : std::vector<Offer>();
      !offers.empty())
    chooseOffer(editor, offers.front());
  openDialog(editor, ExportForm{});
}

void showLastPicture(Editor& editor) {
  if (const Result<> shown = editor.environment.showFile(std::exchange(editor.open.lastPicture, {})); !shown)
    notify(editor, shown.error());
}

Audience ExportForm::audienceFor(const Format& format) const {
  // The game master has Save as.
  return audience.value_or(format.native ? Audience::kPlayers : format.audience);
}

void ExportForm::preview(Editor& editor) {
  const Format& format = *chosenOffer(editor).format;
  drawing.reset();
  describing = std::make_shared<Task<Result<std::string>>>(
      Priority::kAwaited, std::bind_front(descriptionOf, format, exportOf(editor, audienceFor(format))),
      editor.environment.wake);
}

bool ExportForm::update(Editor& editor) {
  if (describing && describing->ready()) {
    const Format& format = *chosenOffer(editor).format;
    description = *std::exchange(describing, nullptr)->take();
    if (description) {
      drawing = std::make_shared<Task<Sprite>>(
          Priority::kBackground, std::bind_front(previewOf, format, exportOf(editor, audienceFor(format))),
          editor.environment.wake);
    } else {
      picture.reset();
    }
    return true;
  }
  if (!drawing || !drawing->ready()) return false;
  try {
    picture = std::make_shared<const Sprite>(*std::exchange(drawing, nullptr)->take());
  } catch (const std::exception&) {
    // The export itself will say what is wrong.
    picture.reset();
  }
  return true;
}

void ExportForm::accept(Editor& editor) const {
  const Format& format = *chosenOffer(editor).format;
  std::string stem = editor.open.origin.owned ? editor.open.origin.path.stem().string() : nameOf(editor.open);
  stem += format.nameSuffix;
  stem += endingFor(editor.open.document.committed(), format, audienceFor(format));
  const std::string extension = extensionFor(format, editor.user.settings.formats.at(std::string(format.id)));
  if (lowerCase(editor.open.origin.source.filename().string()) == lowerCase(stem) + extension) stem += "-map";
  const auto askForName = [browser = FileBrowser{.title = fmt::format("Save: {}", format.name),
                                                 .saving = true,
                                                 .extensions = {extension},
                                                 .onChosen = std::bind_front(confirmExport, audienceFor(format)),
                                                 .name = stem + extension,
                                                 .exporting = true}](Editor& asked) { browse(asked, browser); };
  askAboutOutsideFiles(editor, filesToAskAbout(editor, audienceFor(format)),
                       {"Pack these files too?", {"Leave them out", askForName}, "Pack them", askForName});
}

}  // namespace hexmap
