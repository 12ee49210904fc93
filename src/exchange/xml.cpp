#include "exchange/xml.h"

#include <pugixml.hpp>

namespace hexmap {
namespace {

void appendXmlNode(pugi::xml_node parent, const XmlNode& node) {
  if (node.name == nullptr) {
    parent.append_child(pugi::node_pcdata).set_value(storableInXml(node.text).c_str());
    return;
  }
  pugi::xml_node element = parent.append_child(node.name);
  for (const auto& [name, value] : node.attributes) element.append_attribute(name) = storableInXml(value).c_str();
  for (const XmlNode& child : node.children) appendXmlNode(element, child);
}

/// Collects what pugixml prints in a string.
struct XmlStringWriter : pugi::xml_writer {
  void write(const void* data, std::size_t size) override { text.append(static_cast<const char*>(data), size); }

  std::string text;
};

}  // namespace

void writeXml(const XmlNode& element, const ByteSink& sink, const std::function<void()>& writeMore) {
  pugi::xml_document document;
  appendXmlNode(document, element);
  // A newline inside the XML element makes pugixml print a separate end tag, before which the streamed content is
  // inserted.
  if (writeMore) appendXmlNode(document.first_child(), xmlText("\n"));
  XmlStringWriter printed;
  document.print(printed, "", pugi::format_raw, pugi::encoding_utf8);
  const std::string_view text = printed.text += '\n';
  if (!writeMore) {
    sink(text);
    return;
  }
  const std::size_t endTag = text.rfind("</");
  sink(text.substr(0, endTag));
  writeMore();
  sink(text.substr(endTag));
}

std::string storableInXml(std::string_view text) {
  std::string storable;
  std::size_t copied = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char byte = text[i];
    const bool control = static_cast<unsigned char>(byte) < ' ' && byte != '\t' && byte != '\n' && byte != '\r';
    const bool noCharacter =
        byte == '\xEF' && (text.substr(i, 3) == "\xEF\xBF\xBE" || text.substr(i, 3) == "\xEF\xBF\xBF");
    if (!control && !noCharacter) continue;
    storable.append(text.substr(copied, i - copied)).append("\uFFFD");
    copied = i + (control ? 1 : 3);
  }
  storable.append(text.substr(copied));
  return storable;
}

}  // namespace hexmap
