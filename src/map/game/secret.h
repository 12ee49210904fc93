#pragma once

#include "base/shared.h"
#include "map/user_data.h"

// Decides what counts as secret from the players. The same rule serves markers, regions, data fields and imported
// files.

namespace hexmap {

/// Whether the JSON value of a key named "secret" marks a secret. Every value does, except a clear no: false, 0, null,
/// or the text "", "false", "no" or "0".
bool valueMeansSecret(std::string_view json);

/// Whether a user property marks its owner as secret: its key is "secret", ignoring letter case and surrounding spaces,
/// and its value passes `valueMeansSecret`.
bool saysSecret(const Property& property);

inline bool saysSecret(const Properties& properties) {
  return std::ranges::any_of(properties, [](const Property& each) { return saysSecret(each); });
}
inline bool saysSecret(const UserData& data) { return saysSecret(data.properties) || saysSecret(data.unknownKeys); }

/// Returns a copy of `data` in which every user key or property named "secret" that was true is set to false.
UserData withoutSecrecy(UserData data);

/// A struct with a `secret` flag that hides it from players. User properties in its `data`, if any, can also hide it.
template <class Item>
concept HasSecretFlag = requires(Item item) { item.secret; };

template <HasSecretFlag Item>
bool isSecret(const Item& item) {
  if constexpr (requires { item.data; }) return item.secret || saysSecret(unshared(item.data));
  return item.secret;
}

/// Marks an item as secret or public. Making it public also sets any user property named "secret" to false.
template <HasSecretFlag Item>
void setSecret(Item& item, bool secret) {
  item.secret = secret;
  if constexpr (requires { item.data; }) {
    if (!secret) item.data = withoutSecrecy(unshared(item.data));
  }
}

}  // namespace hexmap
