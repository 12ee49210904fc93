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
  /// Makes a shared, immutable container of any type from a vector of its items.
  template <class Item>
  Shared(std::vector<Item> items) : value_(std::make_shared<const T>(std::move(items))) {}

  const T& operator*() const { return *value_; }
  const T* operator->() const { return value_.get(); }

  /// Returns whether both objects point to the same stored value. It does not compare contents.
  [[nodiscard]] bool sameAs(const Shared& other) const { return value_ == other.value_; }
  bool operator==(const Shared& other) const { return sameAs(other) || *value_ == *other.value_; }

 private:
  std::shared_ptr<const T> value_;
};

/// Returns the value inside a `Shared` wrapper. A value of any other type is returned unchanged.
template <class T>
const T& unshared(const Shared<T>& value) {
  return *value;
}
template <class T>
const T& unshared(const T& value) {
  return value;  // NOLINT(bugprone-return-const-ref-from-parameter)
}

}  // namespace hexmap
