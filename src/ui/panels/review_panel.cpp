#include "editor/commands/review_commands.h"
#include "team/hex_patches.h"
#include "ui/controls/widgets.h"
#include "ui/interface.h"
#include "ui/theme.h"

namespace hexmap {

void drawReviewPanel(Tab& tab) {
  constexpr float kMostRows = 4;
  if (shownReview(tab.open) == nullptr) return;
  const ChangeListReview& review = *tab.open.review;
  wrappedText(review.title, kHighlight);
  const float rows = std::min(kMostRows, static_cast<float>(review.changes.size()));
  if (ImGui::BeginChild("remarks", {0, rows * ImGui::GetTextLineHeightWithSpacing()})) {
    forEachVisibleRow(review.changes.size(), [&](int row) {
      const auto& [words, cells] = review.changes[row];
      if (listRow(row, words, row == review.current,
                  cells.empty() ? "" : placeName(tab.open.document.map(), firstOf(cells))))
        showChange(tab, row);
    });
  }
  ImGui::EndChild();
  if (review.current >= 0)
    wrappedText(
        fmt::format("{} of {}: {}", review.current + 1, review.changes.size(), review.changes[review.current].text));

  const bool conflicts = review.conflicts;
  const ImVec2 size(shareOfRow(conflicts ? 2 : 3), 0);
  actionButton(tab, "review.previous", "Previous", size);
  ImGui::SameLine();
  actionButton(tab, "review.next", "Next", size);
  if (conflicts) {
    actionButton(tab, "review.settle", "Keep ours", size);
    ImGui::SameLine();
    actionButton(tab, "review.theirs", "Take theirs", size);
  } else {
    ImGui::SameLine();
    if (ImGui::Button("Close", size)) closeReview(tab.open);
  }
  ImGui::Separator();
}

}  // namespace hexmap
