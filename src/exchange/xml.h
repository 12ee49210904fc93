#pragma once

#include <vector>

#include <fmt/format.h>

#include "base/bytes.h"

// Tiled maps, SVG drawings and web pages are built as small trees of XML nodes, which pugixml prints one after another.

namespace hexmap {

struct XmlAttribute {
  /// Makes an XML attribute whose value is a text or a number. A number is printed with the fewest digits that keep its
  /// value.
  template <class Value>
  XmlAttribute(const char* key, const Value& content) : name(key), value(fmt::to_string(content)) {}
  XmlAttribute(const char* key, std::string text) : name(key), value(std::move(text)) {}

  const char* name;
  std::string value;
};

/// An XML element, or a run of text if it has no name. Its texts are plain UTF-8, and are escaped when it is written.
struct XmlNode {
  const char* name = nullptr;
  std::vector<XmlAttribute> attributes;
  std::vector<XmlNode> children;
  std::string text;  ///< The content of an XML text node. It is unused in an element.
};

inline XmlNode xmlText(std::string text) { return {.text = std::move(text)}; }

inline constexpr std::string_view kXmlDeclaration = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

/// Writes `element` and a line end. If there is a `writeMore`, it is called to stream further content after the
/// element's children, so that a large file is never in memory whole.
void writeXml(const XmlNode& element, const ByteSink& sink, const std::function<void()>& writeMore = {});

/// Returns `text` as it is read back from XML. XML cannot hold most control characters, U+FFFE or U+FFFF, so each of
/// those becomes U+FFFD.
std::string storableInXml(std::string_view text);

}  // namespace hexmap
