#include "platform/unicode.h"

#include <algorithm>
#include <memory>

#include <utf8proc.h>

#include "base/text.h"

namespace hexmap {
namespace {

std::string mappedText(std::string_view bytes, int options) {
  const std::string text = asUtf8(bytes);
  utf8proc_uint8_t* result = nullptr;
  const utf8proc_ssize_t length =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), static_cast<utf8proc_ssize_t>(text.size()),
                   &result, static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(result, std::free);
  // The input is valid UTF-8, so the utf8proc library can have failed only for lack of memory.
  if (length < 0) throw std::bad_alloc();
  return {reinterpret_cast<const char*>(result), static_cast<std::size_t>(length)};
}

}  // namespace

std::string composed(std::string_view text) { return mappedText(text, UTF8PROC_STABLE | UTF8PROC_COMPOSE); }

std::string caseFolded(std::string_view text) {
  if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 128; })) return lowerCase(text);
  return mappedText(text, UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD);
}

}  // namespace hexmap
