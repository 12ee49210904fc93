#pragma once

#include "base/task.h"
#include "generate/recipe.h"
#include "map/sprite.h"

namespace hexmap {

/// Pictures of the worlds that one recipe gives with neighbouring seeds, made in the background.
struct SeedThumbnails {
  static constexpr std::uint32_t kCount = 6;

  /// Starts on those of the group that the recipe's seed is in, unless they are the ones that it has. The recipe must
  /// be valid.
  void show(WorldRecipe recipe, const std::function<void()>& wake);
  /// Whether new pictures have come.
  bool update();

  WorldRecipe first;                                    ///< The others have the next seeds.
  std::vector<std::shared_ptr<const Sprite>> pictures;  ///< Empty at first.
  std::shared_ptr<Task<std::vector<std::shared_ptr<const Sprite>>>> making;
};

}  // namespace hexmap
