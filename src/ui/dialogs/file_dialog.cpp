#include <fmt/format.h>

#include "editor/dialogs/file_browser.h"
#include "ui/controls/widgets.h"
#include "ui/dialogs/modal.h"
#include "ui/theme.h"

namespace hexmap {
namespace {

/// Draws a folder's path as breadcrumb buttons, leaving out its start if it is too long. Returns the folder that was
/// clicked.
std::optional<Path> drawBreadcrumbs(const Path& folder) {
  const auto nameOf = [](const Path& path) { return path.has_filename() ? path.filename().string() : path.string(); };
  const auto widthOf = [&](const Path& path) { return std::min(em(14), sizeOf(nameOf(path)).x) + em(0.8F); };
  std::vector<Path> steps{folder};
  float room = ImGui::GetContentRegionAvail().x - widthOf(folder);
  while (steps.back().has_relative_path() && (room -= widthOf(steps.back().parent_path()) + em(0.125F)) > 0) {
    steps.push_back(steps.back().parent_path());
  }
  std::optional<Path> pressed;
  for (int i = static_cast<int>(steps.size()) - 1; i >= 0; --i) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::PushID(i);
    if (ImGui::Button("##step", {widthOf(steps[i]), 0})) pressed = steps[i];
    ImGui::PopID();
    ImDrawList* list = ImGui::GetWindowDrawList();
    list->PushClipRect(corner, ImGui::GetItemRectMax(), true);
    drawText(list, {corner.x + em(0.4F), corner.y + ImGui::GetStyle().FramePadding.y}, kInk, nameOf(steps[i]));
    list->PopClipRect();
    if (i > 0) ImGui::SameLine(0, em(0.125F));
  }
  return pressed;
}

std::optional<Path> drawPlaces(const Tab& tab, const FileBrowser& browser) {
  std::vector<Path> places{homeFolder()};
  const auto add = [&](const Path& folder) {
    if (std::ranges::count(places, folder) == 0 && isFolder(folder)) places.push_back(folder);
  };
  for (const char* name : {"Desktop", "Documents", "Downloads"}) add(homeFolder() / name);
  add(workingFolder());
  for (const Path& file : tab.editor.settings.recent) add(file.parent_path());
  add(homeFolder().root_path());
  std::optional<Path> pressed;
  for (int i = 0; i < std::ssize(places); ++i) {
    const std::string name = places[i].has_filename() ? places[i].filename().string() : "Computer";
    if (listRow(i, fmt::format("{}  {}", i == 0 ? icon::kHome : icon::kFolder, i == 0 ? "Home" : name),
                places[i] == browser.folder))
      pressed = places[i];
    tooltip(places[i].string());
  }
  return pressed;
}

/// Draws the file browser's list. One click enters a folder or fills in a file's name, and a double click chooses the
/// file.
std::optional<Path> drawEntries(DialogDrawContext& modal, FileBrowser& browser) {
  std::optional<Path> entered;
  if (browser.entries.empty()) dimText(fmt::format("No folders or {} files here", fmt::join(browser.extensions, ", ")));
  forEachVisibleRow(browser.entries.size(), [&](int index) {
    const FileBrowser::DirectoryListingItem& entry = browser.entries[index];
    const bool named = !entry.folder && entry.name == browser.name;
    const bool clicked =
        listRow(index, fmt::format("{}  {}", entry.folder ? icon::kFolder : icon::kFile, entry.name), named);
    if (named && ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(0)) modal.then = acceptName;
    // The second click of a double click on a folder is ignored, because it would land on an entry of the folder that
    // the first click opened.
    if (!clicked || (entry.folder && ImGui::GetIO().MouseClickedLastCount[0] == 2)) return;
    if (entry.folder) {
      entered = browser.folder / entry.name;
    } else {
      browser.name = entry.name;
    }
  });
  return entered;
}

void drawNewFolder(FileBrowser& browser) {
  if (ImGui::Button(icon::kAdd)) ImGui::OpenPopup("new folder");
  tooltip("New folder");
  if (!ImGui::BeginPopup("new folder")) return;
  if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
  if (std::string name; textField("##folder", name, "Name of the new folder", ImGuiInputTextFlags_EnterReturnsTrue)) {
    createFolder(browser, name);
    ImGui::CloseCurrentPopup();
  }
  if (ImGui::IsItemDeactivated()) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

}  // namespace

void drawDialog(Tab& tab, DialogDrawContext& modal, FileBrowser& browser) {
  if (!beginModal(modal, browser.title, browser.awaited ? 20 : 42)) return;
  if (browser.awaited) {
    dimText("Choose a file in the other window.");
    if (ImGui::Button("Cancel", {-FLT_MIN, 0})) modal.then = closeDialog;
    ImGui::EndPopup();
    return;
  }
  std::optional<Path> goTo;
  const auto consider = [&](const std::optional<Path>& folder) { goTo = folder ? folder : goTo; };
  if (ImGui::Button(icon::kUp)) goTo = browser.folder.parent_path();
  tooltip("Up one folder");
  ImGui::SameLine();
  if (browser.saving) {
    drawNewFolder(browser);
    ImGui::SameLine();
  }
  consider(drawBreadcrumbs(browser.folder));

  const float height = std::clamp(ImGui::GetIO().DisplaySize.y - em(14), em(4), em(19));
  ImGui::PushStyleColor(ImGuiCol_ChildBg, ImGui::GetColorU32(ImGuiCol_WindowBg));
  if (ImGui::BeginChild("places", {em(10), height}, kBordered)) consider(drawPlaces(tab, browser));
  ImGui::EndChild();
  ImGui::SameLine();
  // The file list's ImGui id comes from the folder's path, so that each folder starts scrolled to the top.
  if (ImGui::BeginChild(ImHashStr(browser.folder.string().c_str()), {0, height}, kBordered))
    consider(drawEntries(modal, browser));
  ImGui::EndChild();
  ImGui::PopStyleColor();

  if (modal.appearing || std::exchange(browser.focusName, false)) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(-FLT_MIN);
  textField("##name", browser.name, "File name, or a whole path", ImGuiInputTextFlags_AutoSelectAll);
  if (!browser.problem.empty()) wrappedText(browser.problem, kTrouble);
  acceptOrCancel(modal, browser.saving ? "Save" : "Open", acceptName, !browser.name.empty());
  if (isEnter(modal.key)) browser.focusName = true;
  if (goTo) enterFolder(browser, *goTo);
  ImGui::EndPopup();
}

}  // namespace hexmap
