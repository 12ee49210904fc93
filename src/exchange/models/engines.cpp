#include "exchange/models/engines.h"

#include <fmt/format.h>

#include "art/json_tree.h"
#include "exchange/models/mesh_options.h"
#include "format/hexmap_format.h"
#include "theme/daylight.h"

namespace hexmap {
namespace {

constexpr double kPi = std::numbers::pi;
constexpr double kLumensPerWatt = 683;

constexpr std::array<EngineProfile, 4> kEngines{{
    {.id = "threejs",
     .label = "three.js",
     .shared = true,
     .quantised = true,
     .instanced = true,
     .namedData = true,
     .dataInSets = false,
     .hasSky = false,
     .fullLight = kPi},
    {.id = "godot", .label = "Godot", .atlas = true, .collision = true, .fullLight = 1},
    // The light intensity for Unity suits its default render pipeline, URP. Unity's importer glTFast divides the
    // intensity by pi only in the built-in pipeline.
    {.id = "unity", .label = "Unity", .atlas = true, .flipsSets = true, .fourSets = true, .fullLight = 1},
    // Blender 3.4 reads no custom vertex attributes, so it gets the shader data in UV sets too.
    {.id = "blender",
     .label = "Blender",
     .shared = true,
     .namedData = true,
     .flipsSets = true,
     .fullLight = kPi * kLumensPerWatt},
}};

/// Makes a light that shines from the direction `toward`, and lights level ground with the colour `onLevel`.
GltfLight lightFrom(std::string name, glm::dvec3 toward, glm::dvec3 onLevel, const EngineProfile& engine) {
  const double brightest = std::max({onLevel.r, onLevel.g, onLevel.b, 1e-6});
  return {std::move(name), onLevel / brightest, engine.fullLight * brightest / toward.y,
          glm::quatLookAt(-toward, glm::dvec3(0, 1, 0))};
}

}  // namespace

OptionDeclarations engineOptions() {
  Option engine{.id = kEngineOption,
                .label = "Engine",
                .help = "Make the file as suits that program, with its sun and data for shaders",
                .control = OptionWidget::kList,
                .unset = "any"};
  for (const EngineProfile& each : kEngines) engine.alternatives.push_back({each.id, each.label});
  return {engine,
          {.id = kMergePropsOption,
           .label = "Merge the props",
           .help = "One mesh for the props of each chunk, with each vertex's cell, instead of copies of models",
           .when = {kEngineOption,
                    {EngineChoice::kThreejs, EngineChoice::kGodot, EngineChoice::kUnity, EngineChoice::kBlender}},
           .advanced = true}};
}

EngineProfile engineOf(const Options& options) {
  EngineProfile engine =
      options.automatic(kEngineOption) ? EngineProfile() : kEngines[static_cast<int>(options[kEngineOption])];
  engine.atlas = engine.atlas || options[kTextureOption];
  engine.collision = engine.collision || options[kCollisionOption];
  engine.mergeProps = engine.chosen() && options[kMergePropsOption];
  engine.litter = options[kLitterOption];
  return engine;
}

Properties boardOf(const Map& map, CellRect region) {
  const GridShape& shape = map.grid.shape();
  Json palette = Json::array();
  for (const PaletteEntry& entry : *map.palette)
    palette.push_back({{"name", entry.name},
                       {"color", formatColour(entry.colour)},
                       {"properties", jsonOfProperties(entry.data.properties)}});
  const Json board{{"width", shape.width},
                   {"height", shape.height},
                   {"region", {region.begin.col, region.begin.row, region.width(), region.height()}},
                   {"orientation", nameOf(shape.layout.orientation)},
                   {"stagger", nameOf(shape.layout.stagger)},
                   {"radius", map.style.radius},
                   {"elevationStep", map.style.elevationStep},
                   {"palette", std::move(palette)}};
  Properties members;
  for (const auto& member : board.items()) members.push_back({member.key(), jsonText(member.value())});
  return members;
}

std::vector<GltfLight> lightsOf(const Map& map, const EngineProfile& engine) {
  constexpr int kSkyLights = 3;
  const Daylight day = daylightOf(map);
  std::vector lights{lightFrom("sun", day.sun, day.direct, engine)};
  for (int i = 0; i < kSkyLights && !engine.hasSky; ++i) {
    const double bearing = 2 * kPi * i / kSkyLights;
    lights.push_back(lightFrom(fmt::format("sky_{}", i),
                               glm::normalize(glm::dvec3(std::sin(bearing), 0.55, std::cos(bearing))),
                               day.ambient / double{kSkyLights}, engine));
  }
  return lights;
}

}  // namespace hexmap
