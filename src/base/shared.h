#pragma once

#include <memory>
#include <utility>
#include <vector>

namespace hexmap {

/// An immutable value that is cheap to copy and safe to read on any thread. To change it, assign a new one.
template <class T>
class Shared {
 public:
  Shared() : Shared(T{}) {}
  Shared(T value) : value_(std::make_shared<const T>(std::move(value))) {}
  /// Makes a shared list of any kind from a vector of its items.
  template <class Item>
  Shared(std::vector<Item> items) : value_(std::make_shared<const T>(std::move(items))) {}

  const T& operator*() const { return *value_; }
  const T* operator->() const { return value_.get(); }

  /// Tells whether both objects are copies of one value, without comparing their contents.
  [[nodiscard]] bool sameAs(const Shared& other) const { return value_ == other.value_; }
  bool operator==(const Shared& other) const { return sameAs(other) || *value_ == *other.value_; }

 private:
  std::shared_ptr<const T> value_;
};

/// The value inside a `Shared`. Any other value is returned as it is.
template <class T>
const T& unshared(const Shared<T>& value) {
  return *value;
}
template <class T>
const T& unshared(const T& value) {
  return value;  // NOLINT(bugprone-return-const-ref-from-parameter)
}

}  // namespace hexmap
