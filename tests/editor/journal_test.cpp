#include "editor/storage/journal.h"

#include <gmock/gmock.h>

#include "edit/field_edit.h"
#include "map/cell_set.h"
#include "map/grid_edit.h"
#include "map/map.h"
#include "support/maps.h"
#include "support/property.h"
#include "support/system.h"

namespace hexmap::test {
namespace {

TEST(Journal, CutShortOrDamagedAnywhereItGivesTheLastWholeEntryBeforeThat) {
  forRandomCases(10, [](Random& random) {
    const Scratch folder;
    std::string bytes;
    std::map<std::size_t, Map> byLength;
    std::optional<Map> before;
    for (int entry = 0; entry < 6; ++entry) {
      Map map = before && entry % 3 != 0 ? withCell(*before, cellIn(random, before->grid.bounds()), {1, -128, 255})
                                         : randomGame(random, 40);
      map.grid = joinRoads(map.grid, CellSet(map.grid.bounds()));
      if (entry == 4) map = paintField(addField(map, {.kind = FieldKind::kNumber}).value(), 0, CellSet(rectOf({})), 0);
      if (entry == 5) map = deleteField(map, 0);
      if (entry == 2) map.markers = Markers{{{}, "new"}};
      map = withUids(map);
      writeJournalEntry(std::exchange(before, map), map, std::to_string(entry),
                        [&](std::string_view more) { bytes += more; });
      byLength[bytes.size()] = map;
    }
    CLAIM(readJournal(writeText(folder / "j", bytes)).value() == *before);
    CLAIM(readJournalNote(folder / "j").value() == "5");
    for (int i = 0; i < 20; ++i) {
      const std::size_t length = between(random, 0, static_cast<int>(bytes.size()) - 1);
      const Result<Map> read = readJournal(writeText(
          folder / "j", bytes.substr(0, length) + std::string(i % 2 * 5000, static_cast<char>(~bytes[length]))));
      const auto later = byLength.upper_bound(length);
      CLAIM(read.has_value() == (later != byLength.begin()));
      if (read) CLAIM(*read == std::prev(later)->second);
    }
  });
}

}  // namespace
}  // namespace hexmap::test
