#include "art/model_reader.h"

#include <set>

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "art/gltf_accessor.h"
#include "art/gltf_file.h"
#include "art/gltf_pose.h"
#include "base/text.h"
#include "format/json_text.h"
#include "theme/simplify.h"

namespace hexmap {
namespace {

/// Returns `otherwise` with its first components replaced by `value`, which is a number or a list of numbers.
glm::dvec4 numbersOf(const tinygltf::Value& value, glm::dvec4 otherwise) {
  if (value.IsNumber()) otherwise.x = value.GetNumberAsDouble();
  for (int i = 0; i < std::min(static_cast<int>(value.ArrayLen()), 4); ++i) {
    if (value.Get(i).IsNumber()) otherwise[i] = value.Get(i).GetNumberAsDouble();
  }
  return glm::clamp(otherwise, -1e9, 1e9);
}

/// The parts of a glTF material that hexmap draws.
struct GltfMaterialSettings {
  ModelTextureSettings surface;
  glm::dvec4 factor{1};
  int uvSet = 0;              ///< The index of the UV set that the material's texture uses.
  glm::dmat3 uvTransform{1};  ///< The UV transform from glTF's KHR_texture_transform.
  double cutoff = 0;          ///< Triangles whose opacity is below this alpha cutoff are dropped.
};

/// One corner of a triangle that has been read from a glTF file.
struct TriangleCorner {
  ModelVertex vertex;
  double opacity = 1;
  bool mirrored = false;
};

class ModelReader {
 public:
  ModelReader(ThemeFolder& folder, const tinygltf::Model& file, std::function<void(const std::string&)> note)
      : folder_(folder), file_(file), note_(std::move(note)) {}

  ModelDetailLevel read() {
    addScene();
    // If the alpha cutoff drops every triangle, as for a translucent ghost, the model is read again as opaque.
    if (std::ranges::all_of(parts_, [](const auto& part) { return part.second.empty(); })) {
      keepsClearParts_ = true;
      trianglesLeft_ = ModelGeometry::kMostTriangles;
      addScene();
    }
    ModelDetailLevel level;
    for (const auto& [surface, corners] : parts_) {
      if (!corners.empty()) level.parts.push_back(weldedPart(surface, corners));
    }
    if (level.parts.empty()) throw GltfError("its scene has no triangles");
    return level;
  }

  /// Returns the size of the model's bounding box before skinning, or nothing if the model has no glTF skin.
  [[nodiscard]] std::optional<glm::vec3> unskinnedSize() const {
    return hasSkin_ ? std::optional<glm::vec3>(unskinnedMax_ - unskinnedMin_) : std::nullopt;
  }

 private:
  void addScene() {
    std::vector<std::pair<int, glm::dmat4>> open;
    for (const int root : roots()) open.emplace_back(root, 1);
    std::vector<bool> seen(file_.nodes.size());
    while (!open.empty()) {
      const auto [index, above] = open.back();
      open.pop_back();
      const tinygltf::Node& node = itemOf(file_.nodes, index, "node");
      if (seen[index]) throw GltfError(fmt::format("node {} has two parents, or is its own ancestor", index));
      seen[index] = true;
      const glm::dmat4 pose = above * localPoseOf(node);
      for (const int child : node.children) open.emplace_back(child, pose);
      if (node.mesh < 0) continue;
      const tinygltf::Mesh& mesh = itemOf(file_.meshes, node.mesh, "mesh");
      const MeshPose shown{pose, jointsOf(node), node.weights.empty() ? mesh.weights : node.weights};
      for (const tinygltf::Primitive& primitive : mesh.primitives) addPrimitive(primitive, shown);
    }
  }

  /// Returns a glTF node's skinning matrices. A damaged skin gives a warning and no matrices, so that the mesh is still
  /// shown, unskinned.
  std::span<const glm::dmat4> jointsOf(const tinygltf::Node& node) {
    if (node.skin < 0 || damagedSkins_.contains(node.skin)) return {};
    try {
      return skins_.jointsOf(node.skin);
    } catch (const GltfError& error) {
      damagedSkins_.insert(node.skin);
      note_(fmt::format("its skin was left out: {}", error.what()));
      return {};
    }
  }

  [[nodiscard]] std::vector<int> roots() const {
    if (!file_.scenes.empty()) return itemOf(file_.scenes, std::max(file_.defaultScene, 0), "scene").nodes;
    std::set<int> parentless;
    for (int index = 0; index < std::ssize(file_.nodes); ++index) parentless.insert(index);
    for (const tinygltf::Node& node : file_.nodes) {
      for (const int child : node.children) parentless.erase(child);
    }
    return {parentless.begin(), parentless.end()};
  }

  std::shared_ptr<const Texture> pictureAt(int index) {
    const auto [entry, added] = pictures_.try_emplace(index);
    if (!added) return entry->second;
    const tinygltf::Image& image = itemOf(file_.images, index, "image");
    std::string bytes = image.bufferView >= 0 ? std::string(bytesOfView(file_, image.bufferView))
                                              : std::string(image.image.begin(), image.image.end());
    // An image without data comes from a missing file, which has already been reported to the user.
    if (bytes.empty()) return nullptr;
    const auto texture = folder_.textureFrom(std::move(bytes));
    if (!texture) note_(fmt::format("image {}: {}", index, texture.error()));
    return entry->second = texture.value_or(nullptr);
  }

  void addTexture(int index, const tinygltf::Value& transform, GltfMaterialSettings& paint) {
    const tinygltf::Texture& texture = itemOf(file_.textures, index, "texture");
    const tinygltf::Value& webp = memberOf(extensionIn(texture.extensions, "EXT_texture_webp"), "source");
    const int source = texture.source >= 0 ? texture.source : static_cast<int>(numbersOf(webp, glm::dvec4(-1)).x);
    if (source >= 0) paint.surface.texture = pictureAt(source);
    if (texture.sampler >= 0) {
      const tinygltf::Sampler& sampler = itemOf(file_.samplers, texture.sampler, "sampler");
      const auto wrapOf = [](int mode) {
        if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) return TextureWrap::kClamp;
        return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? TextureWrap::kMirror : TextureWrap::kRepeat;
      };
      paint.surface.wrap = {wrapOf(sampler.wrapS), wrapOf(sampler.wrapT)};
      paint.surface.pixelated = sampler.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST;
    }
    const glm::dvec2 scale(numbersOf(memberOf(transform, "scale"), glm::dvec4(1)));
    const double angle = numbersOf(memberOf(transform, "rotation"), {}).x;
    paint.uvTransform = {glm::dvec3(std::cos(angle), -std::sin(angle), 0) * scale.x,
                         glm::dvec3(std::sin(angle), std::cos(angle), 0) * scale.y,
                         glm::dvec3(numbersOf(memberOf(transform, "offset"), {}))};
    paint.uvSet = static_cast<int>(numbersOf(memberOf(transform, "texCoord"), glm::dvec4(paint.uvSet)).x);
  }

  GltfMaterialSettings paintOf(int index) {
    GltfMaterialSettings paint;
    if (index < 0) return paint;
    const tinygltf::Material& material = itemOf(file_.materials, index, "material");
    const tinygltf::PbrMetallicRoughness& usual = material.pbrMetallicRoughness;
    const tinygltf::Value& glossy = extensionIn(material.extensions, "KHR_materials_pbrSpecularGlossiness");
    const tinygltf::Value& diffuse = memberOf(glossy, "diffuseTexture");
    if (usual.baseColorFactor.size() == 4) paint.factor = glm::make_vec4(usual.baseColorFactor.data());
    paint.factor = numbersOf(memberOf(glossy, "diffuseFactor"), paint.factor);
    paint.uvSet =
        static_cast<int>(numbersOf(memberOf(diffuse, "texCoord"), glm::dvec4(usual.baseColorTexture.texCoord)).x);
    if (const auto texture =
            static_cast<int>(numbersOf(memberOf(diffuse, "index"), glm::dvec4(usual.baseColorTexture.index)).x);
        texture >= 0) {
      addTexture(texture,
                 diffuse.IsObject() ? memberOf(memberOf(diffuse, "extensions"), "KHR_texture_transform")
                                    : extensionIn(usual.baseColorTexture.extensions, "KHR_texture_transform"),
                 paint);
    }
    if (!paint.surface.texture) paint.surface = {};
    paint.surface.twoSided = material.doubleSided;
    // The renderer does not sort model instances by depth, so alpha blending is replaced by an alpha cutoff.
    constexpr double kBlendCutoff = 0.5;
    if (material.alphaMode == "OPAQUE") return paint;
    const double cutoff = material.alphaMode == "MASK" ? std::clamp(material.alphaCutoff, 0.0, 1.0) : kBlendCutoff;
    if (!keepsClearParts_) paint.cutoff = cutoff;
    // glTF multiplies a texture's alpha by its material's alpha, so the alpha cutoff is divided by the material's.
    if (paint.surface.texture)
      paint.surface.cutoff = static_cast<float>(paint.factor.a > cutoff ? cutoff / paint.factor.a : cutoff);
    return paint;
  }

  std::vector<ModelVertex>& cornersFor(const ModelTextureSettings& surface) {
    // A model's textured materials are limited, because each costs one draw call per level of detail in every frame.
    constexpr std::size_t kMostFinishes = 256;
    const auto found =
        std::ranges::find(parts_, surface, [](const auto& part) -> const ModelTextureSettings& { return part.first; });
    if (found != parts_.end()) return found->second;
    if (parts_.size() == kMostFinishes)
      throw GltfError(fmt::format("it has over {} textured materials", kMostFinishes));
    return parts_.emplace_back(surface, std::vector<ModelVertex>()).second;
  }

  void addPrimitive(const tinygltf::Primitive& primitive, const MeshPose& pose) {
    const auto attribute = [&](const std::string& name) {
      const auto found = primitive.attributes.find(name);
      return found == primitive.attributes.end() ? std::nullopt : std::optional(GltfAccessor(file_, found->second));
    };
    const int mode = primitive.mode;
    const std::optional<GltfAccessor> positions = attribute("POSITION");
    const std::optional<GltfAccessor> indices =
        primitive.indices < 0 ? std::nullopt : std::optional(GltfAccessor(file_, primitive.indices));
    const std::size_t count = !positions || mode < TINYGLTF_MODE_TRIANGLES || mode > TINYGLTF_MODE_TRIANGLE_FAN
                                  ? 0
                                  : indices.value_or(*positions).size();
    const std::size_t triangles = mode == TINYGLTF_MODE_TRIANGLES ? count / 3 : std::max<std::size_t>(count, 2) - 2;
    // An empty glTF primitive counts as one triangle toward the limit, so that a file with very many of them cannot
    // stall loading.
    if (std::max<std::size_t>(triangles, 1) > trianglesLeft_)
      throw GltfError(fmt::format("it has over {} triangles, which is the limit", ModelGeometry::kMostTriangles));
    trianglesLeft_ -= std::max<std::size_t>(triangles, 1);
    if (triangles == 0 || !positions) return;

    const GltfMaterialSettings paint = paintOf(primitive.material);
    const PosedVertices posed(file_, primitive, pose);
    hasSkin_ = hasSkin_ || !pose.joints.empty();
    const std::optional<GltfAccessor> colours = attribute("COLOR_0");
    const std::optional<GltfAccessor> places =
        paint.surface.texture ? attribute(fmt::format("TEXCOORD_{}", paint.uvSet)) : std::nullopt;
    const auto vertexAt = [&](std::size_t corner) {
      constexpr double kFurthest = 1e9;
      const std::size_t index = indices ? static_cast<std::size_t>(std::abs(indices->at(corner).x)) : corner;
      const auto [position, normal, mirrored] = posed.at(index);
      const glm::dvec3 unskinned = pose.node * glm::dvec4(glm::dvec3(positions->at(index)), 1);
      unskinnedMin_ = glm::min(unskinnedMin_, unskinned);
      unskinnedMax_ = glm::max(unskinnedMax_, unskinned);
      if (!glm::all(glm::lessThan(glm::abs(position), glm::dvec3(kFurthest))))
        throw GltfError("a vertex lies endlessly far away");
      const glm::dvec4 linear = glm::clamp(colours ? paint.factor * colours->at(index) : paint.factor, 0.0, 1.0);
      const glm::u8vec3 colour((glm::convertLinearToSRGB(glm::dvec3(linear)) * 255.0) + 0.5);
      return TriangleCorner{
          {position,
           {{colour.r, colour.g, colour.b}, 255},
           normal ? packedNormal(*normal) : glm::i8vec4(0),
           places ? glm::vec2(paint.uvTransform * glm::dvec3(glm::dvec2(places->at(index)), 1)) : glm::vec2(0)},
          linear.a,
          mirrored};
    };
    addTriangles(mode, triangles, paint.cutoff, vertexAt, cornersFor(paint.surface));
  }

  static void addTriangles(int mode, std::size_t count, double cutoff,
                           const std::function<TriangleCorner(std::size_t)>& vertexAt,
                           std::vector<ModelVertex>& corners) {
    for (std::size_t i = 0; i < count; ++i) {
      const std::size_t first = mode == TINYGLTF_MODE_TRIANGLES ? 3 * i : i;
      const auto [a, b, c] = std::array{vertexAt(mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : first), vertexAt(first + 1),
                                        vertexAt(first + 2)};
      if (std::max({a.opacity, b.opacity, c.opacity}) < cutoff) continue;
      std::array triangle{a.vertex, b.vertex, c.vertex};
      if (a.mirrored != (mode == TINYGLTF_MODE_TRIANGLE_STRIP && i % 2 == 1)) std::swap(triangle[1], triangle[2]);
      const glm::vec3 facing =
          glm::cross(triangle[1].position - triangle[0].position, triangle[2].position - triangle[0].position);
      if (facing == glm::vec3(0)) continue;
      for (ModelVertex& corner : triangle) {
        if (corner.normal == glm::i8vec4(0)) corner.normal = packedNormal(facing);
        corners.push_back(corner);
      }
    }
  }

  ThemeFolder& folder_;
  const tinygltf::Model& file_;
  std::function<void(const std::string&)> note_;
  std::map<int, std::shared_ptr<const Texture>> pictures_;
  std::vector<std::pair<ModelTextureSettings, std::vector<ModelVertex>>> parts_;
  std::size_t trianglesLeft_ = ModelGeometry::kMostTriangles;
  GltfSkins skins_{file_};
  std::set<int> damagedSkins_;
  bool keepsClearParts_ = false;
  bool hasSkin_ = false;
  glm::dvec3 unskinnedMin_{HUGE_VAL};
  glm::dvec3 unskinnedMax_{-HUGE_VAL};
};

}  // namespace

Result<ModelGeometry> readModel(ThemeFolder& folder, std::string_view name,
                                const std::function<void(const std::string&)>& note,
                                std::optional<glm::vec3>* unskinnedSize) {
  const std::string quoted = jsonString(asUtf8(name.substr(0, 200)));
  Result<std::string> bytes = folder.read(name);
  if (!bytes) return std::unexpected(bytes.error());
  try {
    const GltfFile file = parseGltf(folder, confinedName(name).value(), std::move(*bytes));
    const auto noteHere = [&](const std::string& problem) { note(fmt::format("{}: {}", quoted, problem)); };
    std::ranges::for_each(file.unread, noteHere);
    ModelReader reader(folder, file.model, noteHere);
    ModelGeometry geometry = geometryOf(withSimplerLevels(reader.read()));
    if (unskinnedSize != nullptr) *unskinnedSize = reader.unskinnedSize();
    geometry.files = file.names;
    return geometry;
  } catch (const GltfError& error) {
    return failure("{}: {}", quoted, error.what());
  } catch (const std::bad_alloc&) {
    return failure("{}: there is not enough memory for it", quoted);
  } catch (const std::exception& error) {
    return failure("{}: it is damaged: {}", quoted, asUtf8(error.what()));
  }
}

}  // namespace hexmap
