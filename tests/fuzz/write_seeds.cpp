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
  writeText(folder / "asc/sample", "ncols 3\nnrows 2\nxllcorner 0\nNODATA_value -9\n1 2.5 -9\n4 5e1 6\n");
  writeText(folder / "raw/sample", "abcdefgh");
  writeText(folder / "tif/sample", textOf(dataPath("cases/other-height-formats/16-bit.tif")));
  writeText(folder / "tmx/foreign",
            R"(<map orientation="hexagonal" infinite="1" tilewidth="8" tileheight="8" hexsidelength="4" staggeraxis="x">
<tileset firstgid="1"><tile id="0" type="a"><properties><property name="water" type="int" value="2"/></properties></tile></tileset>
<layer name="a"><data encoding="csv"><chunk x="-2" y="0" width="2" height="1">1,2</chunk></data></layer>
<group><layer name="water"><data encoding="base64"><chunk x="0" y="0" width="1" height="1">AQAAAA==</chunk></data></layer>
<objectgroup><object x="1" y="2"><properties><property name="icon" value="inn"/></properties><text>a</text></object></objectgroup></group></map>)");
  writeText(folder / "tmj/sample", textOf(dataPath("cases/imports/tmx-json/map.tmj")));
  writeText(folder / "tmj/infinite",
            R"({"type": "map", "orientation": "hexagonal", "infinite": true, "tilewidth": 8, "tileheight": 8,
"tilesets": [{"firstgid": 1, "tiles": {"0": {"type": "a"}}, "tileproperties": {"0": {"river": 2}}}],
"layers": [{"type": "tilelayer", "chunks": [{"x": -2, "y": 0, "width": 2, "height": 1, "data": [1, 2]}]},
{"type": "group", "offsetx": 8, "layers": [{"type": "tilelayer", "name": "river", "chunks": [{"width": 1, "height": 1, "data": "AQAAoA=="}]},
{"type": "objectgroup", "objects": [{"polygon": [{"x": 1, "y": 2}], "properties": [{"name": "a", "value": {"b": [1]}}]}]}]}]})");
  Random random(1);
  writeText(folder / "tmx/own", exported(withAwkwardNames(hexmap::blankMap({2, 2})), ".tmx"));
  for (int i = 0; i <= 5; ++i) {
    CatlikeFile file(i);
    if (i >= 2) file.addUnit(1, 1, 30);
    writeText(folder / "map" / std::to_string(i), file.bytes());
    writeText(folder / "hexmap" / std::to_string(i), bytesOf((i % 2 == 0 ? randomMap : randomGame)(random, 3)));
  }
} catch (...) {
  return 1;
}
