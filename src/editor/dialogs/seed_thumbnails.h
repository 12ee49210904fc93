#pragma once

#include "base/task.h"
#include "generate/recipe.h"
#include "map/sprite.h"

namespace hexmap {

/// Thumbnails of the worlds that one set of generator options gives with consecutive seeds. They are drawn in the
/// background.
struct SeedThumbnails {
  static constexpr std::uint32_t kCount = 6;

  /// Starts to draw thumbnails for the block of `kCount` consecutive seeds that contains `recipe.seed`, unless they are
  /// drawn already. `recipe` must be valid.
  void show(WorldRecipe recipe, const std::function<void()>& wake);
  /// Collects finished thumbnails, and returns whether there were new ones.
  bool update();

  WorldRecipe first;  ///< The generator options of the first thumbnail. The other thumbnails use the following seeds.
  std::vector<std::shared_ptr<const RgbaImage>> pictures;  ///< The thumbnails, once the first batch has been drawn.
  std::shared_ptr<Task<std::vector<std::shared_ptr<const RgbaImage>>>> making;
};

}  // namespace hexmap
