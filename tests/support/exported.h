#pragma once

#include <simdjson.h>

#include "base/options.h"
#include "exchange/import_report.h"
#include "platform/files.h"
#include "support/sheet.h"

// Readers for what we export, which share no code with the writers.

namespace hexmap::test {

/// A white F, three levels high, on black level ground. No mirror or turn maps it onto itself.
Map letterMap(Layout layout);

/// A palette name, a marker and properties with everything that a format might take for its own syntax.
inline constexpr std::string_view kAwkwardName = "=SUM(1,\"2\") <a&b>\n'地図' \\ %s";
Map withAwkwardNames(Map map);

class Glb {
 public:
  explicit Glb(const std::string& bytes);

  [[nodiscard]] simdjson::dom::element json() const { return json_; }
  /// Of the nodes whose names start so, without their transforms. Colours are as stored, or from the texture.
  [[nodiscard]] Triangles triangles(std::string_view prefix) const;

 private:
  /// Each element's components, with normalized integers as fractions.
  [[nodiscard]] std::vector<glm::dvec3> read(simdjson::dom::element accessorIndex) const;

  simdjson::dom::parser parser_;
  simdjson::dom::element json_;
  std::string binary_;
};

/// Turned so that y is up and z south, as everywhere else.
Triangles trianglesOfStl(const std::string& bytes);

/// In the basic format that the name asks for, with options as on the command line.
Result<std::string> exportTo(const Map& map, const Path& path, const CommandLineFlags& flags = {},
                             const InjectableFileCalls& disk = {});
/// The file's bytes.
std::string exported(const Map& map, const std::string& extension, const CommandLineFlags& flags = {});

Result<LoadedMap> importedPng(const std::string& png, const CommandLineFlags& flags = {});

}  // namespace hexmap::test
