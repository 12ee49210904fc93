#include "editor/commands/actions.h"

#include <sstream>
#include <stdexcept>

#include "base/text.h"
#include "editor/editor.h"

namespace hexmap {

const Action& actionWithId(const Actions& actions, std::string_view id) {
  const auto found = std::ranges::find(actions, id, &Action::id);
  if (found == actions.end()) throw std::logic_error(fmt::format("there is no action \"{}\"", id));
  return *found;
}

const Action* actionFor(const Actions& actions, const Key& key) {
  for (const bool byPosition : {true, false}) {
    const auto matches = [&](const Shortcut& shortcut) {
      return shortcut.byPosition == byPosition && shortcut.keys == key.keys &&
             shortcut.key == (byPosition ? key.position : key.symbol);
    };
    for (const Action& action : actions) {
      if (std::ranges::any_of(action.shortcuts, matches)) return &action;
    }
  }
  return nullptr;
}

bool isAvailable(const Editor& editor, const Action& action) {
  return (action.forPlayers || !playersWatch(editor.open)) && (!action.enabled || action.enabled(editor));
}

bool isEnabled(const Editor& editor, const Action& action) {
  return (!editor.use.gesture || action.duringGesture) && isAvailable(editor, action);
}

void runAction(Editor& editor, const Action& action) {
  if (!interactive(editor) || !isEnabled(editor, action)) return;
  commitStagedEdit(editor.open);
  action.run(editor);
}

std::string shortcutText(const Action& action, std::size_t index) {
  if (index >= action.shortcuts.size()) return {};
  const Shortcut& shortcut = action.shortcuts[index];
  return fmt::format("{}{}{}", shortcut.keys.control ? "Ctrl+" : "", shortcut.keys.shift ? "Shift+" : "", shortcut.key);
}

std::vector<const Action*> searchActions(const Actions& actions, std::string_view query) {
  const std::string wanted = lowerCase(query);
  std::vector<const Action*> found;
  for (const Action& action : actions) {
    const std::string text = lowerCase(action.menu + " " + action.name);
    std::istringstream words(wanted);
    if (std::all_of(std::istream_iterator<std::string>(words), {},
                    [&](const std::string& word) { return text.contains(word); }))
      found.push_back(&action);
  }
  std::ranges::stable_partition(found,
                                [&](const Action* action) { return lowerCase(action->name).starts_with(wanted); });
  return found;
}

std::span<const std::pair<std::string_view, std::string_view>> pointerControls() {
  static constexpr std::array<std::pair<std::string_view, std::string_view>, 9> kControls{{
      {"Left drag", "Use the tool"},
      {"Right or middle drag", "Orbit"},
      {"Shift+right drag", "Pan"},
      {"Space+left drag", "Pan"},
      {"Right click", "Pick up a cell"},
      {"Wheel", "Zoom"},
      {"W A S D, arrows", "Pan"},
      {"Q, E", "Turn"},
      {"Page Up, Page Down", "Tilt"},
  }};
  return kControls;
}

}  // namespace hexmap
