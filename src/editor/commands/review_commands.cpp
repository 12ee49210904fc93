#include "editor/commands/review_commands.h"

#include <stdexcept>

#include "editor/commands/edit_commands.h"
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

void beginReview(Editor& editor, std::string title, bool conflicts, std::vector<ListedChange> remarks) {
  CellSet cells;
  for (const ListedChange& remark : remarks) cells |= remark.cells;
  editor.open.review = {std::move(title), conflicts, std::move(remarks), editor.open.document.committed().grid.shape(),
                        std::move(cells)};
  editor.user.settings.view.set(kViewPanelOption, true);
}

void browseForVersion(Editor& editor, std::string title, std::function<void(Editor&, const Path&)> then) {
  browse(editor,
         {.title = std::move(title), .extensions = {std::string(kNativeExtension)}, .onChosen = std::move(then)});
}

/// Another version of `own`, whose file is `ownFile`. Throws if it cannot be read.
Map versionIn(const Path& file, const Map& own, const Path& ownFile, const Progress& progress) {
  const Result<Loaded> loaded = loadMap({nativeFormat()}, file, {}, progress);
  if (!loaded) throw std::runtime_error(loaded.error());
  const Path from = wholePath(file).parent_path().lexically_normal();
  const Map asStored = withFilesAt(loaded->map, [&](const Path& named) { return nameOfFileIn(from, named); });
  return withFilesAsIn(own, ownFile.has_parent_path() ? ownFile.parent_path() : from, asStored, file);
}

void compareWith(Editor& editor, const Path& file) {
  runJob(editor, "Comparing",
         [file, own = editor.open.origin.path,
          map = editor.open.document.committed()](const Progress& progress) -> Continuation {
           const Map earlier = versionIn(file, map, own, partOf(progress, 0, 0.5));
           return [name = file.filename().string(),
                   remarks = differenceBetween(earlier, map, partOf(progress, 0.5, 1)).changes](Editor& done) {
             remarks.empty() ? notify(done, "This map is the same as " + name)
                             : beginReview(done, "Changes since " + name, false, remarks);
           };
         });
}

void mergeWith(const Path& base, Editor& editor, const Path& theirs) {
  runEdit(editor,
          {"Merge",
           [base, theirs, own = editor.open.origin.path](const Map& ours, const Progress& progress) {
             const Map before = versionIn(base, ours, own, partOf(progress, 0, 0.4));
             const MergeResult merged = mergeMaps(
                 before, ours, versionIn(theirs, ours, own, partOf(progress, 0.4, 0.8)), partOf(progress, 0.8, 1));
             const Map map = withConflictsListed(merged);
             const Result<> valid = validate(map);
             return valid ? Result<Map>(map) : std::unexpected(valid.error());
           }},
          [](Editor& done) { notify(done, "Merged. Undo takes it back"); });
}

}  // namespace

void browseToCompare(Editor& editor) { browseForVersion(editor, "Compare with an earlier version", compareWith); }

void browseToMerge(Editor& editor) {
  browseForVersion(editor, "First, the map that you both began with", [](Editor& asked, const Path& base) {
    browseForVersion(asked, "Now the other's map", std::bind_front(mergeWith, base));
  });
}

bool keepReviewCurrent(Editor& editor) {
  OpenMap& open = editor.open;
  const Map& map = open.document.committed();
  const bool reviewed = open.review.has_value();
  if (reviewed && open.review->shape != map.grid.shape()) closeReview(open);
  if (std::exchange(open.reviewedConflicts, map.conflicts).sameAs(map.conflicts)) return false;
  if (open.review && open.review->conflicts) open.review.reset();
  std::vector<ListedChange> listed;
  for (const Conflict& conflict : *map.conflicts) {
    CellSet& cells = listed.emplace_back(conflict.text, conflict.cells).cells;
    for (const TheirValue& theirs : conflict.theirs) cells |= theirs.cells;
  }
  if (!listed.empty()) beginReview(editor, "Conflicts of a merge. Ours was kept", true, std::move(listed));
  return reviewed || open.review;
}

void closeReview(OpenMap& open) {
  open.review.reset();
  open.reviewedConflicts = {};
}

const Review* shownReview(const OpenMap& open) {
  return open.review && !playersWatch(open) && open.review->shape == open.document.map().grid.shape() ? &*open.review
                                                                                                      : nullptr;
}

void showRemark(Editor& editor, int index) {
  constexpr double kCloseUp = 30;
  Review& review = *editor.open.review;
  const auto count = static_cast<int>(review.remarks.size());
  review.current = (index + count) % count;
  review.currentCells = review.remarks[review.current].cells;
  if (review.currentCells->empty()) return;
  const CellRect bounds = review.currentCells->bounds();
  lookAt(editor, cellCentre(review.shape.layout, bounds.middle()));
  editor.user.camera.distance = std::max(kCloseUp, 2 * kCellWidth * std::max(bounds.width(), bounds.height()));
}

const Conflict* currentConflict(const OpenMap& open) {
  const Review* review = shownReview(open);
  const Shared<Conflicts>& conflicts = open.document.committed().conflicts;
  const bool chosen = review != nullptr && review->conflicts && review->current >= 0;
  return chosen && conflicts.sameAs(open.reviewedConflicts) ? &(*conflicts)[review->current] : nullptr;
}

void settleConflict(Editor& editor, bool takingTheirs) {
  const int current = editor.open.review->current;
  const Map& map = editor.open.document.committed();
  const Result<Map> settled = takingTheirs ? takeTheirs(map, current) : keepOurs(map, current);
  if (!settled) {
    notify(editor, settled.error());
    return;
  }
  editor.open.document.apply(takingTheirs ? "Take theirs" : "Keep ours", *settled);
  keepReviewCurrent(editor);
  editor.open.review ? showRemark(editor, current) : notify(editor, "That was the last conflict. Save the map");
}

}  // namespace hexmap
