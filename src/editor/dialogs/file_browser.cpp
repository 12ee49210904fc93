#include "editor/dialogs/file_browser.h"

#include <tuple>

#include "base/text.h"
#include "platform/unicode.h"

namespace hexmap {
namespace {

Path startFolder(const Tab& tab) {
  if (tab.open.file.origin.path.has_parent_path()) return tab.open.file.origin.path.parent_path();
  const std::vector<Path>& recent = tab.editor.settings.recent;
  return !recent.empty() && pathExists(recent.front()) ? recent.front().parent_path() : workingFolder();
}

bool accepts(const FileBrowser& browser, const Path& path) {
  return std::ranges::count(browser.extensions, extensionOf(path)) > 0;
}

Path typedPath(const FileBrowser& browser) {
  const std::string& name = browser.name;
  if (name == "~" || name.starts_with("~/")) return homeFolder() / name.substr(std::min<std::size_t>(2, name.size()));
  return (browser.folder / name).lexically_normal();
}

/// The file browser lists folders first, and then sorts by name without regard to letter case.
auto sortKey(const FileBrowser::DirectoryListingItem& entry) {
  return std::tuple(!entry.folder, caseFolded(entry.name), entry.name);
}

void choose(Tab& tab, const Path& path) {
  const auto onChosen = topDialog<FileBrowser>(tab).onChosen;
  closeDialog(tab);
  onChosen(tab, path);
}

}  // namespace

void browse(Tab& tab, FileBrowser browser) {
  if (playersWatch(tab.open)) {
    notifyAnyone(tab, "Leave the players' view to choose a file");
    return;
  }
  enterFolder(browser, startFolder(tab));
  if (const FileDialogOpener& ask = tab.editor.environment.askForFile) {
    browser.awaited = std::make_shared<FileBrowser::SystemDialogResult>();
    ask({browser.title, browser.saving, browser.extensions, browser.folder, browser.name, browser.exporting},
        [answer = browser.awaited, wake = tab.editor.environment.wake](const std::optional<Path>& path) {
          answer->path = path;
          answer->given = true;
          if (wake) wake();
        });
  }
  openDialog(tab, std::move(browser));
}

bool FileBrowser::update(Tab& tab) {
  if (!awaited || !awaited->given) return false;
  const std::optional<Path> path = std::exchange(awaited, nullptr)->path;
  // `closeDialog` and `acceptName` may destroy this `FileBrowser`, so no member is used after calling them.
  if (path && path->empty()) {
    closeDialog(tab);
  } else if (path) {
    name = path->string();
    confirmed = *path;
    acceptName(tab);
  }
  return true;
}

void enterFolder(FileBrowser& browser, const Path& folder) {
  const Result<std::vector<FolderEntry>> listed = listFolder(folder);
  browser.problem = listed ? "" : listed.error();
  if (!listed && !browser.folder.empty()) return;
  std::vector<FileBrowser::DirectoryListingItem> entries;
  for (const FolderEntry& entry : listed.value_or(std::vector<FolderEntry>())) {
    const FileBrowser::DirectoryListingItem item{entry.path.filename().string(), entry.folder};
    if (!item.name.starts_with('.') && (item.folder || accepts(browser, entry.path))) entries.push_back(item);
  }
  std::ranges::sort(entries, {}, sortKey);
  browser.folder = folder.has_filename() ? folder : folder.parent_path();
  browser.entries = std::move(entries);
  browser.focusName = true;
}

void createFolder(FileBrowser& browser, const std::string& name) {
  const Path folder = (browser.folder / name).lexically_normal();
  if (const Result<> made = makeFolder(folder); !made) {
    browser.problem = made.error();
  } else {
    enterFolder(browser, folder);
  }
}

void acceptName(Tab& tab) {
  auto& browser = topDialog<FileBrowser>(tab);
  browser.focusName = true;
  Path path = typedPath(browser);
  if (isFolder(path)) {
    browser.name.clear();
    enterFolder(browser, path);
    return;
  }
  if (!accepts(browser, path) && (browser.saving || !pathExists(path))) path += browser.extensions.front();
  if (!isFolder(path.parent_path())) {
    browser.problem = fmt::format("There is no folder {}", path.parent_path().string());
  } else if (!browser.saving && !pathExists(path)) {
    browser.problem = fmt::format("There is no file {}", typedPath(browser).string());
  } else if (browser.saving && sameFile(path, tab.open.file.origin.source)) {
    browser.problem = "The map was imported from this file, so it is never written over. Choose another name";
  } else if (browser.saving && pathExists(path) && path != browser.confirmed) {
    openDialog(tab, MessageDialog{"Replace the file?",
                                  fmt::format("{} already exists. What it holds now would be lost.", path.string()),
                                  {{"Choose another name"}, {"Replace", [path](Tab& asked) { choose(asked, path); }}}});
  } else {
    choose(tab, path);
  }
}

}  // namespace hexmap
