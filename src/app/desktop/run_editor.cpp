#include "app/desktop/run_editor.h"

#include <cmath>
#include <locale>

#include "app/application.h"
#include "editor/commands/quit_commands.h"
#include "editor/storage/settings.h"
#include "offscreen/all_formats.h"
#include "offscreen/battle_map.h"

namespace hexmap {
namespace {

/// Prints which folder holds the recovery copy of unsaved changes, if there is one. Fails if the copy could not be
/// written.
Result<> announceCopy(const Result<Path>& folder) {
  if (!folder)
    return failure("the unsaved changes are lost, since no recovery copy could be written: {}", folder.error());
  if (!folder->empty())
    tellTerminal(fmt::format("the unsaved changes are kept in {}, and the next start offers them", folder->string()));
  return {};
}

void announceOrComplain(const Result<Path>& folder) {
  if (const Result<> kept = announceCopy(folder); !kept) tellTerminal(kept.error());
}

Result<> showFile(const Path& path) {
  if (!pathExists(path)) return failure("{} is missing.", path.string());
  return SDL_OpenURL(addressOf(path).c_str()) == 0 ? Result<>()
                                                   : failure("No program took {}: {}", path.string(), SDL_GetError());
}

/// Returns the path of the user manual's first page, which is beside the executable in a build folder, and under
/// share/doc once installed.
Path manualPage() {
  const std::unique_ptr<char, decltype(&SDL_free)> base(SDL_GetBasePath(), SDL_free);
  const Path folder(base ? base.get() : "");
  return (folder / (isFolder(folder / "manual") ? "." : "../share/doc/hexmap") / "manual/first-map.html")
      .lexically_normal();
}

/// Draws the first frame, guarding against a graphics driver that crashes or hangs at the saved quality setting. The
/// marker file `note` exists only while that frame is drawn, so a later start that finds it resets the quality to
/// automatic.
void drawFirstFrame(Application& application, Editor& editor, const Path& note) {
  Options& view = editor.settings.view;
  if (!view.automatic(kViewQualityOption) && pathExists(note)) {
    view.makeAutomatic(kViewQualityOption);
    openDialog(*editor.workspace.active,
               MessageDialog{"The quality is now automatic",
                             "The last start ended before its first picture, perhaps because the graphics driver "
                             "cannot draw the quality that was chosen. View > Quality changes it."});
  }
  if (!view.automatic(kViewQualityOption)) std::ignore = appendToFile(note, [](const ByteSink&) {});
  application.frame();
  removeEntry(note);
}

/// Runs the desktop build's main loop, which sleeps until an event arrives or a timer is due.
void runFrames(Application& application) {
  for (std::optional<double> next = application.frame(); !application.over(); next = application.frame()) {
    if (!Executor::current()->runOne())
      SDL_WaitEventTimeout(nullptr,
                           next ? static_cast<int>(std::ceil(std::max(0.0, *next - secondsNow()) * 1000)) : -1);
  }
}

}  // namespace

Result<> runEditor(const std::optional<Path>& file) {
  surviveBrokenPipes();
  onTerminationRequest([](int) { requestTermination(); });
  const Path settingsFile = settingsFolder() / "settings.json";
  const Window window(loadSettings(settingsFile).window);
  // Exports render on background threads with this second OpenGL context. It is created up front because it needs a
  // window, which only the main thread can create.
  const GlContext aside({0, 0, 16, 16}, 0);
  SDL_GL_MakeCurrent(window.window(), window.context());
  // The thread pool is destroyed before the OpenGL contexts, since an export may still be rendering.
  const Executor executor(processorCount());
  Editor editor({.formats = windowFormats([&](const std::function<void()>& draw) { aside.use(draw); }),
                 .settingsFile = settingsFile,
                 .clipboardFile = recoveryFolders().front().parent_path() / "clipboard/clip.hexmap",
                 .recoveryFolders = recoveryFolders(),
                 .manual = manualPage(),
                 .showFile = showFile,
                 .askForFile = systemFileDialog(),
                 .wake = wakeApplication});

  onForcedExit([&copies = editor.recoveryCopies] {
    announceOrComplain(copies.write());
    abandonWrites();
  });
  try {
    Application application(window, editor);
    application.begin(file);
    drawFirstFrame(application, editor, settingsFolder() / "starting");
    runFrames(application);
  } catch (...) {
    announceOrComplain(terminate(editor));
    onForcedExit({});
    throw;
  }
  const Result<> kept = announceCopy(terminate(editor));
  onForcedExit({});
  if (const Result<> saved = editor.settingsSaver.flush(editor.settings); !saved)
    tellTerminal(fmt::format("warning: {}: {}", settingsFile.string(), saved.error()));
  return kept;
}

}  // namespace hexmap
