#pragma once

#include "base/task.h"
#include "generate/recipe.h"
#include "map/sprite.h"

namespace hexmap {

/// Thumbnails of the worlds that one recipe gives with consecutive seeds. They are made in the background.
struct SeedThumbnails {
  static constexpr std::uint32_t kCount = 6;

  /// Starts to draw the group of `kCount` seeds that holds the recipe's seed, unless that group is drawn already. The
  /// recipe must be valid.
  void show(WorldRecipe recipe, const std::function<void()>& wake);
  /// Collects finished thumbnails, and returns whether there were new ones.
  bool update();

  WorldRecipe first;  ///< The recipe of the first thumbnail. The others use the following seeds.
  std::vector<std::shared_ptr<const Sprite>> pictures;  ///< The list is empty until the first group has been drawn.
  std::shared_ptr<Task<std::vector<std::shared_ptr<const Sprite>>>> making;
};

}  // namespace hexmap
