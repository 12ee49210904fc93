#include <sstream>

#include <gmock/gmock.h>

#include "cli/converting.h"
#include "format/json_text.h"
#include "generate/worlds.h"

namespace hexmap::test {
namespace {

namespace {

using testing::HasSubstr;

class Generate : public Exported {
 protected:
  /// `flags` are divided by spaces.
  std::string generate(const std::string& flags, int status = 0) {
    std::vector<std::string> words{"generate", folder / "out.hexmap", "--force"};
    std::istringstream stream(flags);
    words.insert(words.end(), std::istream_iterator<std::string>(stream), {});
    last = runHexmap(words);
    EXPECT_EQ(last.status, status) << flags << ": " << last.err;
    return textOf(folder / "out.hexmap");
  }
};

TEST_F(Generate, TheFlagsInAWorldMakeItAgain) {
  for (const char* flags :
       {"--size 40x30", "--shape hexagon --radius 14 --symmetry 3-fold --players 3 --preset skirmish",
        "--size 48x30 --wrap --continents 2 --regions 6 --sites 4 --theme winter --orientation flat --land 0.31 --seed "
        "9"}) {
    const std::string first = generate(flags);
    const Map map = mapFromFile(folder / "out.hexmap");
    EXPECT_TRUE(generate(textOfJson(*propertyJson(map.data->properties, "generator")).value()) == first) << flags;
  }
}

TEST_F(Generate, BadOptionsGetTheirRange) {
  for (const auto& [flags, range] : {std::pair{"--players 9", "2 to 8"},
                                     {"--continents 0", "1 to 8"},
                                     {"--lakes 2", "0 to 1"},
                                     {"--regions 5000", "1 to 1000"},
                                     {"--preset moon", "inland-sea"}}) {
    EXPECT_EQ(generate(std::string("--size 20x20 ") + flags, 2), "");
    EXPECT_THAT(last.err, HasSubstr(range));
  }
}

TEST_F(Generate, SaysWhatCouldNotBeHad) {
  generate("--size 3x3 --players 8");
  EXPECT_THAT(last.err, HasSubstr("no room for 8 starts"));
}

TEST_F(Generate, RunsStagesOnAMap) {
  const Map hills = rollingMap(40, 30);
  generate("--stages climate,regions --regions 4 --from " + writeText(folder / "in.hexmap", bytesOf(hills)).string());
  EXPECT_EQ(
      mapFromFile(folder / "out.hexmap"),
      withUids(runStages(hills, {.regions = 4}, {GeneratorStage::kClimate, GeneratorStage::kRegions}).value().map));
}

}  // namespace

}  // namespace
}  // namespace hexmap::test
