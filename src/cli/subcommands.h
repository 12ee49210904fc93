#pragma once

#include "exchange/format.h"
#include "generate/world.h"

// What the subcommands do, once their arguments are parsed. Failures name the file.

namespace hexmap {

struct Files {
  Path in;  ///< Empty if the subcommand reads nothing.
  Path out;
  bool force = false;
};

Result<> runNew(const Formats& formats, const Files& files, GridShape shape);
Result<> runGenerate(const Formats& formats, const Files& files, const WorldRecipe& recipe);
Result<> runInfo(const Formats& formats, const Path& path, bool json);
Result<> runConvert(const Formats& formats, const Files& files, const Options& read, std::optional<CellRect> region,
                    const Format& writer, const Options& write);
Result<> runRender(const Formats& formats, const Files& files, const Options& options);

}  // namespace hexmap
