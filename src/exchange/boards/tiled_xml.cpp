#include "exchange/boards/tiled_xml.h"

#include <charconv>

#include "base/numbers.h"
#include "format/json_text.h"

namespace hexmap {

std::string xmlText(std::string_view text) {
  std::string xml;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const std::string_view three = text.substr(i, 3);
    if (std::string_view("&<>\"\t\n\r").contains(text[i])) {
      xml += fmt::format("&#{};", static_cast<int>(text[i]));
    } else if (static_cast<unsigned char>(text[i]) < ' ' || three == "\xEF\xBF\xBE" || three == "\xEF\xBF\xBF") {
      xml += "\uFFFD";
      i += three.starts_with('\xEF') ? 2 : 0;
    } else {
      xml += text[i];
    }
  }
  return xml;
}

std::string propertiesXml(const Properties& properties) {
  std::string xml;
  for (const auto& [key, json] : properties) {
    std::string_view type = json == "true" || json == "false" ? "bool" : "string";
    if (parseNumber<double>(json)) type = parseNumber<int>(json) ? "int" : "float";
    xml += fmt::format(R"(<property name="{}" type="{}" value="{}"/>)", xmlText(key), type,
                       xmlText(textOfJson(json).value_or(json)));
  }
  return xml.empty() ? "" : "<properties>" + xml + "</properties>";
}

}  // namespace hexmap
