#pragma once

#include "base/shared.h"
#include "map/user_data.h"

// The one rule for what counts as marked secret, on a place, a region, a field, or anything in an imported file.

namespace hexmap {

/// Whether the JSON value of a key named "secret" marks a secret. Every value does, except a clear no: false, 0, null,
/// or the text "", "false", "no" or "0".
bool valueMeansSecret(std::string_view json);

/// Whether the key is "secret", in any letter case and with any spaces round it, and its value marks a secret.
bool saysSecret(const Property& property);

inline bool saysSecret(const Properties& properties) {
  return std::ranges::any_of(properties, [](const Property& each) { return saysSecret(each); });
}
inline bool saysSecret(const UserData& data) { return saysSecret(data.properties) || saysSecret(data.unknownKeys); }

/// Returns `data` with each key and property that marks a secret set to false.
UserData withoutSecrecy(UserData data);

/// A struct with a `secret` flag, and perhaps with the user's `data`, which can mark it secret too.
template <class Item>
concept HasSecretFlag = requires(Item item) { item.secret; };

template <HasSecretFlag Item>
bool isSecret(const Item& item) {
  if constexpr (requires { item.data; }) return item.secret || saysSecret(unshared(item.data));
  return item.secret;
}

/// Making an item public also sets the user's own "secret" keys and properties to false.
template <HasSecretFlag Item>
void setSecret(Item& item, bool secret) {
  item.secret = secret;
  if constexpr (requires { item.data; }) {
    if (!secret) item.data = withoutSecrecy(unshared(item.data));
  }
}

}  // namespace hexmap
