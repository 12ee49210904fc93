#include "support/driver.h"

#include <stdexcept>

#include "editor/dialog_commands.h"
#include "editor/job.h"
#include "io/hexmap_format.h"
#include "io/journal.h"

namespace hexmap::test {
namespace {

Environment environmentIn(const Path& home, const DiskCalls& disk) {
  return {.settingsFile = home / "settings.json", .recoveryFolders = {home / "recovery", home / "spare"}, .disk = disk};
}

}  // namespace

Driver::Driver(const Map& map, const DiskCalls& disk, const Path& home)
    : editor(environmentIn(home.empty() ? folder.path() : home, disk)) {
  replaceDocument(editor, map, {});
  editor.camera = framed({.top = true}, map, editor.viewport);
}

glm::dvec2 Driver::pixelOf(Offset cell) const {
  const Map& aimedAt = editor.document.committed();
  glm::dvec3 point = topOf(aimedAt, clamped(cell, aimedAt.grid.bounds()));
  point.x = cellCentre(aimedAt.grid.layout(), cell).x;
  point.z = cellCentre(aimedAt.grid.layout(), cell).y;
  return hexmap::pixelOf(viewOf(editor.camera, aimedAt, editor.viewport), point).value();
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
  return editor.preview;
}

void Driver::key(const std::string& name, Modifiers keys) {
  keyDown(editor, {name, name, keys});
  keyUp(editor, {name, name});
  finishJob(editor);
}

void Driver::act(std::string_view action) {
  runAction(editor, actionNamed(action));
  finishJob(editor);
}

std::string Driver::promptText() const {
  const Prompt* prompt = editor.dialogs.empty() ? nullptr : std::get_if<Prompt>(&editor.dialogs.back());
  return prompt != nullptr ? prompt->title + ": " + prompt->text : "";
}

void Driver::answer(std::string_view label) {
  const std::vector<Choice>& choices = std::get<Prompt>(editor.dialogs.at(editor.dialogs.size() - 1)).choices;
  const auto found = std::ranges::find(choices, label, &Choice::label);
  if (found == choices.end()) throw std::runtime_error(fmt::format("no choice {} in {}", label, promptText()));
  answerPrompt(editor, found - choices.begin());
  finishJob(editor);
}

void Driver::chooseFile(const Path& path) {
  std::get<FileBrowser>(editor.dialogs.at(editor.dialogs.size() - 1)).name = path;
  acceptName(editor);
  finishJob(editor);
}

void Driver::submit(const Dialog& form) {
  editor.dialogs.push_back(form);
  previewForm(editor);
  applyForm(editor);
  finishJob(editor);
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
  return offerRecovery(d.editor) ? std::get<RecoveryOffer>(d.editor.dialogs.back()).copies
                                 : std::vector<RecoveryOffer::Copy>();
}

void recoverLatest(Driver& d) {
  const RecoveryOffer::Copy copy = offered(d).at(0);
  closeDialog(d.editor);
  recoverCopy(d.editor, copy);
  finishJob(d.editor);
}

}  // namespace hexmap::test
