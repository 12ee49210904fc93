#pragma once

#include "editor/commands/file_commands.h"
#include "editor/dialogs/recovery_offer.h"
#include "scene/tile_cache.h"
#include "support/options_by_id.h"
#include "support/system.h"

namespace hexmap::test {

/// An editor without a window, with folders of its own, and a hand to work it.
class Driver {
 public:
  /// Starts in the top view, where no cell hides another. Drivers that are given one `home` share their folders.
  explicit Driver(const Map& map, const InjectableFileCalls& disk = {}, const Path& home = {},
                  EditorEnvironment environment = {});

  /// The active tab, which all the input goes to.
  // NOLINTNEXTLINE(readability-make-member-function-const): methods that send input must not count as const.
  [[nodiscard]] Tab& tab() { return *editor.workspace.active; }
  [[nodiscard]] Tab& tab() const { return *editor.workspace.active; }
  [[nodiscard]] const Map& map() const { return tab().open.document.map(); }
  [[nodiscard]] int steps() const { return tab().open.document.history().position(); }
  [[nodiscard]] glm::dvec2 pixelOf(Offset cell) const;

  void press(Offset cell, ModifierKeys keys = {});
  void moveTo(Offset cell);
  void release();
  void click(Offset cell, ModifierKeys keys = {});
  void drag(Offset from, Offset to, ModifierKeys keys = {});
  const ToolPreview& hover(Offset cell, ModifierKeys keys = {});

  /// Down and up, on a US layout.
  void key(const std::string& name, ModifierKeys keys = {});
  /// By what the menus call it.
  [[nodiscard]] const Action& actionNamed(std::string_view name) const;
  void act(std::string_view action);

  /// Of the prompt that is on top; empty if there is none.
  [[nodiscard]] std::string promptText() const;
  /// Throws if the prompt has no such choice.
  void answer(std::string_view label);
  void chooseFile(const Path& path);
  void submit(Dialog form);
  /// Opens an `EditForm` by its command, and fills in these of its options.
  void submit(std::string_view action, const std::map<std::string_view, int>& values);
  /// An option of the tools. A choice goes by its place.
  void set(std::string_view option, int value) { setById(editor.settings.tools, option, value); }
  void saveAs(const Path& path);

  /// Moves the editor's clock on, in steps, and lets background writes finish.
  void wait(double seconds);

  Scratch folder;
  /// Its own, so that what the editor began is over before its folder goes.
  Executor executor{processorCount()};
  Editor editor;
};

/// Waits for the running job and any that follows from it, and applies their results.
void finishJob(Tab& tab);

inline constexpr ModifierKeys kShift{.shift = true};
inline constexpr ModifierKeys kCtrl{.control = true};

/// Updates until the background work is done.
LodTileMeshes settledTiles(TileCache& cache, const Map& map, const View& view,
                           const RenderQuality& quality = kFastQuality);

/// Disk calls of which the one named in `broken` fails for lack of space.
InjectableFileCalls breakable(const std::shared_ptr<std::string>& broken);

/// The maps of the recovery copies in a folder, whether their editors run or not.
std::vector<Map> copiesIn(const Path& recoveryFolder);
/// Opens the offer of recovery, if there is one.
std::vector<RecoveryDialog::RecoverableMap> offered(Driver& d);
void recoverLatest(Driver& d);

}  // namespace hexmap::test
