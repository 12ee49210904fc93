#pragma once

#include <unordered_set>

#include "generate/dice.h"
#include "generate/draft.h"

namespace hexmap {

/// Makes up names that can be spoken, in a manner that suits the map's theme. It gives none twice, and none that the
/// map has.
class Names {
 public:
  Names(const Draft& draft, Stage stage);

  /// `pattern` has "{}" for the name. If letters follow that, the name is only a stem for them.
  std::string next(std::string_view pattern = "{}");

  /// The sounds of one manner.
  struct Tongue;

 private:
  std::string word(int syllables, std::string_view ending);

  Dice dice_;
  const Tongue& tongue_;
  std::unordered_set<std::string> used_;
};

}  // namespace hexmap
