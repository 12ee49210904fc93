#include <gmock/gmock.h>

#include "art/zip.h"
#include "exchange/formats.h"
#include "support/maps.h"
#include "support/system.h"

namespace hexmap::test {
namespace {

Path gitCase(const std::string& name) { return dataPath("cases/imports/git-files/" + name); }

TEST(LfsPointer, EveryKindOfFileThatCanBeOpenedIsCalledOne) {
  const Scratch folder;
  for (const std::string& extension : readableExtensions(basicFormats())) {
    const Path file = writeText(folder / ("a" + extension), textOf(gitCase("pointer.hexmap")));
    EXPECT_THAT(loadMap(basicFormats(), file).error(), testing::HasSubstr("Git LFS pointer")) << extension;
  }
}

TEST(LfsPointer, SoIsAModelOrAThemeAlsoInsideAnArchive) {
  const auto namesPointer = testing::Contains(testing::HasSubstr("Git LFS pointer"));
  EXPECT_THAT(loadMap(basicFormats(), gitCase("model.hexmap")).value().warnings, namesPointer);

  const Scratch folder;
  std::vector<ZipEntry> entries;
  for (const char* name : {"model.hexmap", "model.hextheme", "pointer.glb"})
    entries.push_back({name, [name](const ByteSink& sink) { sink(textOf(gitCase(name))); }});
  writeText(folder / "a.zip", zipped(entries));
  EXPECT_THAT(loadMap(basicFormats(), folder / "a.zip").value().warnings, namesPointer);

  writeText(folder / "model.hextheme", textOf(gitCase("pointer.glb")));
  const Path map = writeText(folder / "model.hexmap", textOf(gitCase("model.hexmap")));
  EXPECT_THAT(loadMap(basicFormats(), map).value().warnings, namesPointer);
}

}  // namespace
}  // namespace hexmap::test
