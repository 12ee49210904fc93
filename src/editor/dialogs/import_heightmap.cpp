#include "editor/dialogs/import_heightmap.h"

#include "edit/apply_theme.h"
#include "edit/theme_terrains.h"
#include "editor/commands/file_commands.h"
#include "exchange/heights/height_note.h"
#include "exchange/heights/heightmap.h"
#include "format/hexmap_format.h"
#include "map/shape_options.h"
#include "scene/minimap.h"

namespace hexmap {
namespace {

Options withPlan(Options all, const HeightmapImportPlan& plan) {
  all.set(kMapSizeOption, {plan.shape.width, plan.shape.height});
  all.set(kImportLevelsOption, {plan.levels.low, plan.levels.high});
  all.set(kMapOrientationOption, plan.shape.layout.orientation);
  all.set(kMapStaggerOption, plan.shape.layout.stagger);
  return all;
}

Map heightsInTheme(Map map, int theme) {
  return movedToTerrainsOfTheme(withTheme(std::move(map), std::string(kThemeNames.at(theme))));
}

}  // namespace

void HeightmapForm::followSize() {
  GridShape& shape = plan.shape;
  if (keepProportions) shape.height = proportionalHeight(picture, shape.width, shape.layout, sample.pixelAspect);
  if (suggestedLevels != plan.levels) return;
  plan.levels = usualLevels(shape);
  suggestedLevels = plan.levels;
}

void HeightmapForm::preview(Tab& /*tab*/) {
  followSize();
  HeightmapImportPlan small = plan;
  const double scale = std::min(1.0, 1.0 * Minimap::kLongerSide / std::max({plan.shape.width, plan.shape.height, 1}));
  for (int* side : {&small.shape.width, &small.shape.height}) *side = std::max(1, static_cast<int>(*side * scale));
  values = valuesOf(sample, options);
  const Result<LoadedMap> loaded = readHeights(sample, withPlan(options, small));
  result = loaded ? decltype(result)(std::make_shared<const RgbaImage>(thumbnailOf(heightsInTheme(loaded->map, theme))))
                  : std::unexpected(loaded.error());
}

void HeightmapForm::accept(Tab& tab) const {
  // If the heightmap import fails, its dialog reopens under the error message, so the user can correct the options.
  confirmDiscard(tab, [form = *this](Tab& asked) {
    loadPath(asked, form.path, withPlan(form.options, form.plan), opening(form),
             [chosen = form.theme](Map map) { return heightsInTheme(std::move(map), chosen); });
  });
}

void askToImportHeights(Tab& tab, const Path& path) {
  const auto theme = static_cast<int>(builtinThemeNamed(tab.open.document.committed().look.theme).value_or(0));
  runJob(tab, "Opening", [path, theme](const Progress& progress) -> TabCallback {
    constexpr int kSampleSide = 320;
    const Result<HeightFile> file = openHeightFile(path, progress);
    const Result<HeightFile> sample = file ? sampleOf(*file, kSampleSide, progress) : file;
    if (!sample)
      return opening(MessageDialog{"The file was not opened", fmt::format("{}: {}", path.string(), sample.error())});
    const Options options = heightmapFormats().front().readOptions;
    const HeightmapImportPlan plan = planHeightmap(file->header, options, file->pixelAspect);
    const bool foreign = !heightNoteOf(file->header);
    return opening(HeightmapForm{path, file->header.size, plan, options, foreign, *sample,
                                 foreign ? std::optional(plan.levels) : std::nullopt, theme});
  });
}

}  // namespace hexmap
