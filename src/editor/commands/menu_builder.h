#pragma once

#include <utility>

#include "editor/commands/actions.h"
#include "editor/editor.h"
#include "editor/tools/shared_options.h"

namespace hexmap {

/// Builds the table of actions menu by menu.
class MenuBuilder {
 public:
  void menu(std::string name) { menu_ = std::move(name); }
  /// Whether the actions that follow may run while players watch.
  void forPlayers(bool allowed) { forPlayers_ = allowed; }
  void separator() { separate_ = true; }

  Action& add(std::string id, std::string name, std::vector<Shortcut> shortcuts, Continuation run,
              Action::Test enabled = {}) {
    return actions.emplace_back(std::move(id), menu_, std::move(name), std::move(shortcuts), std::move(run),
                                std::move(enabled), nullptr, std::exchange(separate_, false), false, false,
                                forPlayers_);
  }

  /// Sets an option of the settings to what `text` stands for.
  void addValue(Options Settings::* group, std::string_view option, const std::string& text, std::string name) {
    const auto run = [=](Editor& editor) { (editor.user.settings.*group).parse(option, text).value(); };
    add(fmt::format("{}.{}", option, text), std::move(name), {}, run).checked = [=](const Editor& editor) {
      return (editor.user.settings.*group).text(option) == text;
    };
  }

  /// One action for a switch, or one for each alternative of a choice.
  void addOption(Options Settings::* group, std::string_view option, std::vector<Shortcut> shortcuts = {}) {
    const Option& row = *(defaults_.*group).find(option);
    for (const auto& [id, label] : row.alternatives) addValue(group, option, std::string(id), std::string(label));
    if (row.kind != OptionKind::kSwitch) return;
    const auto isOn = [=](const Editor& editor) { return (editor.user.settings.*group).on(option); };
    const auto flip = [=](Editor& editor) { (editor.user.settings.*group).set(option, isOn(editor) ? 0 : 1); };
    add(std::string(option), std::string(row.label), std::move(shortcuts), flip).checked = isOn;
  }

  Actions actions;

 private:
  Settings defaults_{.tools = sharedToolOptions()};
  std::string menu_;
  bool separate_ = false;
  bool forPlayers_ = false;
};

}  // namespace hexmap
