#include "generate/people/names.h"

namespace hexmap {

struct PlaceNameGenerator::NameSyllables {
  std::vector<std::string_view> starts;
  std::vector<std::string_view> vowels;
  std::vector<std::string_view> middles;
  std::vector<std::string_view> endings;
};

namespace {

const PlaceNameGenerator::NameSyllables& tongueOf(const Map& map, std::uint32_t luck) {
  // Each built-in theme has its own style of place names. The last entry is a second style for the default theme.
  static const std::array<PlaceNameGenerator::NameSyllables, 5> kTongues{{
      {{"", "b", "br", "c", "cr", "d", "f", "g", "h", "k", "l", "m", "n", "p", "r", "s", "st", "t", "th", "w"},
       {"a", "a", "e", "e", "i", "o", "o", "u"},
       {"l", "ll", "ld", "m", "n", "nd", "r", "r", "rl", "rn", "rv", "sh", "st", "v"},
       {"by", "ton", "wick", "ham", "ley", "don", "well", "stead", "ow", "ing", "bury", "dale", "worth", "en"}},
      {{"", "b", "d", "h", "j", "k", "kh", "m", "n", "q", "r", "s", "sh", "t", "z"},
       {"a", "a", "a", "i", "u", "e"},
       {"b", "d", "h", "l", "m", "n", "r", "rk", "sh", "z", "mr", "dr"},
       {"ir", "an", "ah", "ad", "un", "iya", "esh", "ara", "im", "oun"}},
      {{"", "b", "dr", "f", "g", "gr", "h", "k", "n", "r", "s", "sk", "sv", "t", "v"},
       {"a", "e", "i", "o", "u", "y", "ei"},
       {"l", "ld", "m", "n", "nd", "r", "rn", "rs", "sk", "v", "g"},
       {"vik", "stad", "heim", "dal", "nes", "holm", "gard", "en", "a", "und"}},
      {{"", "c", "d", "h", "k", "l", "m", "n", "p", "s", "t", "v", "x", "z"},
       {"a", "e", "i", "o", "y"},
       {"l", "n", "r", "x", "s", "nt", "lt", "v", "d"},
       {"on", "is", "ar", "ex", "ia", "us", "ix", "os", "ara"}},
      {{"", "b", "c", "d", "f", "l", "m", "n", "p", "r", "s", "t", "v", "br", "tr"},
       {"a", "a", "e", "e", "i", "o"},
       {"l", "l", "m", "n", "r", "r", "s", "v", "nt", "rc", "lv", "rd"},
       {"a", "ia", "ona", "ino", "era", "enne", "is", "ara", "or", "elle", "ence"}},
  }};
  const std::size_t theme = builtinThemeNamed(map.look.theme).value_or(0);
  return theme == 0 && luck % 3 == 0 ? kTongues.back() : kTongues[theme];
}

bool isVowel(char letter) { return std::string_view("aeiouy").contains(letter); }

/// Says whether a random name happens to contain an offensive word.
bool isRude(std::string_view word) {
  constexpr std::array<std::string_view, 25> kRudeParts{
      "fist", "anal", "anus", "ars", "bum", "coon",  "crap", "cum", "cun", "fag",  "fux", "hitl", "homo",
      "kike", "naz",  "neg",  "nig", "ped", "penis", "porn", "rap", "sex", "shit", "tit", "turd"};
  return std::ranges::any_of(kRudeParts, [&](std::string_view part) { return word.contains(part); });
}

}  // namespace

PlaceNameGenerator::PlaceNameGenerator(const WorldDraft& draft, GeneratorStage stage)
    : rng_(draft.seedOf(stage) + 9), tongue_(tongueOf(draft.map, hashOf(0, 1, draft.recipe.seed))) {
  const Map& map = draft.map;
  for (const Marker& marker : *map.markers) used_.insert(marker.name);
  for (const Field& field : *map.fields) {
    for (const Region& region : *field.regions) used_.insert(region.name);
  }
}

std::string PlaceNameGenerator::word(int syllables, std::string_view ending) {
  std::string text(rng_.among(tongue_.starts));
  for (int i = 0; i < syllables; ++i) {
    text += rng_.among(tongue_.vowels);
    text += rng_.among(tongue_.middles);
  }
  // An "e" is inserted before a place name's suffix if three consonants would meet, or one would be doubled.
  if (!isVowel(ending[0]) && (!isVowel(text[text.size() - 2]) || text.back() == ending[0])) text += 'e';
  return text.append(ending);
}

std::string PlaceNameGenerator::next(std::string_view pattern) {
  const std::size_t slot = pattern.find("{}");
  std::string_view after = pattern.substr(slot + 2);
  const std::string_view ending = after.substr(0, after.find(' '));
  after.remove_prefix(ending.size());
  for (int tried = 0;; ++tried) {
    const int syllables = 1 + (tried / 3);
    std::string own = word(syllables, ending.empty() ? rng_.among(tongue_.endings) : ending);
    if (own.size() < 4 || isRude(own)) continue;
    own[0] = static_cast<char>(own[0] - 'a' + 'A');
    std::string name = fmt::format("{}{}{}", pattern.substr(0, slot), own, after);
    if (!used_.contains(name) && used_.insert(own).second) return name;
  }
}

}  // namespace hexmap
