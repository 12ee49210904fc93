#include "editor/dialogs/import_heightmap.h"

#include "editor/commands/file_commands.h"
#include "exchange/heights/height_note.h"
#include "format/hexmap_format.h"
#include "scene/minimap.h"

namespace hexmap {
namespace {

Options withPlan(Options all, const HeightmapPlan& plan) {
  all.parse("size", fmt::format("{}x{}", plan.shape.width, plan.shape.height)).value();
  all.parse("levels", fmt::format("{}:{}", plan.levels.low, plan.levels.high)).value();
  all.parse("orientation", nameOf(plan.shape.layout.orientation)).value();
  all.parse("stagger", nameOf(plan.shape.layout.stagger)).value();
  return all;
}

}  // namespace

void HeightmapForm::preview(Editor& /*editor*/) {
  HeightmapPlan small = plan;
  const double scale = std::min(1.0, 1.0 * Minimap::kLongerSide / std::max({plan.shape.width, plan.shape.height, 1}));
  for (int* side : {&small.shape.width, &small.shape.height}) *side = std::max(1, static_cast<int>(*side * scale));
  values = valuesOf(sample, options);
  const Result<Loaded> loaded = readHeights(sample, withPlan(options, small));
  result = loaded ? decltype(result)(std::make_shared<const Sprite>(thumbnailOf(loaded->map)))
                  : std::unexpected(loaded.error());
}

void HeightmapForm::accept(Editor& editor) const {
  // The form comes back under the message, which may well ask for one of its options.
  confirmDiscard(editor, [form = *this](Editor& asked) {
    loadPath(asked, form.path, withPlan(form.options, form.plan), opening(form));
  });
}

void askToImportHeights(Editor& editor, const Path& path) {
  runJob(editor, "Opening", [path](const Progress& progress) -> Continuation {
    constexpr int kSampleSide = 320;
    const Result<HeightFile> file = openHeightFile(path, progress);
    const Result<HeightFile> sample = file ? sampleOf(*file, kSampleSide, progress) : file;
    if (!sample)
      return opening(Prompt{"The file was not opened", fmt::format("{}: {}", path.string(), sample.error())});
    const Options options = heightmapFormats().front().readOptions;
    return opening(HeightmapForm{path, file->header.size, planHeightmap(file->header, options), options,
                                 !heightNoteOf(file->header), *sample});
  });
}

}  // namespace hexmap
