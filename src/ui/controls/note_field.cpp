#include <ranges>

#include "ui/controls/widgets.h"

namespace hexmap {

// Dear ImGui does not word-wrap a text field. So the field edits a copy of the text with newlines in place of some
// spaces, which keeps character offsets the same, and each edit is repeated on the original text.

std::string brokenToFit(std::string text, float width) {
  std::size_t line = 0;
  std::optional<std::size_t> space;
  for (std::size_t at = 0; at <= text.size(); ++at) {
    if (at < text.size() && text[at] != ' ' && text[at] != '\n') continue;
    if (space && sizeOf(std::string_view(text).substr(line, at - line)).x > width) {
      text[*space] = '\n';
      line = *space + 1;
    }
    space = at < text.size() && text[at] == ' ' ? std::optional(at) : std::nullopt;
    if (!space) line = at + 1;
  }
  return text;
}

namespace {

struct NoteEditorState {
  std::string real;
  std::string shown;
  float width = 0;
  bool changed = false;
};

int repeatEdit(ImGuiInputTextCallbackData* field) {
  NoteEditorState& editing = *static_cast<NoteEditorState*>(field->UserData);
  const std::string_view before = editing.shown;
  const std::string_view after(field->Buf, field->BufTextLen);
  // To find the edited range, this relies on newly typed or pasted text ending at the caret.
  const auto afterCaret = static_cast<std::size_t>(field->BufTextLen - field->CursorPos);
  const std::size_t tail = std::min<std::size_t>(
      afterCaret,
      std::ranges::mismatch(after | std::views::reverse, before | std::views::reverse).in1 - after.rbegin());
  const std::string_view start = after.substr(0, after.size() - tail);
  const std::size_t head = std::ranges::mismatch(start, before.substr(0, before.size() - tail)).in1 - start.begin();
  editing.real.replace(head, before.size() - tail - head, start.substr(head));
  editing.shown = brokenToFit(editing.real, editing.width);
  editing.shown.copy(field->Buf, editing.shown.size());
  field->BufDirty = true;
  editing.changed = true;
  return 0;
}

}  // namespace

std::optional<std::string> editedNote(const char* id, std::string_view value, const char* hint, int lines) {
  // Carriage returns are removed from the text to edit, because they would be invisible and would confuse caret
  // movement.
  std::string plain(headOf(value, kLongestText + 4));
  std::erase(plain, '\r');
  const std::optional<std::string> hidden =
      value.size() <= kLongestText ? textState().substitutes.hide(plain) : std::nullopt;
  if (!hidden) {
    ImGui::SetNextItemWidth(-FLT_MIN);
    return editedText(id, value, hint);
  }
  const ImGuiStyle& style = ImGui::GetStyle();
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  NoteEditorState editing{.real = *hidden,
                          .width = ImGui::GetContentRegionAvail().x - (2 * style.FramePadding.x) - style.ScrollbarSize};
  textState().fonts.require(editing.real);
  std::string buffer = editing.shown = brokenToFit(editing.real, editing.width);
  // A multi-line text field keeps its word wrapping while it has the focus, even if its width changes.
  if (auto& [shown, real] = textState().note; ImGui::GetActiveID() == ImGui::GetID(id) && real == editing.real)
    buffer = editing.shown = shown;

  // The multi-line text field's background is drawn separately, because the field is an ImGui child window whose own
  // background would cover the placeholder text.
  const ImVec2 size(ImGui::GetContentRegionAvail().x, em(static_cast<float>(lines)) + (2 * style.FramePadding.y));
  ImGui::GetWindowDrawList()->AddRectFilled(corner, {corner.x + size.x, corner.y + size.y},
                                            ImGui::GetColorU32(ImGuiCol_FrameBg), style.FrameRounding);
  ImGui::PushStyleColor(ImGuiCol_FrameBg, 0U);
  ImGui::InputTextMultiline(id, &buffer, size, ImGuiInputTextFlags_CallbackEdit | keepingPastedTabs(id), repeatEdit,
                            &editing);
  ImGui::PopStyleColor();
  if (ImGui::IsItemActive()) textState().note = {editing.shown, editing.real};
  if (editing.real.empty() && !ImGui::IsItemActive()) {
    drawText(ImGui::GetWindowDrawList(), {corner.x + style.FramePadding.x, corner.y + style.FramePadding.y},
             ImGui::GetColorU32(ImGuiCol_TextDisabled), hint);
  }
  return editing.changed ? std::optional(textState().substitutes.restore(editing.real)) : std::nullopt;
}

}  // namespace hexmap
