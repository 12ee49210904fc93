#include "support/driver.h"

#include <stdexcept>

#include "editor/commands/actions.h"
#include "editor/dialogs/edit_form.h"
#include "editor/dialogs/file_browser.h"
#include "editor/input/input.h"
#include "editor/job.h"
#include "editor/storage/journal.h"
#include "format/hexmap_format.h"
#include "support/options_by_id.h"

namespace hexmap::test {
namespace {

EditorEnvironment environmentIn(const Path& home, const InjectableFileCalls& disk, EditorEnvironment environment) {
  environment.settingsFile = home / "settings.json";
  environment.clipboardFile = home / "clipboard/clip.hexmap";
  environment.recoveryFolders = {home / "recovery", home / "spare"};
  environment.disk = disk;
  return environment;
}

}  // namespace

Driver::Driver(const Map& map, const InjectableFileCalls& disk, const Path& home, EditorEnvironment environment)
    : editor(environmentIn(home.empty() ? folder.path() : home, disk, std::move(environment))) {
  replaceMap(tab(), map, {});
  tab().camera = framed({.top = true}, map, editor.viewport);
}

glm::dvec2 Driver::pixelOf(Offset cell) const {
  const Map& aimedAt = playersWatch(tab().open) ? visibleMap(tab().open) : tab().open.document.committed();
  glm::dvec3 point = topOf(aimedAt, aimedAt.grid.shape().nearestTo(cell));
  if (!aimedAt.grid.topology().exists(aimedAt.grid.shape().nearestTo(cell)))
    point.y = aimedAt.grid.levels().low * aimedAt.style.levelHeight();
  point.x = cellCentre(aimedAt.grid.layout(), cell).x;
  point.z = cellCentre(aimedAt.grid.layout(), cell).y;
  return hexmap::pixelOf(viewOf(tab().camera, aimedAt, editor.viewport), point).value();
}

void Driver::press(Offset cell, ModifierKeys keys) { pointerDown(tab(), MouseButton::kLeft, pixelOf(cell), keys); }
void Driver::moveTo(Offset cell) { pointerMove(tab(), pixelOf(cell)); }

void Driver::release() {
  pointerUp(tab(), MouseButton::kLeft);
  finishJob(tab());
}

void Driver::click(Offset cell, ModifierKeys keys) {
  press(cell, keys);
  release();
}

void Driver::drag(Offset from, Offset to, ModifierKeys keys) {
  const glm::dvec2 end = pixelOf(to);
  press(from, keys);
  pointerMove(tab(), end);
  release();
}

const ToolPreview& Driver::hover(Offset cell, ModifierKeys keys) {
  tab().input.keys = keys;
  moveTo(cell);
  refreshPreview(tab());
  return tab().use.preview;
}

void Driver::key(const std::string& name, ModifierKeys keys) {
  keyDown(tab(), {name, name, keys});
  keyUp(tab(), {name, name});
  finishJob(tab());
}

const Action& Driver::actionNamed(std::string_view name) const {
  return editor.actions.at(std::ranges::find(editor.actions, name, &Action::name) - editor.actions.begin());
}

void Driver::act(std::string_view action) {
  runAction(tab(), actionNamed(action));
  finishJob(tab());
}

std::string Driver::promptText() const {
  const MessageDialog* prompt = tab().dialogs.empty() ? nullptr : tab().dialogs.back().as<MessageDialog>();
  return prompt != nullptr ? prompt->title + ": " + prompt->text : "";
}

void Driver::answer(std::string_view label) {
  if (promptText().empty()) throw std::runtime_error(fmt::format("no prompt to answer with {}", label));
  const std::vector<PromptButton>& choices = topDialog<MessageDialog>(tab()).choices;
  const auto found = std::ranges::find(choices, label, &PromptButton::label);
  if (found == choices.end()) throw std::runtime_error(fmt::format("no choice {} in {}", label, promptText()));
  answerPrompt(tab(), found - choices.begin());
  finishJob(tab());
}

void Driver::chooseFile(const Path& path) {
  topDialog<FileBrowser>(tab()).name = path;
  acceptName(tab());
  finishJob(tab());
}

void Driver::submit(Dialog form) {
  openDialog(tab(), std::move(form));
  applyForm(tab());
  finishJob(tab());
}

void Driver::submit(std::string_view action, const std::map<std::string_view, int>& values) {
  act(action);
  for (const auto& [id, value] : values) setById(topDialog<EditForm>(tab()).options, id, value);
  previewForm(tab());
  applyForm(tab());
  finishJob(tab());
}

void finishJob(Tab& tab) {
  while (tab.job) {
    tab.job->task->await();
    collectJob(tab);
  }
}

void Driver::saveAs(const Path& path) {
  act("Save as...");
  chooseFile(path);
}

void Driver::wait(double seconds) {
  for (const double end = editor.now + seconds; editor.now < end;) {
    tick(editor, editor.now + 0.25);
    eventually([&] {
      tick(editor, editor.now);
      return std::ranges::none_of(editor.workspace.tabs, [](const Tab& each) { return each.autosave.writing(); });
    });
  }
}

LodTileMeshes settledTiles(TileCache& cache, const Map& map, const View& view, const RenderQuality& quality) {
  LodTileMeshes tiles;
  const bool settled = eventually([&] {
    tiles = cache.update(map, view, quality);
    return cache.settled();
  });
  if (!settled) throw std::runtime_error("the meshes never settled");
  return tiles;
}

InjectableFileCalls breakable(const std::shared_ptr<std::string>& broken) {
  const auto wrap = [broken](const char* name, const auto& call) {
    return [=](auto&&... arguments) {
      errno = ENOSPC;
      return *broken != name && call(arguments...);
    };
  };
  return {wrap("write", InjectableFileCalls().write), wrap("sync", InjectableFileCalls().sync),
          wrap("rename", InjectableFileCalls().rename)};
}

std::vector<Map> copiesIn(const Path& recoveryFolder) {
  std::vector<Map> maps;
  for (const std::string& name : namesIn(recoveryFolder)) {
    const Path plain = recoveryFolder / name / "map.hexmap";
    if (const Result<Map> map =
            stampOf(plain) ? readHexmap(textOf(plain)) : readJournal(recoveryFolder / name / "journal"))
      maps.push_back(*map);
  }
  return maps;
}

std::vector<RecoveryDialog::RecoverableMap> offered(Driver& d) {
  return offerRecovery(d.tab()) ? topDialog<RecoveryDialog>(d.tab()).copies
                                : std::vector<RecoveryDialog::RecoverableMap>();
}

void recoverLatest(Driver& d) {
  const RecoveryDialog::RecoverableMap copy = offered(d).at(0);
  closeDialog(d.tab());
  recoverCopy(d.tab(), copy);
  finishJob(d.tab());
}

}  // namespace hexmap::test
