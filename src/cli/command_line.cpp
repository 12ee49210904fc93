#include "cli/command_line.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "base/executor.h"
#include "cli/flags.h"
#include "cli/subcommands.h"
#include "exchange/formats.h"
#include "map/shape_options.h"
#include "offscreen/battle_map.h"
#include "offscreen/snapshot.h"
#include "render/gl_context.h"

namespace hexmap {
namespace {

/// The parser, and the values that it fills in.
class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "hexmap " HEXMAP_VERSION);
    app_.add_option("FILE", files_.in, "Open this in the editor")->type_name("");
    app_.require_subcommand(0, 1);
    addNew();
    addInfo();
    addConvert();
    addRender();
    addGenerate();
  }

  int run(int argc, char** argv, const OpenEditor& openEditor) {
    try {
      app_.parse(argc, argv);
      const Result<> result =
          action_ ? runSubcommand() : openEditor(files_.in.empty() ? std::nullopt : std::optional(files_.in));
      if (!result) tellTerminal(result.error());
      return result ? 0 : 1;
    } catch (const CLI::ParseError& error) {
      return app_.exit(error) == 0 ? 0 : 2;
    }
  }

 private:
  Result<> runSubcommand() {
    onTerminationRequest([](int signal) {
      abandonWrites();
      endBySignal(signal);
    });
    const Executor executor(processorCount());
    return action_();
  }

  CLI::App& addCommand(const std::string& name, const std::string& help, bool reads, bool writes,
                       const std::function<Result<>()>& action) {
    CLI::App& command = *app_.add_subcommand(name, help)->callback([this, action] { action_ = action; });
    if (reads) command.add_option("IN", files_.in, "The file to read")->required()->type_name("");
    if (writes) {
      command.add_option("OUT", files_.out, "The file to write")->required()->type_name("");
      command.add_flag("--force", files_.force, "Replace OUT if it exists");
    }
    return command;
  }

  void addShape(CLI::App& command) {
    addFlags(command, shapeOptions(), typed_);
    command.get_option("--size")->required();
  }

  GridShape takeShape() {
    const Options options = takeFlags(shapeOptions(), typed_);
    return {options.pair("size").first, options.pair("size").second, layoutOf(options)};
  }

  void addNew() {
    addShape(
        addCommand("new", "Write a blank map", false, true, [this] { return runNew(formats_, files_, takeShape()); }));
  }

  void addGenerate() {
    CLI::App& command = addCommand("generate", "Write a generated world", false, true, [this] {
      const GridShape shape = takeShape();
      return runGenerate(formats_, files_, recipeOf(shape, takeFlags(worldOptions(), typed_)));
    });
    addShape(command);
    addFlags(command, worldOptions(), typed_);
  }

  void addInfo() {
    CLI::App& command =
        addCommand("info", "Describe a map", true, false, [this] { return runInfo(formats_, files_.in, json_); });
    command.add_flag("--json", json_, "As JSON");
  }

  void addConvert() {
    CLI::App& command =
        addCommand("convert", "Convert between formats, chosen by extension", true, true, [this] { return convert(); });
    const auto takeRegion = [this](const std::vector<int>& numbers) {
      if (numbers[2] < 1 || numbers[3] < 1)
        throw CLI::ValidationError("--region", "it needs at least one column and one row");
      region_ = {{numbers[0], numbers[1]}, {numbers[0] + numbers[2], numbers[1] + numbers[3]}};
    };
    command.add_option_function<std::vector<int>>("--region", takeRegion, "Only these cells")
        ->delimiter(',')
        ->expected(4)
        ->allow_extra_args(false)
        ->type_name("COL,ROW,W,H")
        ->check(CLI::Range(0, kMaxMapSide).description(""));
    addFlags(command, {imageOption()}, typed_, "To .png");
    for (const Format& format : formats_) {
      addFlags(command, format.readOptions, typed_, fmt::format("From {}", format.id));
      addFlags(command, format.writeOptions, typed_, fmt::format("To {}", format.id));
    }
  }

  /// Chooses among the formats that share an extension.
  [[nodiscard]] Option imageOption() const {
    Option option{.id = "image", .help = "What it shows; a battle map by default", .kind = OptionKind::kChoice};
    for (const Format& format : formats_) {
      if (format.write && format.extension == ".png") option.alternatives.push_back({format.id});
    }
    return option;
  }

  Result<> convert() {
    const std::string image = extensionOf(files_.out) == ".png" ? takeFlags({imageOption()}, typed_).text("image") : "";
    const Result<const Format*> writer = writerFor(formats_, files_.out, image);
    const Result<const Format*> reader = readerFor(formats_, files_.in);
    if (!writer || !reader) return std::unexpected(writer ? reader.error() : writer.error());
    const Options read = takeFlags((*reader)->readOptions, typed_);
    const Options write = takeFlags((*writer)->writeOptions, typed_);
    if (!typed_.empty())
      throw CLI::ValidationError(fmt::format("--{} does not apply to a conversion from {} to {}", typed_.begin()->first,
                                             (*reader)->name, (*writer)->name));
    return runConvert(formats_, files_, read, region_, **writer, write);
  }

  void addRender() {
    CLI::App& command = addCommand("render", "Draw a map into a PNG", true, true, [this] {
      return runRender(formats_, files_, takeFlags(snapshotOptions(), typed_));
    });
    addFlags(command, snapshotOptions(), typed_);
  }

  CLI::App app_{"An editor for 3D hex maps. With no subcommand, it opens its window.", "hexmap"};
  Formats formats_ = allFormats([](const std::function<void()>& draw) {
    const GlContext context;
    draw();
  });
  std::optional<CellRect> region_;
  Files files_;
  bool json_ = false;
  Flags typed_;
  std::function<Result<>()> action_;  ///< Empty without a subcommand.
};

}  // namespace

int runCommandLine(int argc, char** argv, const OpenEditor& openEditor) try {
  surviveFileSizeLimit();
  return CommandLine().run(argc, argv, openEditor);
} catch (const std::bad_alloc&) {
  tellTerminal("there is not enough memory to go on. Close other programs, or try a smaller map or a part of it");
  return 1;
} catch (const std::exception& error) {
  tellTerminal(error.what());
  return 1;
}

}  // namespace hexmap
