#include "cli/flags.h"

#include "base/text.h"

namespace hexmap {

void addFlags(CLI::App& command, const OptionDeclarations& rows, CommandLineFlags& typed, const std::string& group) {
  for (const Option& row : rows) {
    if (!row.isFlag()) continue;
    const std::string id(row.id);
    const std::string help(row.help);
    if (row.kind() == OptionKind::kSwitch && row.initial == "true" &&
        command.get_option_no_throw("--no-" + id) == nullptr) {
      command.add_flag_callback(
                 "--no-" + id, [&typed, id] { typed[id] = "false"; }, fmt::format("Without --{}", id))
          ->group("To switch off what a format has by default");
    }
    if (CLI::Option* shared = command.get_option_no_throw("--" + id)) {
      // A flag that two file formats share is listed once in --help, under a merged heading such as "To .png .pdf".
      if (const std::string last = group.substr(group.rfind(' ') + 1); !shared->get_group().contains(last))
        shared->group(fmt::format("{} {}", shared->get_group(),
                                  shared->get_group()[0] == group[0] ? last : "and " + lowerCase(group)));
    } else if (row.kind() == OptionKind::kSwitch) {
      command.add_flag_callback("--" + id, [&typed, id] { typed[id] = "true"; }, help)->group(group);
    } else {
      CLI::Option* option = command.add_option_function<std::string>(
          "--" + id, [&typed, id](const std::string& text) { typed[id] = text; }, help);
      option->type_name(formOf(row))->group(group);
      if (row.kind() == OptionKind::kChoices) option->delimiter(',')->multi_option_policy(CLI::MultiOptionPolicy::Join);
    }
  }
}

Options takeFlags(const OptionDeclarations& rows, CommandLineFlags& typed) {
  const Result<Options> options = takeOptions(rows, typed);
  if (!options) throw CLI::ValidationError(options.error());
  return *options;
}

}  // namespace hexmap
