#include <span>

#include "support/foreign.h"
#include "support/maps.h"
#include "support/system.h"

/// Writes valid files for the fuzzers to start from, into a folder for each under the one that is named.
int main(int argc, char** argv) try {
  using namespace hexmap::test;
  const hexmap::Path folder = std::span(argv, argc).back();
  writeText(folder / "board/sample", kSampleBoard);
  Random random(1);
  for (int i = 0; i <= 5; ++i) {
    CatlikeFile file(i);
    if (i >= 2) file.addUnit(1, 1, 30);
    writeText(folder / "map" / std::to_string(i), file.bytes());
    writeText(folder / "hexmap" / std::to_string(i), bytesOf((i % 2 == 0 ? randomMap : randomGame)(random, 3)));
  }
} catch (...) {
  return 1;
}
