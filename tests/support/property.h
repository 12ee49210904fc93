#pragma once

#include <functional>
#include <stdexcept>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "support/maps.h"

/// Ends a random case unless the condition holds. Unlike ASSERT_TRUE, it does so from within any function.
#define CLAIM(...) \
  ((__VA_ARGS__) ? void() : throw std::logic_error(fmt::format("{}:{}: {}", __FILE__, __LINE__, #__VA_ARGS__)))

namespace hexmap::test {

/// Runs `property` on `count` random sources, the same ones every time, up to the first that fails.
inline void forRandomCases(int count, const std::function<void(Random&)>& property) {
  for (int seed = 1; seed <= count; ++seed) {
    Random random(seed);
    try {
      property(random);
    } catch (const std::exception& error) {
      FAIL() << "With seed " << seed << ": " << error.what();
    }
  }
}

}  // namespace hexmap::test
