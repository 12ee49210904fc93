#include <gmock/gmock.h>
#include <hexmap/hexmap.h>

#include "base/bytes.h"
#include "format/hexmap_format.h"
#include "map/builtin.h"
#include "map/landscape.h"
#include "map/layers.h"
#include "map/validate.h"
#include "mesh/lod/tile.h"
#include "mesh/mesh.h"
#include "support/property.h"

namespace hexmap::test {
namespace {

using testing::HasSubstr;
using Handle = std::unique_ptr<hexmap_map, decltype(&hexmap_free)>;

Handle handleOf(const Map& map) {
  const std::string bytes = bytesOf(map);
  hexmap_map* handle = nullptr;
  CLAIM(hexmap_load(bytes.data(), bytes.size(), &handle) == HEXMAP_OK);
  return {handle, hexmap_free};
}

std::string savedBy(const Handle& handle) {
  const char* bytes = nullptr;
  std::size_t size = 0;
  CLAIM(hexmap_save(handle.get(), &bytes, &size) == HEXMAP_OK);
  return {bytes, size};
}

Map mapBehind(const Handle& handle) { return readHexmap(savedBy(handle)).value(); }

/// Every byte of a chunk's meshes and props.
std::string builtBy(const Handle& handle, const hexmap_rect& rect) {
  hexmap_chunk chunk{};
  CLAIM(hexmap_build(handle.get(), &rect, &chunk) == HEXMAP_OK);
  std::string bytes;
  for (const hexmap_mesh& mesh : {chunk.terrain, chunk.skirt, chunk.water, chunk.roads, chunk.works}) {
    for (const std::size_t index : std::span(mesh.indices, mesh.index_count)) {
      bytes.append(reinterpret_cast<const char*>(mesh.positions + (3 * index)), 12);
      bytes.append(reinterpret_cast<const char*>(mesh.colors + (4 * index)), 4);
    }
  }
  for (const hexmap_prop& prop : std::span(chunk.props, chunk.prop_count)) appendBytes(bytes, prop);
  return bytes;
}

std::vector<hexmap_rect> changesOf(const Handle& handle, int side) {
  const hexmap_rect* rects = nullptr;
  std::size_t count = 0;
  CLAIM(hexmap_take_changes(handle.get(), side, &rects, &count) == HEXMAP_OK);
  return {rects, rects + count};
}

TEST(Library, ItsMeshesAreTheEditorsBitForBit) {
  forRandomCases(12, [](Random& random) {
    const Map map = randomGame(random, 36);
    const Handle handle = handleOf(map);
    for (const hexmap_rect& rect : changesOf(handle, kChunkSide)) {
      const LodTileMesh tile = buildTile(map, {LodTile::kTerraced, chunkOf({rect.col, rect.row})});
      hexmap_chunk chunk{};
      CLAIM(hexmap_build(handle.get(), &rect, &chunk) == HEXMAP_OK);
      const auto claimSame = [&](const hexmap_mesh& plain, const Mesh& mesh, std::span<const VertexIndex> indices,
                                 bool coloured) {
        CLAIM(plain.index_count == indices.size());
        for (std::size_t i = 0; i < indices.size(); ++i) {
          const Vertex& vertex = mesh.vertices[indices[i]];
          const float* position = plain.positions + (3 * plain.indices[i]);
          const std::uint8_t* colour = plain.colors + (4 * plain.indices[i]);
          CLAIM(glm::vec3(position[0], position[1], position[2]) ==
                glm::vec3(placed(mesh, vertex, baseLevel(map)) * (meshScale(map) * map.style.radius)));
          CLAIM(!coloured || colourOf(vertex.colour) == Colour{colour[0], colour[1], colour[2]});
        }
      };
      const std::span solid = tile.mesh.indices;
      claimSame(chunk.terrain, tile.mesh, solid.first(tile.groundIndices), true);
      claimSame(chunk.skirt, tile.mesh, solid.subspan(tile.groundIndices), true);
      claimSame(chunk.water, tile.scenery.water, tile.scenery.water.indices, false);
      claimSame(chunk.roads, tile.scenery.roads, tile.scenery.roads.indices, true);
      CLAIM(chunk.prop_count ==
            tile.scenery.props.size() + placedModels(map, cellsOf(tile.tile, map.grid.shape())).size());
    }
  });
}

TEST(Library, RebuildingOnlyTheChangedChunksGivesTheWholeMap) {
  forRandomCases(25, [](Random& random) {
    const Map map = randomGame(random, 20);
    const Handle handle = handleOf(map);
    const int side = between(random, 1, 9);
    std::map<Offset, std::string> kept;
    for (int edit = 0; edit < 5; ++edit) {
      const Offset at = existingCell(random, mapBehind(handle));
      const hexmap_cell cell{at.col, at.row};
      const hexmap_rect one{at.col, at.row, 1, 1};
      const CellLayer& layer = kLayers[between(random, 1, 9)];
      const int value = between(random, layer.min, layer.max);
      CLAIM((edit % 2 == 0 ? hexmap_raise(handle.get(), &cell, 1, between(random, -9, 9))
                           : hexmap_write(handle.get(), std::string(layer.name).c_str(), &one, &value)) == HEXMAP_OK);
      for (const hexmap_rect& rect : changesOf(handle, side)) kept[{rect.col, rect.row}] = builtBy(handle, rect);
    }
    const Handle fresh = handleOf(mapBehind(handle));
    for (const hexmap_rect& rect : changesOf(fresh, side)) CLAIM(kept[{rect.col, rect.row}] == builtBy(fresh, rect));
    CLAIM(changesOf(handle, side).empty());
  });
}

TEST(Library, EditsCellsFieldsAndMarkers) {
  hexmap_map* map = nullptr;
  ASSERT_EQ(hexmap_create("--size 8x6\t--theme=desert --wrap", &map), HEXMAP_OK);
  const Handle handle(map, hexmap_free);
  int value = 0;
  const hexmap_rect one{2, 3, 1, 1};
  ASSERT_EQ(hexmap_add_field(map, "realm", 1), HEXMAP_OK);
  ASSERT_EQ(hexmap_add_region(map, "realm", "Arn", 0xaa3333, &value), HEXMAP_OK);
  ASSERT_EQ(hexmap_write(map, "realm", &one, &value), HEXMAP_OK);
  ASSERT_EQ(hexmap_add_terrain(map, "lava", 0xff0000, &value), HEXMAP_OK);
  ASSERT_EQ(hexmap_write(map, "terrain", &one, &value), HEXMAP_OK);
  const hexmap_marker keep{{1, 1}, 1, "Kéép", nullptr, "A note", R"({"gold": 3})"};
  ASSERT_EQ(hexmap_set_marker(map, 0, &keep), HEXMAP_OK);
  const std::array<hexmap_cell, 3> road{{{6, 0}, {7, 0}, {0, 0}}};
  ASSERT_EQ(hexmap_add_road(map, road.data(), road.size()), HEXMAP_OK);

  const Map saved = mapBehind(handle);
  EXPECT_EQ(saved.look.theme, "desert");
  EXPECT_EQ(valueText(saved.fields->at(0), saved.fields->at(0).at({2, 3})), "realm: Arn");
  EXPECT_EQ(saved.palette->at(saved.grid.at({2, 3}).terrain).name, "lava");
  const char* uid = nullptr;
  ASSERT_EQ(hexmap_get_marker_uid(map, 0, &uid), HEXMAP_OK);
  EXPECT_EQ(saved.markers->at(0),
            (Marker{{1, 1}, "Kéép", {{{"gold", "3"}}}, {.note = "A note", .secret = true}, {uid}}));
  int32_t index = -1;
  EXPECT_EQ(hexmap_find_marker(map, "no such uid", &index), HEXMAP_NONE);
  EXPECT_EQ(hexmap_find_marker(map, saved.markers->at(0).uid.text.c_str(), &index), HEXMAP_OK);
  EXPECT_EQ(index, 0);
  EXPECT_EQ(saved.grid.at({7, 0}).roads, edgeBit(1) | edgeBit(4));

  const hexmap_rect middle{7, 0, 1, 1};
  value = 0;
  ASSERT_EQ(hexmap_write(map, "roads", &middle, &value), HEXMAP_OK);
  EXPECT_EQ(mapBehind(handle).grid.extent().layers().roads, 0);
}

TEST(Library, AnswersQuestionsInTheMapsUnits) {
  Map blank = withCell(blankMap({9, 7}), {4, 2}, {.elevation = 4, .water = 2});
  blank.style.radius = 10;
  blank.style.elevationStep = 3;
  const Handle handle = handleOf(blank);
  hexmap_map* map = handle.get();
  std::array<double, 3> top{};
  ASSERT_EQ(hexmap_position(map, 4, 2, top.data()), HEXMAP_OK);
  EXPECT_NEAR(top[0], 40 * kCellWidth, 1e-9);
  double height = 0;
  ASSERT_EQ(hexmap_height_at(map, top[0], top[2], &height), HEXMAP_OK);
  EXPECT_NEAR(height, 12, 1e-6);
  EXPECT_EQ(hexmap_height_at(map, -100, 0, &height), HEXMAP_NONE);

  hexmap_cell cell{};
  std::array<double, 3> hit{};
  ASSERT_EQ(
      hexmap_pick(map, std::array{top[0], 99.0, top[2]}.data(), std::array{0.0, -5.0, 0.0}.data(), &cell, hit.data()),
      HEXMAP_OK);
  EXPECT_EQ(std::pair(cell.col, cell.row), std::pair(4, 2));
  EXPECT_NEAR(hit[1], top[1], 1e-5);

  const hexmap_cell west{2, 2};
  const hexmap_cell east{6, 2};
  const hexmap_cell* cells = nullptr;
  std::size_t count = 0;
  double cost = 0;
  ASSERT_EQ(hexmap_route(map, &west, &east, &cells, &count, &cost), HEXMAP_OK);
  EXPECT_EQ(std::pair(count, cost), std::pair(std::size_t{6}, 5.0));
  EXPECT_EQ(hexmap_route(map, &west, &cell, &cells, &count, &cost), HEXMAP_NONE);
  EXPECT_EQ(hexmap_sees(map, &west, &east), HEXMAP_NONE);
  ASSERT_EQ(hexmap_range(map, &west, 1, &cells, &count), HEXMAP_OK);
  EXPECT_EQ(count, 7);
  EXPECT_EQ(hexmap_neighbor(map, 0, 0, 4, &cell), HEXMAP_NONE);
}

TEST(Library, SaysWhatIsWrong) {
  hexmap_map* map = nullptr;
  EXPECT_EQ(hexmap_load("{", 1, &map), HEXMAP_BAD_FILE);
  EXPECT_THAT(hexmap_error(), HasSubstr("cut short"));
  EXPECT_EQ(hexmap_create("--size 9000x1", &map), HEXMAP_REFUSED);
  EXPECT_THAT(hexmap_error(), HasSubstr("4096"));
  EXPECT_EQ(hexmap_generate("--size 9x9 --hills 3", &map), HEXMAP_BAD_ARGUMENT);
  EXPECT_THAT(hexmap_error(), HasSubstr("--hills"));
  EXPECT_EQ(hexmap_smooth(nullptr, nullptr, 0), HEXMAP_BAD_ARGUMENT);
  EXPECT_EQ(map, nullptr);
}

TEST(Library, AnyArgumentsLeaveAValidMapAndAFailureChangesNothing) {
  forRandomCases(60, [](Random& random) {
    const Handle handle = handleOf(randomGame(random, 10));
    hexmap_map* map = handle.get();
    const auto any = [&](const auto& list) { return list[between(random, 0, static_cast<int>(list.size()) - 1)]; };
    const auto whole = [&] {
      return between(random, 0, 5) > 0 ? between(random, 0, 5) : any(std::array{-1, 256, 5000, INT_MAX, INT_MIN});
    };
    const auto real = [&] {
      return between(random, 0, 3) > 0 ? within(random, -9, 9)
                                       : any(std::array{0.0, 1e-320, 1e6, 1e300, -HUGE_VAL, std::nan("")});
    };
    const auto text = [&] {
      return any(std::array<const char*, 11>{nullptr, "", "terrain", "roads", "absent", "river", "ore", "\xff", "{}",
                                             R"({"a":1,"a":2})", R"({}}],"x":[{"y":{})"});
    };
    for (int call = 0; call < 60; ++call) {
      const std::array<hexmap_cell, 2> two{{{whole(), whole()}, {whole(), whole()}}};
      const hexmap_rect rect{whole(), whole(), whole(), whole()};
      const hexmap_marker marker{two[0], whole(), text(), text(), text(), text()};
      std::array<double, 3> point{real(), real(), real()};
      const std::array<double, 3> way{real(), real(), real()};
      std::vector values(400, whole());
      hexmap_chunk chunk{};
      hexmap_cell cell{};
      const hexmap_cell* cells = nullptr;
      std::size_t count = 0;
      const std::vector<std::function<hexmap_status()>> calls{
          [&] { return hexmap_write(map, text(), &rect, values.data()); },
          [&] { return hexmap_read(map, text(), &rect, values.data()); },
          [&] { return hexmap_add_field(map, text(), whole()); },
          [&] { return hexmap_add_region(map, text(), text(), whole(), values.data()); },
          [&] { return hexmap_set_marker(map, whole(), &marker); },
          [&] { return hexmap_remove_marker(map, whole()); },
          [&] { return hexmap_raise(map, two.data(), 2, whole()); },
          [&] { return hexmap_smooth(map, nullptr, 0); },
          [&] { return hexmap_set_sea_level(map, whole()); },
          [&] { return hexmap_add_road(map, two.data(), between(random, 0, 2)); },
          [&] { return std::max(rect.width, rect.height) == 256 ? HEXMAP_OK : hexmap_resize(map, &rect); },
          [&] { return hexmap_build(map, &rect, &chunk); },
          [&] { return hexmap_pick(map, point.data(), way.data(), &cell, point.data()); },
          [&] { return hexmap_cell_at(map, real(), real(), &cell); },
          [&] { return hexmap_height_at(map, real(), real(), point.data()); },
          [&] { return hexmap_neighbor(map, whole(), whole(), whole(), &cell); },
          [&] { return hexmap_route(map, two.data(), &two[1], &cells, &count, point.data()); },
          [&] { return hexmap_range(map, two.data(), real(), &cells, &count); },
          [&] { return hexmap_sight(map, two.data(), whole() % 256, &cells, &count); }};
      const std::string before = savedBy(handle);
      const hexmap_status status = any(calls)();
      CLAIM(status != HEXMAP_FAULT && (status == HEXMAP_OK || savedBy(handle) == before));
      CLAIM(validate(mapBehind(handle)).has_value());
    }
  });
}

}  // namespace
}  // namespace hexmap::test
