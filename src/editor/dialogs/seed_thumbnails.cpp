#include "editor/dialogs/seed_thumbnails.h"

#include "generate/world.h"
#include "scene/minimap.h"

namespace hexmap {

void SeedThumbnails::show(WorldRecipe recipe, const std::function<void()>& wake) {
  recipe.seed -= recipe.seed % kCount;
  // Towns, regions, ruins and player starts are invisible in a world's thumbnail, so they are not generated for it.
  recipe.towns = recipe.regions = recipe.sites = recipe.players = 0;
  if (std::exchange(first, recipe) == recipe && (making || !pictures.empty())) return;
  const auto draw = [recipe](const Progress& progress) {
    std::vector<std::shared_ptr<const RgbaImage>> all;
    for (WorldRecipe next = recipe; all.size() < kCount; ++next.seed) {
      report(progress, all.size(), kCount);
      all.push_back(std::make_shared<const RgbaImage>(thumbnailOf(glimpseOfWorld(next))));
    }
    return all;
  };
  making = std::make_shared<decltype(making)::element_type>(TaskPriority::kAwaited, draw, wake);
}

bool SeedThumbnails::update() {
  if (!making || !making->ready()) return false;
  pictures = std::exchange(making, nullptr)->take().value_or(pictures);
  return true;
}

}  // namespace hexmap
