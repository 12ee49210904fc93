#include "edit/document.h"

#include <stdexcept>

#include "edit/secret_keeping.h"
#include "map/members/uids.h"
#include "map/validate.h"

namespace hexmap {

Document::Document(Map map, std::uint64_t uidSeed, std::size_t historyBytes)
    : committed_(withUids(std::move(map))), history_(historyBytes), uidState_(uidSeed) {}

void Document::stage(Map map) { staged_ = withRandomUids(std::move(map), committed_, uidState_); }

void Document::commit(std::string label) {
  if (staged_) record(std::move(label), withExposedHexesHidden(committed_, *staged_));
}

void Document::replace(std::string label, Map map) { record(std::move(label), withUids(std::move(map))); }

void Document::changeEveryState(const std::function<void(Map&)>& change) {
  change(committed_);
  if (staged_) change(*staged_);
  history_.changeEveryState(change);
}

void Document::record(std::string label, Map map) {
  staged_.reset();
  if constexpr (HEXMAP_CHECKED) {
    if (const Result<> valid = validate(map); !valid)
      throw std::logic_error(fmt::format("after {}, {}", label, valid.error()));
  }
  if (history_.record(std::move(label), committed_, map)) committed_ = std::move(map);
}

}  // namespace hexmap
