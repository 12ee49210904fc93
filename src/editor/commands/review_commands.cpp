#include "editor/commands/review_commands.h"

#include <stdexcept>

#include "editor/commands/view_commands.h"
#include "editor/dialogs/file_browser.h"
#include "editor/storage/settings.h"
#include "exchange/native.h"
#include "format/hexmap_format.h"
#include "map/validate.h"
#include "platform/folders.h"
#include "team/diff.h"
#include "team/merge.h"
#include "team/take_theirs.h"

namespace hexmap {
namespace {

void beginReview(Tab& tab, std::string title, bool conflicts, std::vector<MapDiffEntry> changes) {
  CellSet cells;
  for (const MapDiffEntry& remark : changes) cells |= remark.cells;
  tab.open.review = {std::move(title), conflicts, std::move(changes), tab.open.document.committed().grid.shape(),
                     std::move(cells)};
  tab.editor.settings.view.set(kViewPanelOption, true);
}

void browseForVersion(Tab& tab, std::string title, std::function<void(Tab&, const Path&)> then) {
  browse(tab, {.title = std::move(title), .extensions = {std::string(kNativeExtension)}, .onChosen = std::move(then)});
}

/// Reads another version of the map `own`, whose file is `ownFile`. It throws if the version cannot be read.
Map versionIn(const Path& file, const Map& own, const Path& ownFile, const Progress& progress) {
  const Result<LoadedMap> loaded = loadMap({nativeFormat()}, file, {}, progress);
  if (!loaded) throw std::runtime_error(loaded.error());
  const Path from = wholePath(file).parent_path().lexically_normal();
  const Map asStored = withFilesAt(loaded->map, [&](const Path& named) { return nameOfFileIn(from, named); });
  return withFilesAsIn(own, ownFile.has_parent_path() ? ownFile.parent_path() : from, asStored, file);
}

void compareWith(Tab& tab, const Path& file) {
  runJob(tab, "Comparing",
         [file, own = tab.open.file.origin.path,
          map = tab.open.document.committed()](const Progress& progress) -> TabCallback {
           const Map earlier = versionIn(file, map, own, partOf(progress, 0, 0.5));
           return [name = file.filename().string(),
                   changes = differenceBetween(earlier, map, partOf(progress, 0.5, 1)).changes](Tab& done) {
             changes.empty() ? notify(done, "This map is the same as " + name)
                             : beginReview(done, "Changes since " + name, false, changes);
           };
         });
}

void mergeWith(const Path& base, Tab& tab, const Path& theirs) {
  runEdit(tab,
          {"Merge",
           [base, theirs, own = tab.open.file.origin.path](const Map& ours, const Progress& progress) {
             const Map before = versionIn(base, ours, own, partOf(progress, 0, 0.4));
             const MergeResult merged = mergeMaps(
                 before, ours, versionIn(theirs, ours, own, partOf(progress, 0.4, 0.8)), partOf(progress, 0.8, 1));
             const Map map = withConflictsListed(merged);
             const Result<> valid = validate(map);
             return valid ? Result<Map>(map) : std::unexpected(valid.error());
           }},
          [](Tab& done) { notify(done, "Merged. Undo takes it back"); });
}

}  // namespace

void browseToCompare(Tab& tab) { browseForVersion(tab, "Compare with an earlier version", compareWith); }

void browseToMerge(Tab& tab) {
  browseForVersion(tab, "First, the map that you both began with", [](Tab& asked, const Path& base) {
    browseForVersion(asked, "Now the other's map", std::bind_front(mergeWith, base));
  });
}

bool keepReviewCurrent(Tab& tab) {
  OpenMap& open = tab.open;
  const Map& map = open.document.committed();
  const bool reviewed = open.review.has_value();
  if (reviewed && open.review->shape != map.grid.shape()) closeReview(open);
  if (std::exchange(open.reviewedConflicts, map.conflicts).sameAs(map.conflicts)) return false;
  if (open.review && open.review->conflicts) open.review.reset();
  std::vector<MapDiffEntry> listed;
  for (const MergeConflict& conflict : *map.conflicts) {
    CellSet& cells = listed.emplace_back(conflict.text, conflict.cells).cells;
    for (const TheirConflictValue& theirs : conflict.theirs) cells |= theirs.cells;
  }
  if (!listed.empty()) beginReview(tab, "Conflicts of a merge. Ours was kept", true, std::move(listed));
  return reviewed || open.review;
}

void closeReview(OpenMap& open) {
  open.review.reset();
  open.reviewedConflicts = {};
}

const ChangeListReview* shownReview(const OpenMap& open) {
  return open.review && !playersWatch(open) && open.review->shape == open.document.map().grid.shape() ? &*open.review
                                                                                                      : nullptr;
}

void showChange(Tab& tab, int index) {
  constexpr double kCloseUp = 30;
  ChangeListReview& review = *tab.open.review;
  const auto count = static_cast<int>(review.changes.size());
  review.current = (index + count) % count;
  review.currentCells = review.changes[review.current].cells;
  if (review.currentCells->empty()) return;
  const CellRect bounds = review.currentCells->bounds();
  lookAt(tab, cellCentre(review.shape.layout, bounds.middle()));
  tab.camera.distance = std::max(kCloseUp, 2 * kCellWidth * std::max(bounds.width(), bounds.height()));
}

const MergeConflict* currentConflict(const OpenMap& open) {
  const ChangeListReview* review = shownReview(open);
  const Shared<MergeConflicts>& conflicts = open.document.committed().conflicts;
  const bool chosen = review != nullptr && review->conflicts && review->current >= 0;
  return chosen && conflicts.sameAs(open.reviewedConflicts) ? &(*conflicts)[review->current] : nullptr;
}

void settleConflict(Tab& tab, bool takingTheirs) {
  const int current = tab.open.review->current;
  const Map& map = tab.open.document.committed();
  const Result<Map> settled = takingTheirs ? takeTheirs(map, current) : keepOurs(map, current);
  if (!settled) {
    notify(tab, settled.error());
    return;
  }
  tab.open.document.apply(takingTheirs ? "Take theirs" : "Keep ours", *settled);
  keepReviewCurrent(tab);
  tab.open.review ? showChange(tab, current) : notify(tab, "That was the last conflict. Save the map");
}

}  // namespace hexmap
