#pragma once

#include <memory>
#include <utility>

namespace hexmap {

/// An immutable value that is cheap to copy and safe to read on any thread. To change it, assign a new one.
template <class T>
class Shared {
 public:
  Shared() : Shared(T{}) {}
  Shared(T value) : value_(std::make_shared<const T>(std::move(value))) {}

  const T& operator*() const { return *value_; }
  const T* operator->() const { return value_.get(); }

  /// Tells whether both objects are copies of one value, without comparing their contents.
  [[nodiscard]] bool sameAs(const Shared& other) const { return value_ == other.value_; }
  bool operator==(const Shared& other) const { return sameAs(other) || *value_ == *other.value_; }

 private:
  std::shared_ptr<const T> value_;
};

}  // namespace hexmap
