#include <tuple>

#include "editor/dialog_commands.h"
#include "map/text.h"

namespace hexmap {
namespace {

namespace fs = std::filesystem;

bool accepts(const FileBrowser& browser, const Path& path) {
  return std::ranges::count(browser.extensions, extensionOf(path)) > 0;
}

Path typedPath(const FileBrowser& browser) {
  const std::string& name = browser.name;
  if (name == "~" || name.starts_with("~/")) return homeFolder() / name.substr(std::min<std::size_t>(2, name.size()));
  return (browser.folder / name).lexically_normal();
}

/// Folders first, then by name without regard to case.
auto sortKey(const FileBrowser::Entry& entry) { return std::tuple(!entry.folder, lowerCase(entry.name), entry.name); }

void choose(Editor& editor, const Path& path) {
  const auto onChosen = std::get<FileBrowser>(editor.dialogs.back()).onChosen;
  closeDialog(editor);
  onChosen(editor, path);
}

}  // namespace

void enterFolder(FileBrowser& browser, const Path& folder) {
  std::vector<FileBrowser::Entry> entries;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    std::error_code ignored;
    const FileBrowser::Entry item{entry->path().filename().string(), entry->is_directory(ignored)};
    if (!item.name.starts_with('.') && (item.folder || accepts(browser, entry->path()))) entries.push_back(item);
  }
  browser.problem = error ? fmt::format("{}: {}", folder.string(), error.message()) : "";
  if (error && !browser.folder.empty()) return;
  std::ranges::sort(entries, {}, sortKey);
  browser.folder = folder.has_filename() ? folder : folder.parent_path();
  browser.entries = std::move(entries);
  browser.focusName = true;
}

void createFolder(FileBrowser& browser, const std::string& name) {
  std::error_code error;
  const Path folder = (browser.folder / name).lexically_normal();
  fs::create_directories(folder, error);
  if (error) {
    browser.problem = fmt::format("{}: {}", folder.string(), error.message());
  } else {
    enterFolder(browser, folder);
  }
}

void acceptName(Editor& editor) {
  auto& browser = std::get<FileBrowser>(editor.dialogs.back());
  browser.focusName = true;
  Path path = typedPath(browser);
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) {
    browser.name.clear();
    enterFolder(browser, path);
    return;
  }
  if (!accepts(browser, path) && (browser.saving || !fs::exists(path, ignored))) path += browser.extensions.front();
  if (!fs::is_directory(path.parent_path(), ignored)) {
    browser.problem = fmt::format("There is no folder {}", path.parent_path().string());
  } else if (!browser.saving && !fs::exists(path, ignored)) {
    browser.problem = fmt::format("There is no file {}", typedPath(browser).string());
  } else if (browser.saving && sameFile(path, browser.source)) {
    browser.problem = "The map was imported from this file, so it is never written over. Choose another name";
  } else if (browser.saving && fs::exists(path, ignored)) {
    editor.dialogs.emplace_back(
        Prompt{"Replace the file?",
               fmt::format("{} already exists. What it holds now would be lost.", path.string()),
               {{"Choose another name"}, {"Replace", [path](Editor& asked) { choose(asked, path); }}}});
  } else {
    choose(editor, path);
  }
}

}  // namespace hexmap
