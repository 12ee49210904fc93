#include "app/quality_fallback.h"

#include <utility>

#include <fmt/format.h>

#include "base/text.h"

namespace hexmap {

std::optional<RenderModeAttempt> QualityFallback::modeFor(const RenderQuality& wanted) {
  if (std::exchange(wanted_, wanted) != wanted) {
    untried_ = {{wanted}};
    for (const RenderQuality& other : {kBalancedQuality, kFastQuality}) {
      if (other != wanted) untried_.push_back({other});
    }
    untried_.push_back({kFastQuality, true});
  }
  return untried_.empty() ? std::nullopt : std::optional(untried_.front());
}

void QualityFallback::refuse(std::string cause) {
  untried_.erase(untried_.begin());
  if (cause_.empty()) cause_ = std::move(cause);
}

std::string QualityFallback::takeMessage() {
  constexpr std::size_t kLongestCause = 400;
  if (cause_.empty()) return {};
  std::string outcome = "The map cannot be shown. The menus still work, so you can save it.";
  if (!untried_.empty())
    outcome = fmt::format("It is drawn at {} quality{} instead.", untried_.front().quality.name,
                          untried_.front().plain ? ", in the plain style," : "");
  return fmt::format("The graphics driver cannot draw this map at {} quality. {} A newer driver may help.\n\n{}",
                     wanted_->name, outcome, headOf(std::exchange(cause_, {}), kLongestCause));
}

}  // namespace hexmap
