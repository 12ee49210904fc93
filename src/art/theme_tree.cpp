#include "art/theme_tree.h"

#include "base/text.h"

namespace hexmap {
namespace {

/// Returns `key` in the letter case that it has in the JSON `object`. An exact match is preferred.
std::string keyAsSpelledIn(const Json& object, const std::string& key) {
  if (!object.is_object() || object.contains(key)) return key;
  for (const auto& [spelled, value] : object.get_ref<const Json::object_t&>()) {
    if (lowerCase(spelled) == lowerCase(key)) return spelled;
  }
  return key;
}

}  // namespace

const Json* findInTheme(const Json& tree, const JsonKeyPath& keys) {
  const Json* value = &tree;
  for (const std::string& key : keys) {
    const auto found = value->find(keyAsSpelledIn(*value, key));
    if (found == value->end()) return nullptr;
    value = &*found;
  }
  return value;
}

void setInThemeTree(Json& tree, std::span<const std::string> keys, std::optional<Json> value) {
  const std::string key = keyAsSpelledIn(tree, keys.front());
  if (!value && !tree.contains(key)) return;
  if (keys.size() > 1) {
    setInThemeTree(tree[key], keys.subspan(1), std::move(value));
  } else if (value) {
    tree[key] = std::move(*value);
  } else {
    tree.erase(key);
  }
}

}  // namespace hexmap
