#include "text/runs.h"

#include <algorithm>

#include <fribidi.h>

namespace hexmap {
namespace {

/// Returns the Unicode script of each character. Spaces, digits and combining marks take the script of the character
/// before them, or at the start of a line the first script that follows.
std::vector<hb_script_t> scriptsOf(std::span<const unsigned> characters) {
  std::vector<hb_script_t> scripts;
  for (const unsigned character : characters)
    scripts.push_back(hb_unicode_script(hb_unicode_funcs_get_default(), character));
  const auto isOwn = [](hb_script_t script) { return script != HB_SCRIPT_COMMON && script != HB_SCRIPT_INHERITED; };
  const auto first = std::ranges::find_if(scripts, isOwn);
  hb_script_t last = first == scripts.end() ? HB_SCRIPT_COMMON : *first;
  for (hb_script_t& script : scripts) last = script = isOwn(script) ? script : last;
  return scripts;
}

}  // namespace

std::vector<TextRun> runsOf(std::span<const unsigned> characters, std::span<const void* const> fonts) {
  const auto count = static_cast<int>(characters.size());
  std::vector<FriBidiCharType> types(count);
  std::vector<FriBidiBracketType> brackets(count);
  std::vector<FriBidiLevel> levels(count);
  std::vector<FriBidiStrIndex> order(count);
  for (int i = 0; i < count; ++i) order[i] = i;
  FriBidiParType direction = FRIBIDI_PAR_ON;
  fribidi_get_bidi_types(characters.data(), count, types.data());
  fribidi_get_bracket_types(characters.data(), count, types.data(), brackets.data());
  if (fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), count, &direction, levels.data()) == 0 ||
      fribidi_reorder_line(0, types.data(), count, 0, direction, levels.data(), nullptr, order.data()) == 0)
    throw std::bad_alloc();

  const std::vector<hb_script_t> scripts = scriptsOf(characters);
  std::vector<TextRun> runs;
  for (int last = -1; const int i : order) {
    if (last < 0 || std::abs(i - last) != 1 || levels[i] != levels[last] || scripts[i] != scripts[last] ||
        fonts[i] != fonts[last])
      runs.push_back({i, i, scripts[i], levels[i] % 2 == 1});
    runs.back().begin = std::min(runs.back().begin, i);
    runs.back().end = std::max(runs.back().end, i + 1);
    last = i;
  }
  return runs;
}

}  // namespace hexmap
