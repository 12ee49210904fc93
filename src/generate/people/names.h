#pragma once

#include <unordered_set>

#include "generate/draft.h"
#include "generate/seeded_random.h"

namespace hexmap {

/// Makes up pronounceable place names, in a style that suits the map's theme. It never repeats a name, nor gives one
/// that the map already has.
class PlaceNameGenerator {
 public:
  PlaceNameGenerator(const WorldDraft& draft, GeneratorStage stage);

  /// Returns `pattern` with "{}" replaced by a new place name. Letters right after "{}", as in "{}ford", become the
  /// name's suffix.
  std::string next(std::string_view pattern = "{}");

  /// The syllables from which place names of one style are put together.
  struct NameSyllables;

 private:
  std::string word(int syllables, std::string_view ending);

  SeededRandom rng_;
  const NameSyllables& tongue_;
  std::unordered_set<std::string> used_;
};

}  // namespace hexmap
