#include "editor/dialogs/model_form.h"

#include "art/model_reader.h"
#include "editor/commands/art_commands.h"
#include "editor/commands/theme_commands.h"
#include "editor/commands/tool_commands.h"
#include "editor/dialogs/file_browser.h"
#include "theme/landmarks.h"

namespace hexmap {
namespace {

enum class ReplacedLandmark : std::uint8_t { kCastle, kTemple, kGreatTree };

/// The role of an imported 3D model. The values after `kByHand` match those of `ThemeModelRole`, plus one.
enum class ImportedModelRole : std::uint8_t {
  kByHand = 0,
  kLandmarks = static_cast<int>(ThemeModelRole::kLandmarks) + 1
};

constexpr OptionKey<ReplacedLandmark> kModelLandmarkOption{"landmark"};

constexpr OptionKey<ImportedModelRole> kModelUseOption{"use"};

}  // namespace

OptionDeclarations ModelImportForm::rows(std::span<const std::string> landmarks) {
  Option kind{.id = kModelLandmarkOption,
              .label = "In place of",
              .initial = "castle",
              .alternatives = {{"castle"}, {"temple"}, {"great-tree"}},
              .when = {kModelUseOption, {ImportedModelRole::kLandmarks}},
              .control = OptionWidget::kList};
  for (std::size_t i = 0; i < landmarks.size(); ++i) kind.alternatives[i].label = landmarks[i];
  return {{.id = kModelUseOption,
           .label = "Use it",
           .initial = "by-hand",
           .alternatives = {{"by-hand", "To place by hand"},
                            {"plants", "As trees"},
                            {"farms", "As fields"},
                            {"buildings", "As houses"},
                            {"halls", "As town halls"},
                            {"landmarks", "As a landmark"},
                            {"wall", "As walls"},
                            {"tower", "As towers"},
                            {"post", "As wall posts"},
                            {"gate", "As gates"},
                            {"bridge", "As bridges"},
                            {"structure", "As tall buildings"},
                            {"peaks", "As peaks"},
                            {"litter", "As stones and tufts"}},
           .control = OptionWidget::kList},
          kind};
}

void ModelImportForm::accept(Tab& tab) const {
  const std::optional<ThemeModelRole> slot =
      options[kModelUseOption] == ImportedModelRole::kByHand
          ? std::nullopt
          : std::optional(static_cast<ThemeModelRole>(static_cast<int>(options[kModelUseOption]) - 1));
  const auto change = [slot, files = files,
                       firstKind = static_cast<int>(options[kModelLandmarkOption])](const Theme& theme) {
    Result<ThemeWithAddedArt> adopted = ThemeWithAddedArt{theme.text};
    std::vector<std::string> names;
    for (const Path& file : files) {
      if (adopted) adopted = adoptModel(theme.name, adopted->text, file, slot);
      if (adopted) names.push_back(adopted->name);
    }
    if (!adopted || !slot) return adopted;
    if (slot != ThemeModelRole::kLandmarks)
      return Result<ThemeWithAddedArt>({withModelIn(theme, adopted->text, names, *slot, true), adopted->name});
    // When several models are imported as landmarks, they replace consecutive kinds of landmark, from the chosen kind
    // on.
    for (int i = 0; i < std::min(kLandmarkKinds, static_cast<int>(names.size())); ++i)
      adopted->text = withLandmark(adopted->text, 1 + ((firstKind + i) % kLandmarkKinds), names[i]);
    return adopted;
  };
  changeTheme(tab, change, [slot](Tab& done, const std::string& name) {
    done.open.paint.model = name;
    done.open.panelRequest = UiShowRequest::kArt;
    if (!slot) chooseTool(done, "model");
    notify(done, slot ? "The map and its brushes now use it" : "Click a hex to place it");
  });
}

void offerModel(Tab& tab, const Path& file) {
  if (tab.dialogs.empty())
    openDialog(tab, ModelImportForm{.landmarks = landmarkLabels(themeOf(tab.open.document.committed()))});
  topDialog<ModelImportForm>(tab).files.push_back(wholePath(file).lexically_normal());
}

void browseForModel(Tab& tab) {
  browse(tab, {.title = "Add a model",
               .extensions = {kModelExtensions.begin(), kModelExtensions.end()},
               .onChosen = offerModel});
}

}  // namespace hexmap
