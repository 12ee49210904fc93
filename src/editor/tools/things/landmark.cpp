#include "editor/tools/stroke.h"
#include "editor/tools/tool_table.h"
#include "theme/landmarks.h"

namespace hexmap {

namespace {

enum class LandmarkChoice : std::uint8_t { kNone, kCastle, kTemple, kGreatTree };
constexpr OptionKey<LandmarkChoice> kLandmarkOption{"landmark"};

}  // namespace

Tool landmarkTool() {
  const Option kind{
      .id = kLandmarkOption,
      .initial = "castle",
      .alternatives = {{"none", "None"}, {"castle", "Castle"}, {"temple", "Temple"}, {"great-tree", "Great tree"}}};
  const auto effect = [](const ReadOnlyToolContext& view, const ToolInput& input) {
    StrokeEffect placing = layerEffect("Landmark", "landmark", static_cast<int>(view.options[kLandmarkOption]), input);
    placing.radius = 0;
    return placing;
  };
  const auto labels = [](const ReadOnlyToolContext& view) {
    std::vector<std::string> all = landmarkLabels(themeOf(view.map()));
    all.insert(all.begin(), "None");
    return all;
  };
  return withStroke({.id = "landmark",
                     .name = "Landmark",
                     .icon = "\uf19c",
                     .key = "Shift+L",
                     .hint = "Click to place it. Shift erases.",
                     .options = {kind},
                     .choiceLabels = labels},
                    effect);
}

}  // namespace hexmap
