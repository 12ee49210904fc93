#include "editor/commands/actions.h"

#include <sstream>
#include <stdexcept>
#include <tuple>

#include "base/text.h"
#include "editor/editor.h"

namespace hexmap {

const Action& actionWithId(const Actions& actions, std::string_view id) {
  const auto found = std::ranges::find(actions, id, &Action::id);
  if (found == actions.end()) throw std::logic_error(fmt::format("there is no action \"{}\"", id));
  return *found;
}

void bindKeys(Actions& actions, const std::map<std::string, std::string, std::less<>>& chosen,
              const KeyboardLayout& layout) {
  for (Action& action : actions) {
    action.shortcuts = action.defaults;
    action.rebound = chosen.contains(action.id);
    if (!action.rebound) continue;
    action.shortcuts.clear();
    if (const std::optional<Shortcut> shortcut = parseShortcut(chosen.at(action.id)))
      action.shortcuts.push_back({shortcut->key, shortcut->keys, goesByPosition(action)});
  }
  for (Action& action : actions) {
    action.labels.clear();
    for (Shortcut& shortcut : action.shortcuts) {
      for (std::size_t step = 0; step < layout.size() && !action.rebound && !shortcut.byPosition; ++step) {
        const KeyPress press = pressOf(shortcut, layout);
        const Action* other = actionFor(actions, press);
        if (other == nullptr || other->rebound || !goesByPosition(*other) || press.position.empty()) break;
        shortcut.key = press.position;
      }
      if (actionFor(actions, pressOf(shortcut, layout)) == &action) action.labels.push_back(labelOf(shortcut, layout));
    }
  }
}

const Action* actionFor(const Actions& actions, const KeyPress& key) {
  const Action* best = nullptr;
  int bestRank = 0;
  for (const Action& action : actions) {
    for (const Shortcut& shortcut : action.shortcuts) {
      // The keys that move the camera also work while the user holds Shift to modify a tool.
      const bool fits = shortcut.keys == key.keys ||
                        (action.move && shortcut.keys == ModifierKeys{} && key.keys == ModifierKeys{.shift = true});
      const int rank = 1 + (action.rebound ? 2 : 0) + (shortcut.byPosition ? 1 : 0);
      if (fits && rank > bestRank &&
          lowerCase(shortcut.key) == lowerCase(shortcut.byPosition ? key.position : key.symbol))
        std::tie(best, bestRank) = std::pair(&action, rank);
    }
  }
  return best;
}

const Action* clashOf(const Actions& actions, const Action& action, const KeyboardLayout& layout) {
  for (const Shortcut& shortcut : action.shortcuts) {
    if (const Action* winner = actionFor(actions, pressOf(shortcut, layout)); winner != &action) return winner;
  }
  return nullptr;
}

bool isAvailable(const Tab& tab, const Action& action) {
  return (action.forPlayers || !playersWatch(tab.open)) && (!action.enabled || action.enabled(tab));
}

bool isEnabled(const Tab& tab, const Action& action) {
  return (!tab.use.gesture || action.duringGesture) && isAvailable(tab, action);
}

void runAction(Tab& tab, const Action& action) {
  if (!interactive(tab) || !isEnabled(tab, action)) return;
  commitStagedEdit(tab.open);
  action.run(tab);
}

std::string shortcutText(const Action& action, std::size_t index) {
  return index < action.labels.size() ? action.labels[index] : "";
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
  static constexpr std::array<std::pair<std::string_view, std::string_view>, 7> kControls{{
      {"Left drag", "Use the tool"},
      {"Right or middle drag", "Orbit"},
      {"Shift+right drag", "Pan"},
      {"Space+left drag", "Pan"},
      {"Right click", "Pick up a hex"},
      {"Wheel, or pinch", "Zoom"},
      {"Two fingers", "Pan; with Shift, orbit"},
  }};
  return kControls;
}

}  // namespace hexmap
