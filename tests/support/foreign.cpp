#include "support/foreign.h"

#include <array>

#include "base/bytes.h"

namespace hexmap::test {

CatlikeFile::CatlikeFile(int fileVersion, int columns, int rows)
    : version(fileVersion),
      width(version == 0 ? 20 : columns),
      height(version == 0 ? 15 : rows),
      cellBytes(version >= 3 ? 12 : 11),
      cells(width * height * cellBytes) {
  for (int i = 0; i < width * height && version >= 4; ++i) cells[(i * cellBytes) + 1] = 127;
}

unsigned char& CatlikeFile::byte(int x, int z, int field) { return cells.at((((z * width) + x) * cellBytes) + field); }

void CatlikeFile::addUnit(int axialX, int z, float heading) {
  ++unitCount;
  appendBytes(units, std::array{axialX, z});
  appendBytes(units, heading);
}

std::string CatlikeFile::bytes() const {
  std::string file;
  appendBytes(file, version);
  if (version >= 1) appendBytes(file, std::array{width, height});
  if (version >= 5) appendBytes(file, wraps);
  file.append(cells.begin(), cells.end());
  if (version >= 2) appendBytes(file, unitCount);
  return file + units;
}

}  // namespace hexmap::test
