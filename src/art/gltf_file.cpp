#include "art/gltf_file.h"

#include <cstring>

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <simdjson.h>

#include "art/gltf_accessor.h"
#include "art/gltf_compression.h"
#include "base/bytes.h"
#include "base/text.h"
#include "format/json_text.h"

namespace hexmap {
namespace {

/// The glTF extensions that a model may require. hexmap reads the first six, and can ignore the others.
constexpr std::array<std::string_view, 9> kKnownExtensions{
    "KHR_texture_transform", "KHR_mesh_quantization",
    kMeshoptExtension,       kDracoExtension,
    "EXT_texture_webp",      "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_unlit",   "KHR_materials_emissive_strength",
    "KHR_lights_punctual"};

/// The JSON of a `.glb` starts after this many bytes.
constexpr std::size_t kGlbHeadingBytes = 20;

/// The state that tinygltf's file callbacks share.
struct GltfReadState {
  ThemeFolder& folder;
  std::string directory;
  GltfFile& file;
  std::size_t bytes = 0;
};

bool readBeside(std::vector<unsigned char>* out, std::string* /*error*/, const std::string& uri, void* context) {
  GltfReadState& reading = *static_cast<GltfReadState*>(context);
  std::string name = uri.starts_with('/') || uri.starts_with('\\') || uri.contains(':') ? uri : reading.directory + uri;
  const auto read = [&](const std::string& file) -> Result<std::string> {
    if (reading.bytes > ThemeFolder::kMostBytes)
      return failure("its files have over {} bytes", ThemeFolder::kMostBytes);
    return reading.folder.read(file);
  };
  Result<std::string> bytes = read(name);
  if (!bytes && uri.contains('+')) {
    // Some glTF exporters write a space in a file name as a plus sign.
    std::ranges::replace(std::span(name).last(uri.size()), '+', ' ');
    if (Result<std::string> spaced = read(name)) bytes = std::move(spaced);
  }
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
  // An image that is stored in a glTF buffer view is read later, because tinygltf has not checked the view's bounds.
  if (image->bufferView < 0) image->image.assign(bytes, bytes + size);
  return true;
}

/// Returns the length of the JSON chunk of a `.glb` file. `glb` must hold at least the complete file and chunk headers.
std::uint32_t jsonLengthOf(std::string_view glb) {
  std::uint32_t length = 0;
  std::memcpy(&length, &glb[12], sizeof(length));
  return length;
}

/// Returns the JSON text of a `.gltf` or a `.glb`.
std::string_view jsonOf(std::string_view bytes) {
  if (bytes.starts_with("glTF") && bytes.size() >= kGlbHeadingBytes) {
    if (bytes[4] != 2)
      throw GltfError(
          fmt::format("this is version {} of glTF, and hexmap reads version 2", static_cast<int>(bytes[4])));
    bytes = bytes.substr(kGlbHeadingBytes, jsonLengthOf(bytes));
  }
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  return bytes.substr(0, bytes.find('\0'));
}

/// Rejects glTF JSON for which the tinygltf parser would give a misleading error message, or would overflow the stack.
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

/// Rewrites a URI for tinygltf, which takes a plus for a space and does not know embedded WebP data.
std::string uriForParser(const std::string& uri) {
  if (const std::size_t data = uri.find(";base64,"); uri.starts_with("data:") && data != std::string::npos)
    return "data:application/octet-stream" + uri.substr(data);
  std::string escaped;
  for (const char letter : uri) escaped += letter == '+' ? "%2B" : std::string(1, letter);
  return escaped;
}

/// Returns the JSON array under `key`, or an empty span if there is none.
std::span<nlohmann::json> listIn(nlohmann::json& object, const char* key) {
  const auto found = object.find(key);
  if (found == object.end() || !found->is_array()) return {};
  return found->get_ref<nlohmann::json::array_t&>();
}

bool hasExtension(const nlohmann::json& object, const char* name) {
  return object.contains("extensions") && object["extensions"].contains(name);
}

/// Rewrites valid glTF that tinygltf would misread or refuse.
std::string jsonForParser(std::string_view text) {
  nlohmann::json root = nlohmann::json::parse(text);
  for (const char* key : {"buffers", "images"}) {
    for (nlohmann::json& item : listIn(root, key)) {
      if (item.contains("uri") && item["uri"].is_string()) item["uri"] = uriForParser(item["uri"].get<std::string>());
    }
  }
  // A glTF file with meshopt compression may declare an uncompressed fallback buffer. It is seldom present and never
  // needed, so it is replaced by a one-byte dummy.
  for (nlohmann::json& buffer : listIn(root, "buffers")) {
    // A meshopt fallback buffer may be unmarked. It is then recognised by its missing URI, since only the first buffer
    // of a `.glb` can have data without one.
    const bool hollow =
        !buffer.contains("uri") && &buffer != &root["buffers"].front() && text.contains(kMeshoptExtension);
    if (hollow ||
        (hasExtension(buffer, kMeshoptExtension) && buffer["extensions"][kMeshoptExtension].value("fallback", false)))
      buffer = {{"uri", "data:application/octet-stream;base64,AA=="}, {"byteLength", 1}};
  }
  // tinygltf requires a buffer view for a primitive's indices, but Draco keeps them in its compressed data, so the
  // reference is removed before parsing.
  for (nlohmann::json& mesh : listIn(root, "meshes")) {
    for (nlohmann::json& primitive : listIn(mesh, "primitives")) {
      if (hasExtension(primitive, kDracoExtension)) primitive.erase("indices");
    }
  }
  return root.dump();
}

/// Returns a `.gltf` or a `.glb` with its JSON replaced.
std::string withGltfJson(std::string_view file, std::string json) {
  if (!file.starts_with("glTF")) return json;
  if (jsonLengthOf(file) > file.size() - kGlbHeadingBytes) throw GltfError("it is cut short");
  const std::string_view rest = file.substr(kGlbHeadingBytes + jsonLengthOf(file));
  json.resize((json.size() + 3) / 4 * 4, ' ');
  std::string glb(file.substr(0, 8));
  appendBytes(glb, static_cast<std::uint32_t>(kGlbHeadingBytes + json.size() + rest.size()));
  appendBytes(glb, static_cast<std::uint32_t>(json.size()));
  return glb.append("JSON").append(json).append(rest);
}

}  // namespace

GltfFile parseGltf(ThemeFolder& folder, const std::string& name, std::string bytes) {
  checkJson(jsonOf(bytes));
  bytes = withGltfJson(bytes, jsonForParser(jsonOf(bytes)));
  GltfFile file{.names = {name}};
  GltfReadState reading{folder, name.substr(0, name.rfind('/') + 1), file};
  tinygltf::TinyGLTF parser;
  parser.SetFsCallbacks({[](const std::string&, void*) { return true; },
                         [](const std::string& path, void*) { return path; }, readBeside, nullptr, &reading});
  parser.SetImageLoader(keepEncoded, nullptr);
  std::string error;
  std::string warning;
  const auto size = static_cast<unsigned>(bytes.size());
  // tinygltf lets the last chunk of a `.glb` overrun the input by eight bytes, so the input is padded.
  bytes.append(8, '\0');
  const bool parsed = bytes.starts_with("glTF")
                          ? parser.LoadBinaryFromMemory(&file.model, &error, &warning,
                                                        reinterpret_cast<const unsigned char*>(bytes.data()), size)
                          : parser.LoadASCIIFromString(&file.model, &error, &warning, bytes.data(), size, "");
  if (!parsed)
    throw GltfError(file.unread.empty()
                        ? "it is damaged: " + asUtf8(error.substr(0, std::min<std::size_t>(error.find('\n'), 200)))
                        : file.unread.front());
  decompressGltf(file.model);
  return file;
}

}  // namespace hexmap
