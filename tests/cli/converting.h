#pragma once

#include <gmock/gmock.h>

#include "editor/storage/examples.h"
#include "generate/world.h"
#include "map/builtin.h"
#include "map/map.h"
#include "support/exported.h"
#include "support/maps.h"
#include "support/system.h"

namespace hexmap::test {

/// Runs `hexmap convert` in a folder of its own.
class Exported : public testing::Test {
 protected:
  Path convert(const Path& in, const std::string& name, std::vector<std::string> options = {}, int status = 0) {
    options.insert(options.begin(), {"convert", in, folder / name, "--force"});
    last = runHexmap(options);
    EXPECT_EQ(last.status, status) << last.err;
    return folder / name;
  }

  Path convert(const Map& map, const std::string& name, const std::vector<std::string>& options = {}, int status = 0) {
    return convert(writeText(folder / "in.hexmap", bytesOf(map)), name, options, status);
  }

  static std::vector<Map> variedMaps() {
    Random random(9);
    return {withAwkwardNames(mapOf(allExamples().front())), blankMap({1, 1}),
            generateWorld({{30, 24, kLayouts[3]}}).value().map, withAwkwardNames(randomMap(random, 20))};
  }

  /// With games of any shape too.
  static std::vector<Map> variedGames() {
    Random random(4);
    std::vector<Map> maps = variedMaps();
    for (int i = 0; i < 3; ++i) maps.push_back(randomGame(random, 16));
    return maps;
  }

  /// Returns the numbers of errors and warnings from Khronos's glTF validator, or why it could not run.
  static std::string validatorsVerdictOn(const Path& glb) {
    const Outcome outcome =
        run({"NODE_PATH=" HEXMAP_NODE_MODULES, "node", HEXMAP_SOURCE "/tests/cli/validate_gltf.js", glb});
    return outcome.status == 0 ? outcome.out : outcome.out + outcome.err;
  }

  Scratch folder;
  Outcome last;
};

/// The suite for tests that hand an export to a large outside program. `./dev interop` runs them.
using ExportedInterop = Exported;

}  // namespace hexmap::test
