#include "app/command_line.h"

#include <charconv>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "app/application.h"
#include "app/battle_map.h"
#include "app/flags.h"
#include "app/gl_window.h"
#include "app/subcommands.h"
#include "map/text.h"

namespace hexmap {
namespace {

/// An option whose value is two whole numbers, as in 30x20. `form` has one character between its two words.
CLI::Option* addPair(CLI::App& command, const std::string& name, const std::string& form, char separator,
                     const std::string& help, const std::function<void(int, int)>& take) {
  const auto parse = [=](const std::string& typed) {
    const std::string text = lowerCase(typed);
    const char* end = text.data() + text.size();
    int first = 0;
    int second = 0;
    const std::from_chars_result left = std::from_chars(text.data(), end, first);
    const bool divided = left.ec == std::errc() && left.ptr != end && *left.ptr == separator;
    const std::from_chars_result right = std::from_chars(divided ? left.ptr + 1 : end, end, second);
    if (right.ec != std::errc() || right.ptr != end)
      throw CLI::ValidationError(name, fmt::format("expected {}, not \"{}\"", form, typed));
    take(first, second);
  };
  return command.add_option_function<std::string>(name, parse, help)->type_name(form);
}

/// An option that takes one of some words, which stand for the values of an enumeration in order.
template <class Enum>
void addChoice(CLI::App& command, const std::string& name, Enum& value, const std::vector<std::string>& words,
               const std::string& help) {
  const auto take = [&value, words](const std::string& word) {
    value = static_cast<Enum>(std::ranges::find(words, word) - words.begin());
  };
  command.add_option_function<std::string>(name, take, help)
      ->transform(CLI::IsMember(words, CLI::ignore_case).description(""))
      ->type_name(fmt::format("{}", fmt::join(words, "|")));
}

CLI::Validator within(double least, double greatest) {
  return {[=](const std::string& text) {
            double value = 0;
            const bool good = CLI::detail::lexical_cast(text, value) && value >= least && value <= greatest;
            return good ? "" : fmt::format("expected a number from {} to {}, not \"{}\"", least, greatest, text);
          },
          ""};
}

void addLayout(CLI::App& command, Layout& layout) {
  addChoice(command, "--orientation", layout.orientation, {"pointy", "flat"},
            "Whether hexes have a corner or a side to the north");
  addChoice(command, "--stagger", layout.stagger, {"odd", "even"}, "Which rows or columns are shifted");
}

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

  int run(int argc, char** argv) {
    try {
      app_.parse(argc, argv);
      if (!app_.get_subcommands().empty()) {
        onTerminationRequest([](int signal) {
          abandonWrites();
          endBySignal(signal);
        });
      }
      const Result<> result = action_();
      if (!result) fmt::print(stderr, "hexmap: {}\n", result.error());
      return result ? 0 : 1;
    } catch (const CLI::ParseError& error) {
      return app_.exit(error) == 0 ? 0 : 2;
    }
  }

 private:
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

  void addNew() {
    CLI::App& command =
        addCommand("new", "Write a blank map", false, true, [this] { return runNew(formats_, files_, recipe_.shape); });
    addShape(command);
  }

  void addShape(CLI::App& command) {
    GridShape& shape = recipe_.shape;
    addPair(command, "--size", "WxH", 'x', "Columns and rows", [&shape](int width, int height) {
      shape = {width, height, shape.layout};
    })->required();
    addLayout(command, shape.layout);
  }

  void addGenerate() {
    CLI::App& command = addCommand("generate", "Write a generated world", false, true, [this] {
      if (app_.get_subcommand("generate")->count("--land") == 0) recipe_.land = usualLand(recipe_.preset);
      return runGenerate(formats_, files_, recipe_);
    });
    addShape(command);
    command.add_option("--seed", recipe_.seed, "The same seed gives the same world; 1 by default")
        ->type_name("N")
        ->check(within(0, UINT32_MAX));
    addChoice(command, "--preset", recipe_.preset, {kPresetNames.begin(), kPresetNames.end()}, "The kind of world");
    addChoice(command, "--wind", recipe_.wind, {kWindNames.begin(), kWindNames.end()}, "Where the wind comes from");
    for (const WorldDial& dial : kWorldDials) {
      command.add_option(fmt::format("--{}", dial.name), recipe_.*dial.value, dial.help)
          ->type_name(fmt::format("{}..{}", dial.range.min, dial.range.max))
          ->check(within(dial.range.min, dial.range.max));
    }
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
        ->check(within(0, kMaxMapSide));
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
    CLI::App& command = addCommand("render", "Draw a map into a PNG", true, true,
                                   [this] { return runRender(formats_, files_, snapshot_); });
    addPair(command, "--pixels", "WxH", 'x', "The picture's size; 1280x720 by default",
            [this](int width, int height) { snapshot_.pixels = {width, height}; });
    addPair(command, "--focus", "COL,ROW", ',', "The cell to look at; the whole map by default",
            [this](int col, int row) { snapshot_.focus = {col, row}; });
    command.add_option("--distance", snapshot_.distance, "From the focus")
        ->type_name("CELLS")
        ->check(within(0.5, 100'000));
    command.add_option("--yaw", snapshot_.yaw, "The compass bearing to look toward")
        ->type_name("DEG")
        ->check(within(-3600, 3600));
    command.add_option("--pitch", snapshot_.pitch, "How far to look down")->type_name("DEG")->check(within(0, 90));
    const auto takeColour = [this](const std::string& text) {
      snapshot_.background = parseColour(text);
      if (!snapshot_.background)
        throw CLI::ValidationError("--background", fmt::format("expected '#rrggbb', not \"{}\"", text));
    };
    command.add_option_function<std::string>("--background", takeColour, "A plain colour instead of the sky")
        ->type_name("'#rrggbb'");
    command.add_flag("--grid", snapshot_.grid, "Draw the grid");
  }

  CLI::App app_{"An editor for 3D hex maps. With no subcommand, it opens its window.", "hexmap"};
  Formats formats_ = allFormats([](const std::function<void()>& draw) {
    const GlWindow window;
    draw();
  });
  std::optional<CellRect> region_;
  Files files_;
  WorldRecipe recipe_;
  bool json_ = false;
  Flags typed_;
  SnapshotOptions snapshot_;
  std::function<Result<>()> action_ = [this] {
    return runEditor(files_.in.empty() ? std::nullopt : std::optional(files_.in));
  };
};

}  // namespace

int runCommandLine(int argc, char** argv) try {
  surviveFileSizeLimit();
  return CommandLine().run(argc, argv);
} catch (const std::bad_alloc&) {
  std::fputs(
      "hexmap: there is not enough memory to go on. Close other programs, or try a smaller map or a part of it\n",
      stderr);
  return 1;
} catch (const std::exception& error) {
  fmt::print(stderr, "hexmap: {}\n", error.what());
  return 1;
}

}  // namespace hexmap
