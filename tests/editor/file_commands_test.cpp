#include "editor/commands/file_commands.h"

#include <gmock/gmock.h>

#include "editor/commands/edit_commands.h"
#include "editor/commands/quit_commands.h"
#include "editor/dialogs/export.h"
#include "editor/dialogs/file_browser.h"
#include "editor/dialogs/new_map.h"
#include "editor/input/input.h"
#include "editor/job.h"
#include "map/builtin.h"
#include "support/driver.h"
#include "support/images.h"
#include "support/maps.h"

namespace hexmap::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

TEST(Saving, AFailureAtAnyStepKeepsTheOldFileShowsTheErrorAndStaysModified) {
  const auto broken = std::make_shared<std::string>();
  Driver d(blankMap({5, 5}), breakable(broken));
  const Scratch maps;
  d.saveAs(maps / "map");
  d.click({1, 1});
  for (const char* step : {"write", "sync", "rename"}) {
    *broken = step;
    d.act("Quit");
    d.answer("Save");
    EXPECT_THAT(d.promptText(), HasSubstr("map.hexmap: cannot be written: No space left on device")) << step;
    d.answer("OK");
    EXPECT_EQ(mapFromFile(maps / "map.hexmap"), blankMap({5, 5}));
    EXPECT_THAT(namesIn(maps.path()), testing::ElementsAre("map.hexmap"));
    EXPECT_TRUE(d.tab().open.document.modified());
    EXPECT_FALSE(d.editor.finished);
  }
}

TEST(Saving, AsksBeforeUnsavedWorkOrAnExistingFileIsLost) {
  Driver d(blankMap({5, 5}));
  d.click({1, 1});
  const Map edited = d.map();
  d.submit(NewMapForm{});
  d.answer("Cancel");
  EXPECT_EQ(d.map(), edited);

  const Path taken = writeText(d.folder / "taken.hexmap", "precious");
  d.submit(NewMapForm{{7, 3}});
  d.answer("Save");
  d.chooseFile(d.folder / "taken");
  d.answer("Choose another name");
  EXPECT_EQ(textOf(taken), "precious");
  d.chooseFile(taken);
  d.answer("Replace");
  EXPECT_EQ(mapFromFile(taken), edited);
  EXPECT_EQ(d.map().grid.shape(), (GridShape{7, 3}));
  EXPECT_EQ(d.editor.settings.recent, std::vector{taken});
}

TEST(Saving, TheSystemsDialogStandsInForTheBrowserAndKeepsItsGuards) {
  FileDialogCallback answer;
  Driver d(blankMap({5, 5}), {}, {},
           {.askForFile = [&](const FileDialogRequest&, FileDialogCallback given) { answer = std::move(given); }});
  const auto saveAs = [&](const std::optional<Path>& path) {
    d.act("Save as...");
    answer(path);
    tick(d.editor, 0);
    finishJob(d.tab());
  };
  saveAs(Path());
  EXPECT_TRUE(d.tab().dialogs.empty());

  // It has asked about that name, but not about the one with the extension.
  const Path taken = writeText(d.folder / "taken.hexmap", "precious");
  saveAs(d.folder / "taken");
  EXPECT_THAT(d.promptText(), HasSubstr("already exists"));
  d.answer("Choose another name");
  closeDialog(d.tab());
  EXPECT_EQ(textOf(taken), "precious");
  saveAs(taken);
  EXPECT_EQ(mapFromFile(taken), d.map());

  saveAs(std::nullopt);
  EXPECT_EQ(topDialog<FileBrowser>(d.tab()).awaited, nullptr);
}

TEST(Opening, ADamagedFileLeavesTheOpenMapAlone) {
  Driver d(rollingMap(5, 5));
  d.act("Open...");
  d.chooseFile(writeText(d.folder / "cut.hexmap", bytesOf(blankMap({3, 3})).substr(0, 700)));
  EXPECT_THAT(d.promptText(), HasSubstr("cut.hexmap: line "));
  EXPECT_EQ(d.map(), rollingMap(5, 5));
}

TEST(Opening, AnImportIsUnsavedAndSaveNeverOverwritesItsSource) {
  Driver d(blankMap({5, 5}));
  const std::string png = greyPng({8, 8}, [](int x, int) { return x; });
  const Path source = writeText(d.folder / "hills.PNG", png);
  d.act("Import heightmap...");
  d.chooseFile(source);
  applyForm(d.tab());
  finishJob(d.tab());
  EXPECT_TRUE(d.tab().open.document.modified());
  d.act("Save");
  EXPECT_EQ(topDialog<FileBrowser>(d.tab()).name, "hills.hexmap");
  d.chooseFile(source);
  d.editor.settings.exportFormat = "heightmap";
  d.submit(ExportForm{});
  d.chooseFile(source);
  EXPECT_THAT(topDialog<FileBrowser>(d.tab()).problem, HasSubstr("never written over"));
  EXPECT_EQ(textOf(source), png);
  EXPECT_EQ(mapFromFile(d.folder / "hills.PNG.hexmap"), d.map());
}

TEST(Opening, TheBrowserListsFoldersFirstAndOnlyWhatItCanOpen) {
  const Scratch folder;
  for (const char* name : {"b.hexmap", "A.HEXMAP", "notes.txt", ".hidden.hexmap", "zoo/c.hexmap"})
    writeText(folder / name, "");
  FileBrowser browser{.extensions = {".hexmap"}};
  enterFolder(browser, folder.path());
  enterFolder(browser, folder / "missing");
  EXPECT_THAT(browser.problem, HasSubstr("missing"));
  using DirectoryListingItem = FileBrowser::DirectoryListingItem;
  EXPECT_THAT(browser.entries, testing::ElementsAre(testing::Field(&DirectoryListingItem::name, "zoo"),
                                                    testing::Field(&DirectoryListingItem::name, "A.HEXMAP"),
                                                    testing::Field(&DirectoryListingItem::name, "b.hexmap")));
}

TEST(Paths, OpenSaveRecoverAndExportWorkOutsideAscii) {
  const Scratch scratch;
  const Path home = scratch / "Štěpán/地図 1";
  const Path file = writeText(home / "島.hexmap", bytesOf(rollingMap(6, 6)));
  Map edited;
  {
    Driver first(blankMap({1, 1}), {}, home);
    openPath(first.tab(), file);
    finishJob(first.tab());
    first.act("Shift heights...");
    applyForm(first.tab());
    finishJob(first.tab());
    first.wait(5);
    edited = first.map();
  }
  Driver second(blankMap({1, 1}), {}, home);
  recoverLatest(second);
  second.act("Save");
  EXPECT_EQ(mapFromFile(file), edited);
  EXPECT_NE(edited, rollingMap(6, 6));
  second.editor.settings.exportFormat = "obj";
  second.submit(ExportForm{});
  second.chooseFile(home / "島.obj");
  EXPECT_THAT(textOf(home / "島.obj"), HasSubstr("\nf "));
}

TEST(Jobs, ACancelledOneChangesNothingAndBlocksInputMeanwhile) {
  Driver d(blankMap({5, 5}));
  runEdit(d.tab(), {"Slow", [](const Map&, const Progress& progress) {
                      eventually([&] {
                        report(progress, 1, 2);
                        return false;
                      });
                      return rollingMap(5, 5);
                    }});
  ASSERT_TRUE(d.tab().job);
  d.press({1, 1});
  EXPECT_TRUE(eventually([&] { return d.tab().job->task->share() == 0.5; }));
  d.tab().job->task->cancel();
  d.release();
  EXPECT_EQ(d.map(), blankMap({5, 5}));
  EXPECT_EQ(d.tab().open.document.history().size(), 0);
}

TEST(Recovery, TwoUntitledMapsAreBothOfferedButOnlyOnceTheirEditorsAreGone) {
  const Scratch home;
  Driver next(blankMap({1, 1}), {}, home.path());
  std::vector<Map> lost;
  {
    Driver a(blankMap({5, 5}), {}, home.path());
    Driver b(blankMap({6, 6}), {}, home.path());
    for (Driver* d : {&a, &b}) {
      d->click({1, 1});
      d->wait(5);
      lost.push_back(d->map());
    }
    EXPECT_THAT(offered(next), IsEmpty());
  }
  std::vector<Map> found;
  for (const auto& copy : offered(next)) found.push_back(copy.slot.read().value());
  EXPECT_TRUE(std::ranges::is_permutation(found, lost));

  closeDialog(next.tab());
  EXPECT_EQ(offered(next).size(), 2) << "closing the offer keeps them";
  discardCopy(next.tab(), 0);
  next.answer("Discard");
  closeDialog(next.tab());
  recoverLatest(next);
  EXPECT_TRUE(next.tab().open.document.modified());
  EXPECT_EQ(namesIn(home / "recovery").size(), 1) << "the copy stays until the map is saved";
  next.saveAs(home / "kept");
  next.wait(0.25);
  EXPECT_THAT(namesIn(home / "recovery"), IsEmpty());
}

TEST(Recovery, ADeliberateDiscardRemovesTheCopyAndTerminationLeavesOne) {
  Driver discarding(blankMap({5, 5}));
  discarding.click({1, 1});
  discarding.wait(5);
  discarding.act("Quit");
  discarding.answer("Discard changes");
  for (const double later : {10, 20}) tick(discarding.editor, later);
  EXPECT_TRUE(discarding.editor.finished);
  EXPECT_EQ(terminate(discarding.editor), Path());
  EXPECT_THAT(namesIn(discarding.folder / "recovery"), IsEmpty());

  Driver terminated(blankMap({5, 5}));
  terminated.press({1, 1});
  EXPECT_EQ(terminate(terminated.editor), terminated.folder / "recovery");
  EXPECT_EQ(copiesIn(terminated.folder / "recovery").at(0), terminated.map());
}

TEST(Recovery, AFailedAutosaveIsShownAndTriedAgain) {
  const auto broken = std::make_shared<std::string>("sync");
  Driver d(blankMap({5, 5}), breakable(broken));
  d.click({1, 1});
  d.wait(3);
  EXPECT_THAT(d.tab().autosave.outcome().error(), HasSubstr("No space left"));
  broken->clear();
  d.wait(10);
  EXPECT_EQ(copiesIn(d.folder / "recovery"), std::vector{d.map()});
  EXPECT_TRUE(d.tab().autosave.outcome());
}

TEST(OutsideChange, IsOfferedOnceAndNeverOverwrittenUnasked) {
  Driver d(blankMap({5, 5}));
  const Path file = d.folder / "map.hexmap";
  d.saveAs(file);
  d.click({1, 1});
  const Map mine = d.map();
  writeText(file, bytesOf(rollingMap(6, 6)));
  d.wait(3);
  d.answer("Keep mine");
  d.wait(10);
  EXPECT_THAT(d.tab().dialogs, IsEmpty());
  d.act("Save");
  EXPECT_THAT(d.promptText(), HasSubstr("would lose that change"));
  d.answer("Cancel");
  EXPECT_EQ(mapFromFile(file), rollingMap(6, 6));

  writeText(file, bytesOf(rollingMap(7, 7)));
  d.wait(3);
  d.answer("Discard mine and reload");
  EXPECT_EQ(d.map(), rollingMap(7, 7));
  EXPECT_FALSE(d.tab().open.document.modified());
  d.act("Undo");
  EXPECT_EQ(d.map(), mine);
}

TEST(OutsideChange, ADamagedOrDeletedFileLeavesTheMapUnsaved) {
  for (const bool deleted : {false, true}) {
    Driver d(rollingMap(5, 5));
    d.saveAs(d.folder / "map.hexmap");
    std::filesystem::remove(d.folder / "map.hexmap");
    if (!deleted) writeText(d.folder / "map.hexmap", "{");
    d.wait(3);
    if (!deleted) d.answer("Reload");
    EXPECT_EQ(d.map(), rollingMap(5, 5));
    EXPECT_TRUE(d.tab().open.document.modified());
  }
}

TEST(Staging, TextLeftInAFieldIsAskedAboutAndReachesTheRecoveryCopy) {
  Driver d(blankMap({5, 5}));
  stageEdit(d.tab(), "Rename", [&](Map& edited) { edited = replaceEntry(edited, 0, {"typed"}); });
  d.wait(5);
  EXPECT_EQ(copiesIn(d.folder / "recovery").at(0), d.map());
  d.saveAs(d.folder / "map.hexmap");
  stageEdit(d.tab(), "Rename", [&](Map& edited) { edited = replaceEntry(edited, 0, {"typed more"}); });
  openPath(d.tab(), d.folder / "map.hexmap");
  EXPECT_THAT(d.promptText(), HasSubstr("not saved"));
}

TEST(OutsideChange, AfterACrashIsNotOverwrittenByTheRecoveredMap) {
  const Scratch home;
  {
    Driver crashed(blankMap({5, 5}), {}, home.path());
    crashed.saveAs(home / "map.hexmap");
    crashed.click({1, 1});
    crashed.wait(5);
  }
  writeText(home / "map.hexmap", bytesOf(rollingMap(6, 6)));
  Driver next(blankMap({1, 1}), {}, home.path());
  recoverLatest(next);
  next.act("Save");
  EXPECT_THAT(next.promptText(), HasSubstr("would lose that change"));
}

TEST(Jobs, NothingWaitsForAWorkerSoAllOfItRunsWithoutThreads) {
  Driver d(blankMap({5, 5}));
  d.saveAs(d.folder / "map.hexmap");
  d.wait(1);
  Executor none(0);
  const auto settle = [&] {
    while (none.runOne()) tick(d.editor, d.editor.now);
  };
  d.key("F");
  d.press({1, 1});
  pointerUp(d.tab(), MouseButton::kLeft);
  tick(d.editor, d.editor.now);
  EXPECT_TRUE(jobIsYoung(d.tab()));
  EXPECT_EQ(d.steps(), 0);
  settle();
  EXPECT_EQ(d.steps(), 1);

  save(d.tab());
  quit(d.editor);
  EXPECT_FALSE(d.editor.finished);
  settle();
  EXPECT_TRUE(d.editor.finished);
  EXPECT_EQ(mapFromFile(d.folder / "map.hexmap"), d.map());
}

TEST(Jobs, OneThatIsCancelledAfterItsLastReportChangesNothing) {
  Driver d(rollingMap(5, 5));
  Executor none(0);
  runJob(d.tab(), "Silent",
         [](const Progress&) -> TabCallback { return [](Tab& done) { replaceMap(done, blankMap({3, 3}), {}); }; });
  d.tab().job->task->cancel();
  finishJob(d.tab());
  EXPECT_EQ(d.tab().notice.text, "Cancelled");
  EXPECT_EQ(d.map(), rollingMap(5, 5));
}

TEST(Jobs, OneThatHasWrittenItsFileIsDoneEvenIfItWasCancelled) {
  Driver d(blankMap({5, 5}));
  Executor none(0);
  for (const JobOutputKind writes : {JobOutputKind::kExport, JobOutputKind::kSave}) {
    runJob(d.tab(), "Silent", [](const Progress&) { return opening(MessageDialog{"Written", "All of it"}); }, writes);
    d.tab().job->task->cancel();
    finishJob(d.tab());
    EXPECT_EQ(d.promptText(), "Written: All of it");
    d.answer("OK");
  }
}

}  // namespace
}  // namespace hexmap::test
