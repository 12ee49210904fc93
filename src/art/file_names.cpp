#include "art/file_names.h"

#include <algorithm>
#include <iterator>
#include <vector>

#include "base/text.h"
#include "platform/unicode.h"

namespace hexmap {

std::optional<std::string> matchingName(std::span<const std::string> names, const std::string& wanted) {
  if (std::ranges::count(names, wanted) > 0) return wanted;
  for (const auto normalised : {composed, caseFolded}) {
    std::vector<std::string> matches;
    std::ranges::copy_if(names, std::back_inserter(matches),
                         [&, key = normalised(wanted)](const std::string& name) { return normalised(name) == key; });
    if (matches.size() == 1) return matches.front();
  }
  return std::nullopt;
}

std::string fromCodePage437(std::string_view bytes) {
  constexpr unsigned kFirstBeyondAscii = 128;
  constexpr std::u32string_view kUpperHalf =
      U"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
      U"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";
  std::vector<unsigned> characters;
  for (const unsigned char byte : bytes)
    characters.push_back(byte < kFirstBeyondAscii ? unsigned{byte} : unsigned{kUpperHalf[byte - kFirstBeyondAscii]});
  return utf8Of(characters);
}

}  // namespace hexmap
