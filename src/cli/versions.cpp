#include "cli/versions.h"

#include "base/text.h"
#include "cli/json_report.h"
#include "cli/progress_line.h"
#include "exchange/formats.h"
#include "exchange/native.h"
#include "format/hexmap_format.h"
#include "map/validate.h"
#include "platform/folders.h"
#include "platform/lfs_pointer.h"
#include "team/diff.h"
#include "team/items.h"
#include "team/merge.h"

namespace hexmap {
namespace {

/// Reads a file as a `.hexmap`, whatever its name, since git gives its merge drivers files without an extension.
Result<Map> readVersion(const Path& path) {
  Result<std::string> text = readFile(path, UINTMAX_MAX, kMaxHexmapBytes);
  const Result<HexmapFile> file =
      text ? readHexmapFile(std::move(*text), ProgressLine("Reading").progress()) : std::unexpected(text.error());
  if (!file) return failure("{}: {}", path.string(), file.error());
  for (const std::string& warning : file->warnings) fmt::print(stderr, "hexmap: {}: {}\n", path.string(), warning);
  return file->map;
}

/// Reads a map to merge, and explains the error if it is a Git LFS pointer. git hands a merge driver those pointers
/// even if the maps have been fetched.
Result<Map> readVersionToMerge(const Path& path) {
  Result<Map> map = readVersion(path);
  if (map || !map.error().ends_with(kLfsPointerFailure)) return map;
  return failure(
      R"({}. As git's merge driver, hexmap must be run through "git lfs merge-driver": see Teams in the manual)",
      map.error());
}

/// Returns whether `path` is git's placeholder, such as /dev/null, for the missing side in the diff of an added or
/// deleted file.
bool isNoFile(const Path& path) { return path.string() == "/dev/null" || lowerCase(path.string()) == "nul"; }

/// Prints one line for each map change or merge conflict, starting with the coordinates of the first hex that it
/// affects.
void printWithHexes(const auto& lines) {
  for (const auto& line : lines)
    fmt::print("{:<10} {}\n", line.cells.empty() ? "" : shortForm(firstOf(line.cells)), line.text);
}

void printDifferenceJson(const MapDifference& difference) {
  Json counts = Json::object();
  for (const auto& [name, count] : difference.counts) counts[name] = count;
  Json changes = Json::array();
  for (const MapDiffEntry& change : difference.changes) {
    JsonCellList cells;
    forEachIn(change.cells, [&](Offset cell) { cells.add(cell); });
    changes.push_back({{"text", change.text}, {"cells", cells.json()}});
  }
  printJsonReport({{"same", difference.changes.empty()}, {"changedCells", counts}, {"changes", std::move(changes)}});
}

}  // namespace

Result<> runDiff(const FileFormats& formats, const Path& earlier, const Path& later, bool json) {
  const auto read = [&](const Path& path) {
    if (extensionOf(path) == kNativeExtension || !readerFor(formats, path)) return readVersion(path);
    const Result<LoadedMap> loaded = loadMap(formats, path, {}, ProgressLine("Reading").progress());
    return loaded ? Result<Map>(loaded->map) : std::unexpected(loaded.error());
  };
  const auto print = [&](const MapDifference& difference) {
    json ? printDifferenceJson(difference) : printWithHexes(difference.changes);
    return difference.changes.empty() ? Result<>() : failure("");
  };
  if (const bool added = isNoFile(earlier); added || isNoFile(later)) {
    const Result<Map> only = read(added ? later : earlier);
    if (!only) return std::unexpected(only.error());
    const GridShape shape = only->grid.shape();
    return print({{{fmt::format("The whole map of {} x {} hexes was {}", shape.width, shape.height,
                                added ? "added" : "deleted")}}});
  }
  const Result<Map> before = read(earlier);
  const Result<Map> after = before ? read(later) : before;
  if (!after) return std::unexpected(after.error());
  const Path folder = wholePath(later).parent_path();
  const Map own = withFilesAt(*after, [&](const Path& name) { return namedFileIn(folder, name); });
  return print(
      differenceBetween(withFilesAsIn(own, folder, *before, earlier), own, ProgressLine("Comparing").progress()));
}

Result<> runMerge(const MergeInputPaths& versions, const FileArguments& files) {
  const Path out = files.out.empty() ? versions.ours : files.out;
  if (sameFile(out, versions.base) || sameFile(out, versions.theirs))
    return failure("{}: only ours is ever written over; choose another name", out.string());
  if (!files.out.empty() && !files.force && pathExists(out))
    return failure("{}: the file exists; add --force to replace it", out.string());
  const Result<Map> ours = readVersionToMerge(versions.ours);
  const Result<Map> theirs = ours ? readVersionToMerge(versions.theirs) : ours;
  if (!theirs) return std::unexpected(theirs.error());
  // git passes an empty file as the merge base if both branches added the map.
  const bool added = stampOf(versions.base).value_or(FileTimeAndSize{.size = 1}).size == 0;
  const Result<Map> base =
      added ? Map{HexGrid(ours->grid.shape()), Palette{ours->palette->front()}} : readVersionToMerge(versions.base);
  if (!base) return std::unexpected(base.error());

  const Path folder = wholePath(versions.ours).parent_path();
  const Map own = withFilesAt(*ours, [&](const Path& name) { return namedFileIn(folder, name); });
  const MergeResult merged =
      mergeMaps(withFilesAsIn(own, folder, *base, versions.base), own,
                withFilesAsIn(own, folder, *theirs, versions.theirs), ProgressLine("Merging").progress());
  if (const Result<> valid = validate(merged.map); !valid)
    return failure("hexmap has merged this wrongly, which is its own fault, and has written nothing: {}",
                   valid.error());
  ExportRequest what{withConflictsListed(merged)};
  // A merge does not copy the map's themes, models or pictures next to its output file, since git may have put that
  // file in a temporary folder.
  what.mayCopy = [](const Path&) { return false; };
  const Result<std::string> written = saveMap(nativeFormat(), what, out, ProgressLine("Writing").progress());
  if (!written) return std::unexpected(written.error());
  printWithHexes(merged.conflicts);
  std::fflush(stdout);
  const std::size_t count = merged.conflicts.size();
  return count == 0 ? Result<>()
                    : failure("{} {}, where ours was kept. Open the map to go through them", count,
                              count == 1 ? "conflict" : "conflicts");
}

}  // namespace hexmap
