#include "app/web/page.h"

#include <stdexcept>

#include <fmt/format.h>

#include "app/application.h"
#include "art/zip.h"
#include "editor/input/input.h"
#include "editor/storage/settings.h"
#include "offscreen/all_formats.h"
#include "platform/web/host.h"

namespace hexmap {
namespace {

/// Background work runs for this many seconds before it yields to the browser.
constexpr double kSlice = 0.03;

/// The editor, window and task executor of the browser build. This object is never destroyed.
struct BrowserEditor {
  explicit BrowserEditor(bool viewer)
      : editor({.formats = windowFormats(drawForExport),
                .settingsFile = settingsFolder() / "settings.json",
                .clipboardFile = homeFolder() / "clipboard/clip.hexmap",
                .recoveryFolders = recoveryFolders(),
                .manual = "manual/first-map.html",
                .viewer = viewer,
                .showFile = [](const Path& path) -> Result<> {
                  if (path.is_absolute() && !pathExists(path))
                    return failure("{} is among the browser's downloads", path.filename().string());
                  hostShow(path.string().c_str());
                  return {};
                },
                .askForFile = std::bind_front(&BrowserEditor::ask, this),
                .handOver = handOver,
                .wake = wakeApplication}) {}

  /// Browsers drop downloads that start in quick succession, so several files are downloaded as one zip archive.
  static Result<std::string> handOver(const std::vector<Path>& files) {
    Path path = files.back();
    if (files.size() > 1) {
      path.replace_extension(kZipExtension);
      if (const Result<> packed = writeZipOf(files, path); !packed) return std::unexpected(packed.error());
    }
    const bool inPlace = hostHandOver(path.string().c_str());
    return fmt::format("{} {}", inPlace ? "Saved" : "Downloaded", path.filename().string());
  }

  static void drawForExport(const std::function<void()>& draw) {
    const int before = hostContextChanges();
    if (before % 2 == 0) draw();
    if (before % 2 != 0 || hostContextChanges() != before)
      throw std::runtime_error("The browser has stopped WebGL meanwhile. Try again.");
  }

  void ask(const FileDialogRequest& question, FileDialogCallback then) {
    answer = std::move(then);
    hostAskForFile(question.saving, question.exporting, fmt::format("{}", fmt::join(question.extensions, ",")).c_str(),
                   question.name.c_str());
  }

  void pause() {
    if (secondsNow() < pauseAt) return;
    // While background work yields to the browser, any other work that the web page starts must not yield too.
    pauseAt = HUGE_VAL;
    hostPause();
    pauseAt = secondsNow() + kSlice;
  }

  Window window{Options()};
  Executor executor{0, [this] { pause(); }};
  Editor editor;
  std::optional<Application> application{std::in_place, window, editor};
  FileDialogCallback answer;
  double pauseAt = HUGE_VAL;
};

BrowserEditor* page = nullptr;

}  // namespace

const char* pageStart(bool viewer, const char* file) try {
  page = new BrowserEditor(viewer);
  SDL_AddEventWatch(
      [](void*, SDL_Event*) {
        hostWake();
        return 0;
      },
      nullptr);
  std::erase_if(page->editor.settings.recent, std::not_fn(pathExists));
  page->application->begin(*file != 0 ? std::optional<Path>(file) : std::nullopt);
  return nullptr;
} catch (const std::exception& error) {
  static const std::string kCause = error.what();
  return kCause.c_str();
}

double pageFrame() try {
  const std::optional<double> next = page->application->frame();
  if (page->application->over()) return -1;
  return std::max(0.0, next.value_or(HUGE_VAL) - secondsNow());
} catch (const std::bad_alloc&) {
  return -2;
}

bool pageWork(bool mayPause) {
  page->pauseAt = mayPause ? secondsNow() + kSlice : HUGE_VAL;
  const bool worked = page->executor.runOne();
  page->pauseAt = HUGE_VAL;
  return worked;
}

bool pageKeep() {
  Editor& editor = page->editor;
  for (Tab& tab : editor.workspace.tabs) noteUnsavedWork(tab);
  std::ignore = saveSettings(editor.settings, editor.environment.settingsFile);
  const Result<Path> folder = editor.recoveryCopies.write();
  return !folder || !folder->empty();
}

bool pageWantsText() { return ImGui::GetIO().WantTextInput; }

void pageRedraw() {
  releaseAll(*page->editor.workspace.active);
  // After a WebGL context loss the rendering quality is lowered, because a quality that overloads the graphics driver
  // would lose the context again at once, even after a reload.
  if (Options& view = page->editor.settings.view;
      !view.automatic(kViewQualityOption) && view[kViewQualityOption] != QualityLevel::kFast) {
    view.set(kViewQualityOption, QualityLevel::kFast);
    notifyAnyone(*page->editor.workspace.active,
                 "The browser stopped WebGL, so the quality is now Fast. View > Quality changes it");
  }
  page->application.emplace(page->window, page->editor);
}

void pageTell(const char* title, const char* text) {
  releaseAll(*page->editor.workspace.active);
  openDialog(*page->editor.workspace.active, MessageDialog{title, text});
  redrawApplication();
}

void pageAnswer(const char* path) { page->answer(Path(path)); }

void pageDrop(const char* path, int x, int y) { page->application->drop(path, {x, y}); }

void pageFingers(double x, double y, double right, double down, double spread, double turn) {
  page->application->moveFingers({x, y}, {right, down}, spread, turn);
}

void pageClipboard(const char* text) { SDL_SetClipboardText(text); }

}  // namespace hexmap
