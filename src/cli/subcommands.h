#pragma once

#include "exchange/format.h"
#include "generate/world.h"
#include "map/builtin.h"

// What the subcommands do, once their arguments are parsed. Failures name the file.

namespace hexmap {

struct Files {
  Path in;  ///< Empty if the subcommand reads nothing.
  Path out;
  std::optional<std::string> theme;  ///< To dress what is written in.
  bool force = false;
  bool allowOutside = false;  ///< Whether to pack or copy files that the input names outside its own folder.
};

Result<> runNew(const Formats& formats, const Files& files, GridShape shape, Outline outline);
Result<> runGenerate(const Formats& formats, const Files& files, WorldRecipe recipe);
/// Those stages, on the input.
Result<> runGenerate(const Formats& formats, const Files& files, const Options& options, Stages stages);

/// Says whether problems of a map's theme and rules are printed as warnings, or left to a report that lists them.
enum class ProblemWarnings : std::uint8_t { kPrinted, kLeftToReport };
/// Reads a map and gives it to `print`.
Result<> runReport(const Formats& formats, const Path& path, const std::function<Result<>(const Map&)>& print,
                   ProblemWarnings problems = ProblemWarnings::kPrinted);

/// What is asked of a file besides its format.
struct Request {
  Options options;
  std::optional<CellRect> region;
  std::optional<Audience> audience;
};
Result<> runConvert(const Formats& formats, const Files& files, const Options& read, const Format& writer,
                    const Request& request);
Result<> runRender(const Formats& formats, const Files& files, const Options& options,
                   const std::optional<std::string>& view);

/// Without a `path`, over a generated world.
Result<> runBenchmark(const Formats& formats, const Path& path, const Options& options);

}  // namespace hexmap
