#include <span>

#include "map/builtin.h"
#include "support/art.h"
#include "support/exported.h"
#include "support/foreign.h"
#include "support/maps.h"
#include "support/system.h"

/// Writes valid files for the fuzzers to start from, into a folder for each under the one that is named.
int main(int argc, char** argv) try {
  using namespace hexmap::test;
  const hexmap::Path folder = std::span(argv, argc).back();
  writeText(folder / "board/sample", kSampleBoard);
  const std::string files = "\f" + SquareGltf().text() + "\f" + squareBuffer() + "\f" + halvesPng();
  writeText(
      folder / "hextheme/files",
      themeText(
          R"(, "base": "desert", "models": {"a": {"file": "m.gltf", "scale": 0.5}}, "slots": {"plants": ["a"], "wall": "a", "structure": "a"},
"materials": {"grass": {"texture": "halves.png", "size": 2, "slots": {"farms": ["a"]}}}, "colors": {"water": "#2a6fb0"})") +
          files);
  writeText(
      folder / "hextheme/solids",
      themeText(
          R"(, "paints": {"p": "#102030"}, "models": {"a": {"stretch": true, "solids": [{"box": [1, 2, 1], "taper": [1, 0], "color": "p", "around": 2},
{"lathe": [[1, 0], [0, 1]], "sides": 5, "rough": 0.1, "color": ["p"], "top": "p", "row": [2, 1, 0, 0], "detail": [0, 1]}, {"use": "fir", "lean": 9}]}}, "slots": {"farms": "a", "bridge": "a"}, "hour": 3)"));
  writeText(folder / "zip/sample", exported(hexmap::blankMap({2, 2}), ".zip"));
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
