#pragma once

#include <utility>

#include "editor/commands/actions.h"
#include "editor/editor.h"
#include "editor/tools/shared_options.h"

namespace hexmap {

/// Builds the table of user commands, one menu at a time.
class MenuBuilder {
 public:
  void menu(std::string name) { menu_ = std::move(name); }
  /// Sets whether the actions that are added next may run while the window shows the players' view.
  void forPlayers(bool allowed) { forPlayers_ = allowed; }
  void separator() { separate_ = true; }

  Action& add(std::string id, std::string name, std::vector<Shortcut> shortcuts, TabCallback run,
              Action::Predicate enabled = {}) {
    return actions.emplace_back(std::move(id), menu_, std::move(name), std::move(shortcuts), std::move(run),
                                std::move(enabled), nullptr, std::exchange(separate_, false), false, false,
                                forPlayers_);
  }

  /// Adds a menu item that sets one of the editor's settings to the value parsed from `text`.
  void addValue(Options Settings::* group, OptionId option, const std::string& text, std::string name) {
    const auto run = [=](Tab& tab) { (tab.editor.settings.*group).parse(option, text).value(); };
    add(fmt::format("{}.{}", option, text), std::move(name), {}, run).checked = [=](const Tab& tab) {
      return (tab.editor.settings.*group).text(option) == text;
    };
  }

  /// Adds one menu item for each possible value of a multiple-choice setting.
  void addChoice(Options Settings::* group, OptionId choice) {
    for (const auto& [id, label] : (defaults_.*group).row(choice).alternatives)
      addValue(group, choice, std::string(id), std::string(label));
  }

  /// Adds a menu item that toggles a boolean view setting.
  void addSwitch(OptionKey<bool> key, std::vector<Shortcut> shortcuts = {}) {
    const auto isOn = [=](const Tab& tab) { return tab.editor.settings.view[key]; };
    const auto flip = [=](Tab& tab) { tab.editor.settings.view.set(key, !isOn(tab)); };
    add(std::string(key), std::string(defaults_.view.row(key).label), std::move(shortcuts), flip).checked = isOn;
  }

  Actions actions;

 private:
  Settings defaults_{.tools = sharedToolOptions()};
  std::string menu_;
  bool separate_ = false;
  bool forPlayers_ = false;
};

}  // namespace hexmap
