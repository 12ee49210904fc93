#pragma once

#include "exchange/format.h"
#include "generate/world.h"
#include "map/builtin.h"

// These functions implement the subcommands, once their arguments are parsed. Their error messages name the file
// concerned.

namespace hexmap {

/// The file arguments of a subcommand, and the flags that say how its output may be written.
struct FileArguments {
  Path in;  ///< The input file, which is empty if the subcommand reads nothing.
  Path out;
  std::optional<std::string> theme;  ///< The theme to apply to the output map, from the --theme flag.
  bool force = false;
  bool allowOutside = false;  ///< Whether to pack or copy files that the input refers to outside its own folder.
};

Result<> runNew(const FileFormats& formats, const FileArguments& files, GridShape shape, MapOutline outline);
Result<> runGenerate(const FileFormats& formats, const FileArguments& files, WorldRecipe recipe);
/// Runs selected stages of the world generator on the input map.
Result<> runGenerate(const FileFormats& formats, const FileArguments& files, const Options& options,
                     GeneratorStages stages);

/// Says whether problems in a map's theme and game rules are printed as warnings on loading, or left for the
/// subcommand's own report to list.
enum class PrintProblemsAsWarnings : std::uint8_t { kPrinted, kLeftToReport };
/// Reads a map and gives it to `print`.
Result<> runReport(const FileFormats& formats, const Path& path, const std::function<Result<>(const Map&)>& print,
                   PrintProblemsAsWarnings problems = PrintProblemsAsWarnings::kPrinted);

/// The export settings from the command line: the format's options, the rectangle of hexes to export, and whether the
/// export is for players or the game master.
struct ExportArguments {
  Options options;
  std::optional<CellRect> region;
  std::optional<ExportAudience> audience;
};
Result<> runConvert(const FileFormats& formats, const FileArguments& files, const Options& read,
                    const FileFormat& writer, const ExportArguments& request);
Result<> runRender(const FileFormats& formats, const FileArguments& files, const Options& options,
                   const std::optional<std::string>& view);

/// Times the renderer on the map at `path`, or on a generated world if `path` is empty.
Result<> runBenchmark(const FileFormats& formats, const Path& path, const Options& options);

}  // namespace hexmap
