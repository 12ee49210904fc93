#include <cmath>
#include <regex>
#include <set>
#include <stdexcept>

#include <gmock/gmock.h>

#include "base/executor.h"
#include "editor/storage/examples.h"
#include "exchange/formats.h"
#include "exchange/models/engines.h"
#include "exchange/models/gltf.h"
#include "exchange/pictures/picture_frame.h"
#include "map/builtin.h"
#include "map/grid_edit.h"
#include "map/reframe.h"
#include "support/exported.h"
#include "support/images.h"
#include "support/maps.h"
#include "support/options_by_id.h"
#include "support/property.h"
#include "support/system.h"

namespace hexmap::test {
namespace {

using testing::HasSubstr;

Point pointOver(const Triangles& triangles, glm::dvec2 place) {
  return firstHit(triangles, {{place.x, 1e4, place.y}, {0, -1, 0}}).value();
}

TEST(Export, AnFReadsTheRightWayRoundInEachFormat) {
  for (const Layout layout : kLayouts) {
    const Map map = letterMap(layout);
    const Triangles obj = trianglesOfObj(exported(map, ".obj"));
    const Triangles gltf = Glb(exported(map, ".glb")).triangles("terrain");
    const Triangles stl =
        trianglesOfStl(exported(map, ".stl", {{"hex-mm", fmt::format("{}", kCellWidth)}, {"level-mm", "0.5"}}));
    // The solid is moved to the printer's origin, so it is placed by its north-west extreme.
    glm::dvec2 stlCorner(HUGE_VAL);
    for (const Triangle& triangle : stl) stlCorner = glm::min(stlCorner, planOf(triangle[0].position));
    const glm::dvec2 objCorner = -latticeUnit(layout);
    const GreyImage heights = decodeGreyImage(exported(map, ".png", {{"hex-pixels", "20"}}));
    const std::string csv = exported(map, ".csv");

    forEachIn(map.grid.bounds(), [&](Offset cell) {
      const glm::dvec2 place = cellCentre(layout, cell);
      const int level = map.grid.at(cell).level();
      EXPECT_NEAR(pointOver(obj, place).position.y, level * 0.5, 1e-6);
      EXPECT_NEAR(pointOver(gltf, place).position.y, level * 0.5, 1e-6);
      EXPECT_NEAR(pointOver(stl, place - objCorner + stlCorner).position.y, 2 + (level * 0.5), 1e-4);
      const glm::ivec2 pixel((place + latticeUnit(layout)) * (20 / kCellWidth));
      EXPECT_EQ(heights.values.at((pixel.y * heights.size.width) + pixel.x), level * 65535 / 3);
      const std::string row = fmt::format("\n{},{},-?[0-9]+,-?[0-9]+,{:.9g},{},{:.9g},\"{}\",", cell.col, cell.row,
                                          place.x, level * 0.5, place.y, level > 0 ? "white" : "black");
      EXPECT_TRUE(std::regex_search(csv, std::regex(row))) << row;
    });
  }
}

TEST(Export, CsvHasTheUsualAxialCoordinatesAndNoFormula) {
  EXPECT_THAT(exported(blankMap({4, 6, kLayouts[0]}), ".csv"), HasSubstr("\n3,5,1,5,"));
  EXPECT_THAT(exported(blankMap({6, 4, kLayouts[2]}), ".csv"), HasSubstr("\n5,3,5,1,"));
  EXPECT_EQ(exported(withAwkwardNames(blankMap({1, 1})), ".csv"),
            "\uFEFFcol,row,q,r,x,y,z,name,terrain,elevation,water,river,roads,plants,farms,buildings,walls,landmark\n"
            "0,0,0,0,0,0,0,\"'=SUM(1,\"\"2\"\") <a&b>\n'地図' \\ %s\",0,0,0,0,0,0,0,0,0,0\n");
}

TEST(Gltf, ColoursAreLinearAndMaterialsWhiteAndNotMetallic) {
  Map map = blankMap({2, 2});
  map.palette = Palette{{"grey", rgb(0x808080)}};
  const Glb file(exported(map, ".glb"));
  EXPECT_NEAR(file.triangles("terrain").at(0)[0].colour.r, 0.2159, 0.00005);
  EXPECT_EQ(simdjson::minify(file.json()["materials"].at(0)["pbrMetallicRoughness"]),
            R"({"metallicFactor":0,"roughnessFactor":1,"baseColorFactor":[1,1,1,1]})");
}

TEST(Gltf, TheTerrainIsOneSheetAndItsTextureHoldsItsVertexColours) {
  const Map map = mapOf(allExamples().front());
  const Triangles expected = trianglesOf(map, ExportMeshKind::kTerrain);
  EXPECT_EQ(sheetFaults(Glb(exported(map, ".glb")).triangles("terrain")), "");
  const Triangles textured = Glb(exported(map, ".glb", {{"texture", "true"}})).triangles("terrain");
  ASSERT_EQ(textured.size(), expected.size());
  for (std::size_t i = 0; i < 3 * expected.size(); ++i)
    ASSERT_EQ(textured[i / 3][i % 3].colour, expected[i / 3][i % 3].colour);
}

TEST(Gltf, NodesAreNamedPropsShareMeshesAndMarkersKeepTheirProperties) {
  const Map map = withAwkwardNames(withCell(withCell(blankMap({20, 3}), {1, 1}, {.walls = 1}), {18, 1}, {.walls = 1}));
  const Glb file(exported(map, ".glb", {{"collision", "true"}}));
  std::map<std::string_view, simdjson::dom::element> nodes;
  std::multiset<std::uint64_t> wallMeshes;
  for (const simdjson::dom::element node : file.json()["nodes"]) {
    nodes[node["name"]] = node;
    if (std::string_view(node["name"]).starts_with("wall_")) wallMeshes.insert(std::uint64_t(node["mesh"]));
  }
  EXPECT_TRUE(nodes.contains("terrain_1_0-col") && nodes.contains("skirt_0_0"));
  EXPECT_EQ(wallMeshes.count(*wallMeshes.begin()), 12);
  const simdjson::dom::element marker = nodes.at(kAwkwardName);
  EXPECT_EQ(std::string_view(marker["extras"][kAwkwardName]), kAwkwardName);
  EXPECT_NEAR(double(marker["translation"].at(0)), 10.5 * kCellWidth, 1e-5);
}

TEST(Stl, IsClosedOutwardAndOfPositiveVolume) {
  Map checkerboard = blankMap({18, 18, kLayouts[3]});
  checkerboard.grid = makeGrid(checkerboard.grid.shape(), [](Offset at) {
    return HexCell{.elevation = static_cast<std::int8_t>((at.col + at.row) % 2 == 0 ? -9 : -4)};
  });
  std::vector<Map> maps{blankMap({1, 1}), checkerboard};
  Random random(8);
  while (maps.size() < 10) maps.push_back(randomMap(random, 19));
  while (maps.size() < 20) maps.push_back(withRandomShape(randomMap(random, 19), random));
  for (const Map& map : maps) {
    const std::string bytes = exported(map, ".stl", {{"hex-mm", "10"}});
    const Triangles solid = trianglesOfStl(bytes);
    EXPECT_FALSE(bytes.starts_with("solid"));
    EXPECT_THAT(openEdges(solid), testing::IsEmpty());
    double volume = 0;
    for (const Triangle& t : solid) volume += glm::dot(t[0].position, glm::cross(t[1].position, t[2].position)) / 6;
    // At least its tops, as thick as the base.
    EXPECT_GT(volume, 0.6 * existing(map.grid, CellSet(map.grid.bounds())).size() * 86.6 *
                          std::pow(map.style.solidFactor, 2) * 2);
  }
}

TEST(Export, APictureFrameNeverRoundsTheRowPitch) {
  const auto frameOf = [](Offset size, const std::map<std::string, std::string>& flags) {
    return framePicture({}, {{}, size},
                        optionsFromFlags(hexSizeOptions(OptionAvailability::kEverywhere), flags).value(), {100})
        .value();
  };
  const PictureScaleAndOrigin frame = frameOf({10, 101}, {{"hex-pixels", "100"}});
  EXPECT_NEAR(frame.pixelOf(cellCentre({}, {0, 100})).y - frame.pixelOf(cellCentre({}, {0, 0})).y, 8660.25, 0.01);
  EXPECT_EQ(frame.size, (ImageSize{1050, 8776}));
  EXPECT_EQ(frameOf({1, 1}, {{"hex-mm", "50.8"}, {"dpi", "300"}}).size.width, 600);
}

TEST(Export, WhatCannotFitIsRefusedWithItsSizeAndWhatToDo) {
  const Scratch folder;
  const Map map = blankMap({4096, 4096});
  for (const char* name : {"a.glb", "a.stl", "a.obj"}) {
    EXPECT_THAT(exportTo(map, folder / name).error(),
                testing::AllOf(HasSubstr("triangles, and the limit is 50000000"), HasSubstr("smaller part")));
  }
  EXPECT_THAT(exportTo(map, folder / "a.png", {{"hex-pixels", "50"}}).error(), HasSubstr("use at most 4 pixels a hex"));
  EXPECT_THAT(namesIn(folder.path()), testing::IsEmpty());
}

TEST(Export, ACancelledOrFailedOneLeavesTheOldFiles) {
  for (const FileFormat& format : basicFormats()) {
    if (!format.write) continue;
    const Scratch folder;
    const Path path = writeText(folder / ("map" + std::string(format.extension)), "old");
    ExportRequest what{.map = rollingMap(140, 140), .options = format.writeOptions};
    const auto cancelLate = [](double share) {
      if (share > 0.6) throw std::logic_error("cancelled");
    };
    EXPECT_THROW(saveMap(format, what, path, cancelLate).value(), std::logic_error) << format.name;
    what.disk.sync = [](std::FILE*) { return false; };
    EXPECT_FALSE(saveMap(format, what, path));
    EXPECT_EQ(textOf(path), "old");
    EXPECT_EQ(namesIn(folder.path()).size(), 1);
  }
}

TEST(Export, ATiledMapAndItsTilesAreBothNewOrBothOldWhicheverStepFails) {
  for (int failing = 0; failing < 4; ++failing) {
    const Scratch folder;
    writeText(folder / "a.tmx", "old map");
    writeText(folder / "a-tiles.png", "old tiles");
    int step = 0;
    const InjectableFileCalls disk{
        .sync = [&](std::FILE*) { return step++ != failing; },
        .rename = [&](const Path& from,
                      const Path& to) { return step++ != failing && InjectableFileCalls().rename(from, to); }};
    EXPECT_FALSE(exportTo(blankMap({3, 3}), folder / "a.tmx", {}, disk));
    EXPECT_EQ(textOf(folder / "a.tmx") + textOf(folder / "a-tiles.png").substr(0, 9), "old mapold tiles") << failing;
    EXPECT_EQ(namesIn(folder.path()).size(), 2);
  }
}

TEST(Export, EveryFormatWritesAnyRegionWithAnyOptionsTheSameOnAnyThreadsAndMakesTheFilesItNames) {
  for (const FileFormat& format : basicFormats()) {
    if (!format.write) continue;
    SCOPED_TRACE(format.id);
    int written = 0;
    forRandomCases(8, [&](Random& random) {
      const Map map = written % 2 == 0 ? randomMap(random, 24) : randomGame(random, 24);
      ExportRequest what{map, around(rectOf(existingCell(random, map)), rectOf(cellIn(random, map.grid.bounds()))),
                         randomOptions(format.writeOptions, random)};
      // The largest pictures would only be slow.
      if (what.options.find("hex-pixels") != nullptr)
        what.options = optionsFromFlags(format.writeOptions, {{"hex-pixels", "7"}}).value();
      const auto filesOn = [&](int processors) {
        const Executor executor(processors);
        const Scratch folder;
        const Path path = folder / ("map" + std::string(format.extension));
        saveMap(format, what, path).value();
        std::vector<std::string> files;
        for (const Path& each : filesOf(format, what, path)) files.push_back(readFile(each).value());
        CLAIM(namesIn(folder.path()).size() == files.size());
        if (format.read && format.id != "megamek")
          CLAIM(withWrap(loadMap({format}, path).value().map, false)->grid.shape() ==
                shapeThrough(map.grid.layout(), what.region));
        return files;
      };
      CLAIM(filesOn(0) == filesOn(5));
      ++written;
    });
    EXPECT_EQ(written, 8);
  }
}

TEST(Gltf, PropsAreMergedOnlyForAnEngine) {
  Options options(gltfFormat().writeOptions);
  setById(options, "merge-props", 1);
  EXPECT_FALSE(engineOf(options).mergeProps);
  options.parse("engine", "godot").value();
  EXPECT_TRUE(engineOf(options).mergeProps);
}

}  // namespace
}  // namespace hexmap::test
