#include <glm/gtc/color_space.hpp>
#include <gmock/gmock.h>

#include "chart/legend.h"
#include "cli/converting.h"
#include "edit/apply_theme.h"
#include "edit/water_edit.h"
#include "gui/desktop.h"
#include "map/grid_edit.h"
#include "mesh/landscape/water.h"
#include "offscreen/all_formats.h"
#include "scene/picking.h"

namespace hexmap::test {
namespace {

using testing::HasSubstr;
using Engines = Exported;
using EnginesInterop = Exported;

/// A file's accessors, by the nodes that use them.
class Buffers {
 public:
  explicit Buffers(const std::string& bytes)
      : glb_(bytes), binary_(bytes.substr(28 + numberAt<std::uint32_t>(bytes, 12))) {}

  [[nodiscard]] std::vector<simdjson::dom::element> nodes(std::string_view prefix) const {
    std::vector<simdjson::dom::element> found;
    for (const simdjson::dom::element node : glb_.json()["nodes"]) {
      if (std::string_view(node["name"]).starts_with(prefix)) found.push_back(node);
    }
    return found;
  }

  /// An attribute at each corner of each triangle.
  template <class Value>
  [[nodiscard]] std::vector<Value> corners(simdjson::dom::element node, std::string_view attribute) const {
    const simdjson::dom::element primitive = glb_.json()["meshes"].at(node["mesh"].get_uint64())["primitives"].at(0);
    const std::vector<Value> values = read<Value>(primitive["attributes"][attribute]);
    std::vector<Value> all;
    for (const std::uint16_t index : read<std::uint16_t>(primitive["indices"])) all.push_back(values.at(index));
    return all;
  }

 private:
  template <class Value>
  static Value numberAt(const std::string& bytes, std::size_t at) {
    Value value{};
    bytes.copy(reinterpret_cast<char*>(&value), sizeof(value), at);
    return value;
  }

  template <class Value>
  [[nodiscard]] std::vector<Value> read(std::uint64_t index) const {
    const simdjson::dom::element accessor = glb_.json()["accessors"].at(index);
    const simdjson::dom::element view = glb_.json()["bufferViews"].at(accessor["bufferView"].get_uint64());
    const auto number = [](simdjson::dom::element object, const char* key, std::uint64_t otherwise) {
      return object[key].error() == simdjson::SUCCESS ? std::uint64_t{object[key]} : otherwise;
    };
    std::vector<Value> values(number(accessor, "count", 0));
    for (std::size_t i = 0; i < values.size(); ++i)
      values[i] = numberAt<Value>(binary_, number(view, "byteOffset", 0) + number(accessor, "byteOffset", 0) +
                                               (i * number(view, "byteStride", sizeof(Value))));
    return values;
  }

  Glb glb_;
  std::string binary_;
};

glm::dvec3 vectorIn(simdjson::dom::element list) {
  return {double{list.at(0)}, double{list.at(1)}, double{list.at(2)}};
}

TEST_F(EnginesInterop, KhronosValidatorFindsNothing) {
  const std::vector<Map> maps = variedGames();
  const std::vector<std::vector<std::string>> choices{{"--engine=threejs"},
                                                      {"--engine=godot"},
                                                      {"--engine=unity", "--merge-props"},
                                                      {"--engine=blender"},
                                                      {"--engine=threejs", "--merge-props", "--texture"}};
  for (const Map& map : {maps[0], maps[1], maps[4]}) {
    for (const std::vector<std::string>& options : choices)
      EXPECT_EQ(validatorsVerdictOn(convert(map, "a.glb", options)), "0 errors, 0 warnings\n") << options[0];
  }
}

TEST_F(Engines, QuantisedChunksMeetExactly) {
  const Buffers file(textOf(convert(generateWorld({.shape = {70, 40}}).value().map, "a.glb", {"--engine=threejs"})));
  // In steps of the one grid that all chunks are on. The ground and its skirt are open only underneath.
  std::map<std::array<std::int64_t, 6>, int> edges;
  std::int64_t lowest = INT64_MAX;
  for (const char* part : {"terrain_", "skirt_"}) {
    for (const simdjson::dom::element node : file.nodes(part)) {
      const glm::dvec3 corner = vectorIn(node["translation"]) / vectorIn(node["scale"]);
      ASSERT_LT(glm::distance(corner, glm::round(corner)), 1e-6);
      const std::vector points = file.corners<glm::u16vec3>(node, "POSITION");
      for (std::size_t i = 0; i < points.size(); ++i) {
        const glm::i64vec3 a = glm::i64vec3(glm::round(corner)) + glm::i64vec3(points[i]);
        const glm::i64vec3 b = glm::i64vec3(glm::round(corner)) + glm::i64vec3(points[(i / 3 * 3) + ((i + 1) % 3)]);
        ++edges[{a.x, a.y, a.z, b.x, b.y, b.z}];
        --edges[{b.x, b.y, b.z, a.x, a.y, a.z}];
        lowest = std::min(lowest, a.y);
      }
    }
  }
  EXPECT_EQ(file.nodes("terrain_").size(), 6);
  EXPECT_EQ(
      std::ranges::count_if(
          edges, [&](const auto& edge) { return edge.second != 0 && std::max(edge.first[1], edge.first[4]) > lowest; }),
      0);
}

TEST_F(Engines, TerrainWeightsBlendToTheColoursOfTheGround) {
  // Half a step of an 8-bit colour.
  constexpr float kHalfStep = 0.5F / 255;
  Random random(3);
  for (int round = 0; round < 4; ++round) {
    Map map = randomTerrain(random, 30);
    map.look.plain = true;
    const Buffers file(textOf(convert(map, "a.glb", {"--engine=blender"})));
    const simdjson::dom::element node = file.nodes("terrain_0_0").at(0);
    const std::vector terrains = file.corners<glm::vec3>(node, "_TERRAINS");
    const std::vector weights = file.corners<glm::vec3>(node, "_WEIGHTS");
    const std::vector colours = file.corners<glm::u16vec3>(node, "COLOR_0");
    int pure = 0;
    for (std::size_t i = 0; i < weights.size(); ++i) {
      for (int kind = 0; kind < 3; ++kind) {
        ASSERT_TRUE(weights[i][kind] < kHalfStep || terrains[i][kind] == terrains[i / 3 * 3][kind]) << i;
        if (weights[i][kind] < 1 - kHalfStep) continue;
        ++pure;
        ASSERT_NEAR(255 * glm::convertLinearToSRGB(glm::dvec3(colours[i]) / 65535.0).g,
                    map.palette->at(static_cast<std::size_t>(terrains[i][kind])).colour.g, 8);
      }
    }
    EXPECT_GT(pure, std::ssize(weights) / 5);
  }
}

TEST_F(Engines, WaterHasItsFlowAndItsShoreAndPropsTheirCell) {
  Map map = withCell(withCell(blankMap({12, 6}), {1, 1}, {.river = 2}), {2, 4}, {.plants = 3});
  map.grid = paintWater(map.grid, CellSet({{6, 0}, {12, 6}}), 0, 3);
  const Buffers file(textOf(convert(map, "a.glb", {"--engine=threejs"})));
  const simdjson::dom::element node = file.nodes("water_").at(0);
  const std::vector places = file.corners<glm::u16vec2>(node, "TEXCOORD_0");
  const std::vector water = file.corners<glm::i8vec4>(node, "_WATER");
  for (std::size_t i = 0; i < water.size(); ++i) {
    const Offset cell = cellAt({}, (glm::dvec2(places[i]) * 128.0 / 65535.0) - 64.0);
    ASSERT_EQ(glm::ivec2(water[i]), (cell == Offset{1, 1} ? glm::ivec2(127, 0) : glm::ivec2(0)));
    ASSERT_TRUE(cell.col > 5 || water[i].z == 0);
    ASSERT_TRUE(cell.col < 8 || water[i].z == 127);
  }
  EXPECT_NEAR(std::ranges::max(water, {}, [](glm::i8vec4 each) { return each.w; }).w, 12.7 * (3 - kWaterDrop), 0.5);
  EXPECT_THAT(textOf(folder / "a.glb"), testing::AllOf(HasSubstr(R"("cells":[2,4)"), HasSubstr(R"("width": 12)")));
}

/// Terrain 5 all over, with a river that flows east, a wood, and a marker that has a property but no name.
Map mapWithShaderData() {
  Map map = blankMap({6, 6});
  map.grid = makeGrid(map.grid.shape(), [](Offset) { return HexCell{.terrain = 5}; });
  map.markers = Markers{{{1, 2}, "", {{{"gold", "25"}}}}};
  return withCell(withCell(map, {1, 1}, {.terrain = 5, .river = 2}), {2, 4}, {.terrain = 5, .plants = 3});
}

TEST_F(EnginesInterop, BlenderReadsTheDataAsItWasMeant) {
  const Outcome outcome = run({"blender", "--background", "--factory-startup", "--python",
                               Path(HEXMAP_SOURCE) / "tests/cli/look_in_blender.py", "--",
                               convert(mapWithShaderData(), "a.glb", {"--engine=blender", "--merge-props"})});
  EXPECT_THAT(outcome.out, HasSubstr("terrains [(5, 5)]\nflow [(0, 0), (1, 0)]\ncells [(2, 4)]\ncolours 1\ngold 25\n"))
      << outcome.err;
}

TEST_F(Engines, UnityGetsTheTerrainsOnceItHasFlippedTheSets) {
  const Buffers file(textOf(convert(mapWithShaderData(), "a.glb", {"--engine=unity"})));
  for (const glm::vec2 pair : file.corners<glm::vec2>(file.nodes("terrain_0_0").at(0), "TEXCOORD_1"))
    ASSERT_EQ(glm::vec2(pair.x, 1 - pair.y), glm::vec2(5, 5));
}

TEST_F(Engines, TheLegendNamesLandmarksAsTheThemeDoes) {
  const Map map = withCell(blankMap({3, 3}), {1, 1}, {.landmark = 2});
  const FileFormats formats = allFormats({});
  const ExportRequest what{.map = withTheme(map, "desert"),
                           .options = writerFor(formats, "a.svg").value()->writeOptions};
  EXPECT_THAT(legendOf(what), testing::Contains(testing::Field(&LegendEntry::name, "pyramid")));
}

TEST_F(EnginesInterop, GodotShowsItInColourWithCollision) {
  const Map map = mapOf(allExamples().front());
  convert(map, "map.glb", {"--engine=godot"});
  writeText(folder / "project.godot", "config_version=4\n");
  writeText(folder / "look.gd", textOf(HEXMAP_SOURCE "/tests/cli/look_in_godot.gd"));
  const Desktop desktop;
  {
    // Godot's editor imports the file, and does not end by itself.
    const Process importing(
        desktop.command({"godot3", "--audio-driver", "Dummy", "--path", folder.path(), "--editor"}));
    ASSERT_TRUE(eventually([&] { return textOf(folder / "map.glb.import").contains("[params]"); }));
  }
  const glm::dvec2 place = cellCentre(map.grid.layout(), {12, 7});
  const Outcome outcome = run(desktop.command({fmt::format("PLACE={} {}", place.x, place.y), "timeout", "60", "godot3",
                                               "--audio-driver", "Dummy", "--path", folder.path(), "-s", "look.gd"}));
  const std::string found = "ground at ";
  ASSERT_THAT(outcome.out, HasSubstr(found)) << outcome.err;
  // Godot keeps positions as half floats.
  EXPECT_NEAR(std::stod(outcome.out.substr(outcome.out.find(found) + found.size())), groundHeightAt(map, place).value(),
              0.004);
  EXPECT_THAT(outcome.out, HasSubstr(fmt::format("width {}\n", map.grid.shape().width)));
  const Image picture = decodeImage(textOf(folder / "picture.png"));
  const auto share = [&](const auto& test) {
    return 100 * std::ranges::count_if(picture.pixels, test) / std::ssize(picture.pixels);
  };
  EXPECT_GT(share([](Colour c) { return c.g > c.r + 15 && c.g > c.b + 30; }), 5);
  EXPECT_GT(share([](Colour c) { return c.b > c.r + 60; }), 10);
}

}  // namespace
}  // namespace hexmap::test
