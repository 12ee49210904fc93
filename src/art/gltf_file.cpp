#include "art/gltf_file.h"

#include <cstring>

#include <fmt/format.h>
#include <simdjson.h>

#include "art/gltf_accessor.h"
#include "base/text.h"
#include "format/json_text.h"

namespace hexmap {
namespace {

/// The first two change how a file is read. The others only add what can be done without.
constexpr std::array<std::string_view, 6> kKnownExtensions{
    "KHR_texture_transform", "KHR_mesh_quantization",           "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_unlit",   "KHR_materials_emissive_strength", "KHR_lights_punctual"};

/// What the parser's callbacks share.
struct Reading {
  ThemeFolder& folder;
  std::string directory;
  GltfFile& file;
  std::size_t bytes = 0;
};

bool readBeside(std::vector<unsigned char>* out, std::string* /*error*/, const std::string& uri, void* context) {
  Reading& reading = *static_cast<Reading*>(context);
  const std::string name =
      uri.starts_with('/') || uri.starts_with('\\') || uri.contains(':') ? uri : reading.directory + uri;
  const Result<std::string> bytes = reading.bytes > ThemeFolder::kMostBytes
                                        ? failure("its files have over {} bytes", ThemeFolder::kMostBytes)
                                        : reading.folder.read(name);
  if (!bytes) {
    reading.file.unread.push_back(bytes.error());
    return false;
  }
  reading.file.names.push_back(confinedName(name).value());
  reading.bytes += bytes->size();
  out->assign(bytes->begin(), bytes->end());
  return true;
}

bool keepEncoded(tinygltf::Image* image, int /*index*/, std::string* /*error*/, std::string* /*warning*/, int /*width*/,
                 int /*height*/, const unsigned char* bytes, int size, void* /*context*/) {
  // The parser has not checked that a view lies in its buffer.
  if (image->bufferView < 0) image->image.assign(bytes, bytes + size);
  return true;
}

/// The JSON of either kind of file.
std::string_view jsonOf(std::string_view bytes) {
  constexpr std::size_t kHeadingBytes = 20;
  if (bytes.starts_with("glTF") && bytes.size() >= kHeadingBytes) {
    if (bytes[4] != 2)
      throw GltfError(
          fmt::format("this is version {} of glTF, and hexmap reads version 2", static_cast<int>(bytes[4])));
    std::uint32_t length = 0;
    std::memcpy(&length, &bytes[12], sizeof(length));
    bytes = bytes.substr(kHeadingBytes, length);
  }
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  return bytes.substr(0, bytes.find('\0'));
}

/// Refuses what the parser would give a misleading cause for, or run out of stack on.
void checkJson(std::string_view json) {
  constexpr std::size_t kDeepest = 100;
  simdjson::dom::parser parser;
  simdjson::dom::element root;
  const simdjson::error_code error = parser.allocate(json.size(), kDeepest) != simdjson::SUCCESS
                                         ? simdjson::MEMALLOC
                                         : parser.parse(json.data(), json.size()).get(root);
  if (error != simdjson::SUCCESS)
    throw GltfError(fmt::format("this is not a glTF file, or it is damaged: {}", simdjson::error_message(error)));
  std::string_view version;
  if (root["asset"]["version"].get(version) != simdjson::SUCCESS || !version.starts_with("2."))
    throw GltfError("this is not version 2 of glTF, which is the one that hexmap reads");
  simdjson::dom::array required;
  if (root["extensionsRequired"].get(required) != simdjson::SUCCESS) return;
  std::vector<std::string> unknown;
  for (const simdjson::dom::element each : required) {
    if (std::string_view name; each.get(name) == simdjson::SUCCESS && std::ranges::count(kKnownExtensions, name) == 0)
      unknown.push_back(jsonString(headOf(name, 100)));
  }
  if (!unknown.empty())
    throw GltfError(
        fmt::format("it requires {}, which hexmap does not support; export it without", fmt::join(unknown, " and ")));
}

}  // namespace

GltfFile parseGltf(ThemeFolder& folder, const std::string& name, std::string bytes) {
  checkJson(jsonOf(bytes));
  GltfFile file{.names = {name}};
  Reading reading{folder, name.substr(0, name.rfind('/') + 1), file};
  tinygltf::TinyGLTF parser;
  parser.SetFsCallbacks({[](const std::string&, void*) { return true; },
                         [](const std::string& path, void*) { return path; }, readBeside, nullptr, &reading});
  parser.SetImageLoader(keepEncoded, nullptr);
  std::string error;
  std::string warning;
  const auto size = static_cast<unsigned>(bytes.size());
  // The parser lets the last chunk reach this far past the end.
  bytes.append(8, '\0');
  const bool parsed = bytes.starts_with("glTF")
                          ? parser.LoadBinaryFromMemory(&file.model, &error, &warning,
                                                        reinterpret_cast<const unsigned char*>(bytes.data()), size)
                          : parser.LoadASCIIFromString(&file.model, &error, &warning, bytes.data(), size, "");
  if (!parsed)
    throw GltfError(file.unread.empty()
                        ? "it is damaged: " + asUtf8(error.substr(0, std::min<std::size_t>(error.find('\n'), 200)))
                        : file.unread.front());
  return file;
}

}  // namespace hexmap
