#include "editor/commands/review_commands.h"
#include "team/hex_patches.h"
#include "ui/controls/widgets.h"
#include "ui/interface.h"
#include "ui/theme.h"

namespace hexmap {

void drawReviewPanel(Editor& editor) {
  constexpr float kMostRows = 4;
  if (shownReview(editor.open) == nullptr) return;
  const Review& review = *editor.open.review;
  wrappedText(review.title, kHighlight);
  const float rows = std::min(kMostRows, static_cast<float>(review.remarks.size()));
  if (ImGui::BeginChild("remarks", {0, rows * ImGui::GetTextLineHeightWithSpacing()})) {
    forEachVisibleRow(review.remarks.size(), [&](int row) {
      const auto& [words, cells] = review.remarks[row];
      if (listRow(row, words, row == review.current,
                  cells.empty() ? "" : placeName(editor.open.document.map(), firstOf(cells))))
        showRemark(editor, row);
    });
  }
  ImGui::EndChild();
  if (review.current >= 0)
    wrappedText(
        fmt::format("{} of {}: {}", review.current + 1, review.remarks.size(), review.remarks[review.current].text));

  const bool conflicts = review.conflicts;
  const ImVec2 size(shareOfRow(conflicts ? 2 : 3), 0);
  actionButton(editor, "review.previous", "Previous", size);
  ImGui::SameLine();
  actionButton(editor, "review.next", "Next", size);
  if (conflicts) {
    actionButton(editor, "review.settle", "Keep ours", size);
    ImGui::SameLine();
    actionButton(editor, "review.theirs", "Take theirs", size);
  } else {
    ImGui::SameLine();
    if (ImGui::Button("Close", size)) closeReview(editor.open);
  }
  ImGui::Separator();
}

}  // namespace hexmap
