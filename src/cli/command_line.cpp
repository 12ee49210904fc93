#include "cli/command_line.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "base/executor.h"
#include "cli/flags.h"
#include "cli/reports.h"
#include "cli/subcommands.h"
#include "cli/versions.h"
#include "exchange/format.h"
#include "exchange/formats.h"
#include "exchange/pictures/jpeg.h"
#include "map/shape_options.h"
#include "offscreen/all_formats.h"
#include "offscreen/battle_map.h"
#include "offscreen/benchmark.h"
#include "offscreen/snapshot.h"
#include "render/gl_context.h"
#include "theme/theme.h"

namespace hexmap {
namespace {

/// The value of the --image flag, as an index into the kinds of image that the export formats offer.
enum class ImageFlagChoice : std::uint8_t {};
constexpr OptionKey<IntPair> kCellOption{"cell"};
constexpr OptionKey<ImageFlagChoice> kImageOption{"image"};

/// The command-line parser, with its subcommands and the parsed argument values.
class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "hexmap " HEXMAP_VERSION);
    app_.add_option("FILE", files_.in, "Open this in the editor")->type_name("");
    app_.require_subcommand(0, 1)->allow_windows_style_options(false);
    addNew();
    addReports();
    addConvert();
    addRender();
    addGenerate();
    addVersions();
    addBenchmark();
  }

  int run(const std::vector<std::string>& arguments, const EditorLauncher& openEditor) {
    try {
      app_.parse(std::vector(arguments.rbegin(), arguments.rend()));
      const Result<> result =
          action_ ? runSubcommand() : openEditor(files_.in.empty() ? std::nullopt : std::optional(files_.in));
      if (!result && !result.error().empty()) tellTerminal(result.error());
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
      if (name != "render")
        command
            .add_option("--theme", files_.theme,
                        fmt::format("Dress it as {}, or in a {} file", fmt::join(kThemeNames, ", "), kThemeExtension))
            ->type_name("NAME");
      command.add_flag("--force", files_.force, "Replace OUT if it exists");
    }
    return command;
  }

  NewMapShape takeBoard() {
    const Result<NewMapShape> board = takeBoardShape(typed_);
    if (!board) throw CLI::ValidationError(board.error());
    return *board;
  }

  void addNew() {
    CLI::App& command = addCommand("new", "Write a blank map", false, true, [this] {
      const auto [shape, outline] = takeBoard();
      return runNew(formats_, files_, shape, outline);
    });
    addFlags(command, shapeOptions() + boardOptions(), typed_);
  }

  void addGenerate() {
    CLI::App& command = addCommand("generate", "Write a generated world, or run some stages on a map", false, true,
                                   [this] { return generate(); });
    addFlags(command, shapeOptions() + boardOptions() + worldOptions(), typed_);
    addFlags(command, {stagesOption()}, typed_, "On a map that exists");
    CLI::Option* from =
        command.add_option("--from", files_.in, "Start with this map")->type_name("MAP")->group("On a map that exists");
    from->needs(command.get_option("--stages")->needs(from));
  }

  Result<> generate() {
    if (files_.in.empty()) {
      const auto [shape, outline] = takeBoard();
      WorldRecipe recipe = recipeOf(shape, takeFlags(worldOptions(), typed_));
      recipe.outline = outline;
      return runGenerate(formats_, files_, recipe);
    }
    const GeneratorStages stages = stagesOf(takeFlags({stagesOption()}, typed_));
    const Options options = takeFlags(optionsOfStages(stages), typed_);
    if (!typed_.empty())
      throw CLI::ValidationError(fmt::format("--{} does not apply to those stages", typed_.begin()->first));
    return runGenerate(formats_, files_, options, stages);
  }

  CLI::App& addReport(const std::string& name, const std::string& help, const std::function<Result<>()>& action) {
    CLI::App& command = addCommand(name, help, true, false, action);
    command.add_flag("--json", json_, "As JSON");
    return command;
  }

  static Offset cellFrom(const std::string& typed) {
    Options cell({{.id = kCellOption, .initial = "0,0", .range = {INT_MIN, INT_MAX}, .unit = "COL,ROW"}});
    if (const Result<> parsed = cell.parse(kCellOption, typed); !parsed) throw CLI::ValidationError(parsed.error());
    return {cell[kCellOption].first, cell[kCellOption].second};
  }

  void addReports() {
    addReport("info", "Describe a map", [this] {
      return runReport(formats_, files_.in, [&](const Map& map) {
        printInfo(map, json_);
        return Result<>();
      });
    });
    CLI::App& measure =
        addReport("measure", "Give the distance, the cheapest route and the sight between two cells", [this] {
          return runReport(formats_, files_.in,
                           [this, from = cellFrom(typed_["from"]), to = cellFrom(typed_["to"])](const Map& map) {
                             return printMeasure(map, from, to, json_);
                           });
        });
    for (const auto& [name, id] : {std::pair{"FROM", "from"}, {"TO", "to"}}) {
      measure
          .add_option_function<std::string>(
              name, [this, key = id](const std::string& text) { typed_[key] = text; }, "From 0, whatever the numbering")
          ->required()
          ->type_name("COL,ROW");
    }
    addReport("check", "List what is broken, and compare the players' starts", [this] {
      return runReport(
          formats_, files_.in, [&](const Map& map) { return printCheck(map, json_); },
          PrintProblemsAsWarnings::kLeftToReport);
    });
  }

  void addVersions() {
    CLI::App& diff = addCommand("diff", "Say what differs between two maps", false, false,
                                [this] { return runDiff(formats_, versions_.base, versions_.ours, json_); });
    diff.add_option("A", versions_.base, "The earlier map")->required()->type_name("");
    diff.add_option("B", versions_.ours, "The later map")->required()->type_name("");
    diff.add_flag("--json", json_, "As JSON");

    CLI::App& merge = addCommand("merge", "Bring two people's changes to a map together", false, false,
                                 [this] { return runMerge(versions_, files_); });
    merge.add_option("BASE", versions_.base, "The map that both began with")->required()->type_name("");
    merge.add_option("OURS", versions_.ours, "It wins a conflict, and is replaced without --output")
        ->required()
        ->type_name("");
    merge.add_option("THEIRS", versions_.theirs, "The other's map")->required()->type_name("");
    CLI::Option* output = merge.add_option("--output", files_.out, "The file to write")->type_name("OUT");
    merge.add_flag("--force", files_.force, "Replace OUT if it exists")->needs(output);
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
    addFlags(command, {audienceOption()}, typed_);
    command.add_flag("--allow-outside", files_.allowOutside,
                     "Pack a theme or a traced picture that lies outside the folder of IN");
    addFlags(command, {imageOption({})}, typed_, "To a picture");
    for (const FileFormat& format : formats_) {
      addFlags(command, format.readOptions, typed_, "From a heightmap");
      addFlags(command, format.writeOptions, typed_, fmt::format("To {}", format.extension));
    }
  }

  /// Returns the declaration of the --image flag, which chooses the kind of image to export, such as a battle map or a
  /// chart. It lists the kinds available for the file `extension`, or all kinds if that is empty.
  [[nodiscard]] Option imageOption(std::string_view extension) const {
    Option option{.id = kImageOption,
                  .help = "What it shows. By default a battle map in a .png or .jpg, and otherwise a chart"};
    for (const FileFormat& format : formats_) {
      if (!format.image.empty() && (extension.empty() || format.has(extension)) &&
          std::ranges::count(option.alternatives, format.image, &OptionChoice::id) == 0)
        option.alternatives.push_back({format.image});
    }
    return option;
  }

  Result<> convert() {
    const std::string extension = extensionOf(files_.out);
    const Option images = imageOption(extension);
    const std::string image = images.alternatives.empty() ? "" : takeFlags({images}, typed_).text(kImageOption);
    if (typed_.contains(std::string(kTransparentOption)) && isJpeg(files_.out))
      throw CLI::ValidationError("--transparent does not apply to a JPEG, which has no transparency; write a .png");
    const Result<const FileFormat*> writer = writerFor(formats_, files_.out, image);
    const Result<const FileFormat*> reader = readerFor(formats_, files_.in);
    if (!writer || !reader) return std::unexpected(writer ? reader.error() : writer.error());
    const Options read = takeFlags((*reader)->readOptions, typed_);
    ExportArguments request{takeFlags((*writer)->writeOptions, typed_), region_};
    if (const Options whom = takeFlags({audienceOption()}, typed_); !whom.automatic(kAudienceOption))
      request.audience = whom[kAudienceOption];
    if (!typed_.empty())
      throw CLI::ValidationError(fmt::format("--{} does not apply to a conversion from {} to {}", typed_.begin()->first,
                                             (*reader)->name, (*writer)->name));
    return runConvert(formats_, files_, read, **writer, request);
  }

  void addRender() {
    CLI::App& command = addCommand("render", "Draw a map into a PNG", true, true, [this] {
      return runRender(formats_, files_, takeFlags(snapshotOptions(), typed_), view_);
    });
    command.add_option("--view", view_, "A view that is saved in the map")->type_name("NAME");
    addFlags(command, snapshotOptions(), typed_);
    command.get_option("--transparent")->excludes("--background");
  }

  void addBenchmark() {
    CLI::App& command =
        addCommand("benchmark", "Fly a fixed path, and print the renderer and the frame times", false, false,
                   [this] { return runBenchmark(formats_, files_.in, takeFlags(benchmarkOptions(), typed_)); });
    command.add_option("FILE", files_.in, "The map to fly over; a generated world by default")->type_name("");
    addFlags(command, benchmarkOptions(), typed_);
  }

  CLI::App app_{"An editor for 3D hex maps. With no subcommand, it opens its window.", "hexmap"};
  FileFormats formats_ = allFormats([](const std::function<void()>& draw) {
    const GlContext context;
    draw();
  });
  std::optional<CellRect> region_;
  std::optional<std::string> view_;
  FileArguments files_;
  MergeInputPaths versions_;
  bool json_ = false;
  CommandLineFlags typed_;
  std::function<Result<>()> action_;  ///< Runs the subcommand that the user gave. It is empty if none was given.
};

}  // namespace

int runCommandLine(const std::vector<std::string>& arguments, const EditorLauncher& openEditor) try {
  return CommandLine().run(arguments, openEditor);
} catch (const std::bad_alloc&) {
  tellTerminal("there is not enough memory to go on. Close other programs, or try a smaller map or a part of it");
  return 1;
} catch (const std::exception& error) {
  tellTerminal(error.what());
  return 1;
}

}  // namespace hexmap
