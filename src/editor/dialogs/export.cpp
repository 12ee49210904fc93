#include "editor/dialogs/export.h"

#include <tuple>

#include <fmt/format.h>

#include "art/zip.h"
#include "base/text.h"
#include "editor/dialogs/file_browser.h"
#include "editor/job.h"
#include "format/hexmap_format.h"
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
  return {editor.open.document.committed(),
          exportedCells(editor),
          editor.user.settings.formats.find(chosenOffer(editor).format->id)->second,
          editor.environment.disk,
          audience,
          chosenOffer(editor).use->destination,
          editor.user.camera,
          editor.user.viewport};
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

void exportTo(Audience audience, Editor& editor, const Path& path) {
  runJob(
      editor, "Exporting",
      [path, what = exportOf(editor, audience),
       format = *chosenOffer(editor).format](const Progress& progress) -> Continuation {
        const Result<std::string> written = saveMap(format, what, path, progress);
        return [=](Editor& done) {
          if (!written) {
            openDialog(done, Prompt{"The map was not exported", written.error()});
          } else if (written->empty() || what.destination == Destination::kPicture) {
            notify(done, "Saved " + path.string());
            if (what.destination == Destination::kPicture)
              std::tie(done.open.lastPicture, done.open.lastPictureOf) =
                  std::pair(path, done.open.document.history().state());
          } else {
            openDialog(done, Prompt{"Exported " + path.filename().string(), *written});
          }
        };
      },
      Writes::kExport);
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
  std::ranges::stable_partition(offers, [&](Offer offer) {
    return destination == Destination::kPaper
               ? offer.format->extension == ".pdf"
               : offer.format->extension != kNativeExtension && offer.format->extension != kZipExtension;
  });
  return offers;
}

Offer chosenOffer(const Editor& editor) {
  const Settings& settings = editor.user.settings;
  const Formats& formats = editor.environment.formats;
  auto format = std::ranges::find(formats, settings.exportFormat, &Format::id);
  if (format == formats.end() || format->uses.empty())
    format = std::ranges::find_if(
        formats, [](const Format& each) { return !each.uses.empty() && each.extension != kNativeExtension; });
  const auto fit = [&](const Use& use) {
    return std::pair(
        std::ranges::all_of(use.needs, std::bind_front(&Options::holds, settings.formats.find(format->id)->second)),
        !settings.exporting.automatic("destination") &&
            settings.exporting.as<Destination>("destination") == use.destination);
  };
  return {&*format, &*std::ranges::max_element(format->uses, {}, fit)};
}

void chooseOffer(Editor& editor, Offer offer) {
  Settings& settings = editor.user.settings;
  settings.exportFormat = offer.format->id;
  settings.exporting.set("destination", static_cast<int>(offer.use->destination));
  for (const Condition& need : offer.use->needs) {
    if (Options& options = settings.formats.at(settings.exportFormat); !options.holds(need))
      options.parse(need.option, need.anyOf.front()).value();
  }
}

OptionRows optionsToAsk(Offer offer) {
  OptionRows rows = offer.format->writeOptions;
  for (const Condition& need : offer.use->needs) {
    const auto narrowed = std::ranges::find(rows, need.option, &Option::id);
    std::erase_if(narrowed->alternatives,
                  [&](const Alternative& each) { return std::ranges::count(need.anyOf, each.id) == 0; });
    if (narrowed->alternatives.size() == 1) rows.erase(narrowed);
  }
  return rows;
}

void askToExport(Editor& editor, std::optional<Destination> destination) {
  Settings& settings = editor.user.settings;
  if (const auto picture = settings.formats.find(kViewFormat); picture != settings.formats.end()) {
    for (const char* id : {"grid", "names"}) picture->second.set(id, settings.view.number(id));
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
  return audience.value_or(format.extension == kNativeExtension ? Audience::kPlayers : format.audience);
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
  if (format.id == "heightmap") stem += "-heights";
  if (format.extension == kNativeExtension) stem += audienceFor(format) == Audience::kPlayers ? "-players" : "-copy";
  const std::string extension = extensionFor(format, editor.user.settings.formats.at(std::string(format.id)));
  if (lowerCase(editor.open.origin.source.filename().string()) == lowerCase(stem) + extension) stem += "-map";
  browse(editor, {.title = fmt::format("Save: {}", format.name),
                  .saving = true,
                  .extensions = {extension},
                  .onChosen = std::bind_front(confirmExport, audienceFor(format)),
                  .name = stem + extension});
}

}  // namespace hexmap
