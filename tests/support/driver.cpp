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

Environment environmentIn(const Path& home, const DiskCalls& disk, Environment environment) {
  environment.settingsFile = home / "settings.json";
  environment.clipboardFile = home / "clipboard/clip.hexmap";
  environment.recoveryFolders = {home / "recovery", home / "spare"};
  environment.disk = disk;
  return environment;
}

}  // namespace

Driver::Driver(const Map& map, const DiskCalls& disk, const Path& home, Environment environment)
    : editor(environmentIn(home.empty() ? folder.path() : home, disk, std::move(environment))) {
  replaceMap(editor, map, {});
  editor.user.camera = framed({.top = true}, map, editor.user.viewport);
}

glm::dvec2 Driver::pixelOf(Offset cell) const {
  const Map& aimedAt = playersWatch(editor.open) ? visibleMap(editor.open) : editor.open.document.committed();
  glm::dvec3 point = topOf(aimedAt, aimedAt.grid.shape().nearestTo(cell));
  if (!aimedAt.grid.topology().exists(aimedAt.grid.shape().nearestTo(cell)))
    point.y = aimedAt.grid.levels().low * aimedAt.style.levelHeight();
  point.x = cellCentre(aimedAt.grid.layout(), cell).x;
  point.z = cellCentre(aimedAt.grid.layout(), cell).y;
  return hexmap::pixelOf(viewOf(editor.user.camera, aimedAt, editor.user.viewport), point).value();
}

void Driver::press(Offset cell, Modifiers keys) { pointerDown(editor, Button::kLeft, pixelOf(cell), keys); }
void Driver::moveTo(Offset cell) { pointerMove(editor, pixelOf(cell)); }

void Driver::release() {
  pointerUp(editor, Button::kLeft);
  finishJob(editor);
}

void Driver::click(Offset cell, Modifiers keys) {
  press(cell, keys);
  release();
}

void Driver::drag(Offset from, Offset to, Modifiers keys) {
  const glm::dvec2 end = pixelOf(to);
  press(from, keys);
  pointerMove(editor, end);
  release();
}

const Preview& Driver::hover(Offset cell, Modifiers keys) {
  editor.input.keys = keys;
  moveTo(cell);
  refreshPreview(editor);
  return editor.use.preview;
}

void Driver::key(const std::string& name, Modifiers keys) {
  keyDown(editor, {name, name, keys});
  keyUp(editor, {name, name});
  finishJob(editor);
}

const Action& Driver::actionNamed(std::string_view name) const {
  return editor.actions.at(std::ranges::find(editor.actions, name, &Action::name) - editor.actions.begin());
}

void Driver::act(std::string_view action) {
  runAction(editor, actionNamed(action));
  finishJob(editor);
}

std::string Driver::promptText() const {
  const Prompt* prompt = editor.dialogs.empty() ? nullptr : editor.dialogs.back().as<Prompt>();
  return prompt != nullptr ? prompt->title + ": " + prompt->text : "";
}

void Driver::answer(std::string_view label) {
  if (promptText().empty()) throw std::runtime_error(fmt::format("no prompt to answer with {}", label));
  const std::vector<Choice>& choices = topDialog<Prompt>(editor).choices;
  const auto found = std::ranges::find(choices, label, &Choice::label);
  if (found == choices.end()) throw std::runtime_error(fmt::format("no choice {} in {}", label, promptText()));
  answerPrompt(editor, found - choices.begin());
  finishJob(editor);
}

void Driver::chooseFile(const Path& path) {
  topDialog<FileBrowser>(editor).name = path;
  acceptName(editor);
  finishJob(editor);
}

void Driver::submit(Dialog form) {
  openDialog(editor, std::move(form));
  applyForm(editor);
  finishJob(editor);
}

void Driver::submit(std::string_view action, const std::map<std::string_view, int>& values) {
  act(action);
  for (const auto& [id, value] : values) setById(topDialog<EditForm>(editor).options, id, value);
  previewForm(editor);
  applyForm(editor);
  finishJob(editor);
}

void finishJob(Editor& editor) {
  while (editor.job) {
    editor.job->task->await();
    collectJob(editor);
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
      return !editor.autosave.writing();
    });
  }
}

TileMeshes settledTiles(TileCache& cache, const Map& map, const View& view, const Quality& quality) {
  TileMeshes tiles;
  const bool settled = eventually([&] {
    tiles = cache.update(map, view, quality);
    return cache.settled();
  });
  if (!settled) throw std::runtime_error("the meshes never settled");
  return tiles;
}

DiskCalls breakable(const std::shared_ptr<std::string>& broken) {
  const auto wrap = [broken](const char* name, const auto& call) {
    return [=](auto&&... arguments) {
      errno = ENOSPC;
      return *broken != name && call(arguments...);
    };
  };
  return {wrap("write", DiskCalls().write), wrap("sync", DiskCalls().sync), wrap("rename", DiskCalls().rename)};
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

std::vector<RecoveryOffer::Copy> offered(Driver& d) {
  return offerRecovery(d.editor) ? topDialog<RecoveryOffer>(d.editor).copies : std::vector<RecoveryOffer::Copy>();
}

void recoverLatest(Driver& d) {
  const RecoveryOffer::Copy copy = offered(d).at(0);
  closeDialog(d.editor);
  recoverCopy(d.editor, copy);
  finishJob(d.editor);
}

}  // namespace hexmap::test
