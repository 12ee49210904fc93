#pragma once

#include <sstream>

#include <gmock/gmock.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include "support/maps.h"

namespace hexmap::test {

/// Runs `property` on `count` random sources, the same ones every time. It states its claims with RC_ASSERT.
inline void forRandomCases(int count, const std::function<void(Random&)>& property) {
  rc::detail::TestParams parameters;
  parameters.seed = 20261231;
  parameters.maxSuccess = count;
  parameters.disableShrinking = true;
  const auto withSeed = [&] {
    Random random(*rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint32_t>()));
    property(random);
  };
  rc::detail::TestListenerAdapter silent;
  const rc::detail::TestResult result =
      rc::detail::checkTestable(withSeed, rc::detail::TestMetadata(), parameters, silent);
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << report.str();
}

}  // namespace hexmap::test
