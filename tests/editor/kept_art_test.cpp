// A user's art and words outlast what is done to the map.

#include <gmock/gmock.h>

#include "art/zip.h"
#include "edit/marker_edit.h"
#include "editor/commands/theme_commands.h"
#include "editor/commands/tool_commands.h"
#include "editor/dialogs/export.h"
#include "exchange/formats.h"
#include "map/builtin.h"
#include "platform/folders.h"
#include "support/art.h"
#include "support/driver.h"
#include "support/maps.h"

namespace hexmap::test {
namespace {

using testing::HasSubstr;

Path copyOfData(const std::string& name, const Path& to) { return writeText(to, textOf(dataPath(name))); }

void openIn(Driver& d, const Path& file) {
  loadPath(d.tab(), file);
  finishJob(d.tab());
}

/// Accepts the Export dialog with the zip chosen.
void beginZipExport(Driver& d) {
  const std::vector<ExportChoice> offers = exportChoicesFor(d.editor.environment.formats, ExportPurpose::kEditor);
  chooseExport(d.tab(), *std::ranges::find(offers, "zip", [](ExportChoice offer) { return offer.format->id; }));
  d.submit(ExportForm{});
}

std::vector<std::string> entriesOfZip(const Path& zip) { return ZipReader::open(textOf(zip)).value()->names(); }

void expectWholeArt(const Path& file) {
  const LoadedMap loaded = loadMap(basicFormats(), file).value();
  EXPECT_THAT(loaded.warnings, testing::IsEmpty());
  EXPECT_THAT(themeOf(loaded.map).text, HasSubstr("g.png"));
  EXPECT_THAT(textOf(loaded.map.aids->underlay->file), HasSubstr("PNG"));
}

TEST(KeptArt, SavingAMapFromAZipCopiesItsArtBesideIt) {
  Driver d(blankMap({1, 1}));
  const Path zip = copyOfData("cases/edits/zip-art/m.zip", d.folder / "inbox/m.zip");
  openIn(d, zip);
  d.act("Hide all hexes");
  // It has the name of the picture in the zip.
  const Path other = writeText(d.folder / "maps/sketch.png", "another picture");
  d.saveAs(d.folder / "maps/m.hexmap");
  EXPECT_FALSE(d.tab().open.document.modified());
  removeEntry(zip);
  expectWholeArt(d.folder / "maps/m.hexmap");
  EXPECT_EQ(textOf(other), "another picture");

  d.act("Undo");
  d.act("Save");
  expectWholeArt(d.folder / "maps/m.hexmap");
}

TEST(KeptArt, AZipSaysWhichPictureItCouldNotPack) {
  const FileFormats formats = basicFormats();
  const Map map = loadMap(formats, dataPath("cases/edits/zip-damaged-picture/m.hexmap")).value().map;
  const Scratch folder;
  EXPECT_THAT(saveMap(*writerFor(formats, "x.zip").value(), {map}, folder / "x.zip").value(), HasSubstr("sketch.png"));
}

TEST(KeptArt, AFileOutsideTheMapsFolderIsPackedOnlyOnceTheUserAgrees) {
  Driver d(blankMap({1, 1}));
  openIn(d, dataPath("cases/secrets/outside-picture/inbox/m.hexmap"));
  const auto exportAnswering = [&](std::string_view answer, const std::string& name) {
    beginZipExport(d);
    if (!answer.empty()) d.answer(answer);
    d.chooseFile(d.folder / name);
    while (!d.tab().dialogs.empty()) closeDialog(d.tab());
    return entriesOfZip(d.folder / name).size();
  };
  EXPECT_EQ(exportAnswering("Leave them out", "a.zip"), 1);
  EXPECT_EQ(exportAnswering("Pack them", "b.zip"), 2);
  EXPECT_EQ(exportAnswering("", "c.zip"), 2);
}

TEST(KeptArt, ABuiltInThemeKeepsThePlacedModelsAndTheOldThemesFile) {
  Driver d(blankMap({3, 3}));
  writeSquare(d.folder.path());
  const std::string text = themeText(R"(, "models": {"idol": {"file": "square.gltf"}})");
  chooseTheme(d.tab(), writeText(d.folder / "own.hextheme", text).string());
  finishJob(d.tab());
  chooseModel(d.tab(), "idol");
  d.click({1, 1});
  const Map before = d.map();
  for (const std::size_t theme : {1, 2, 1}) {
    d.act(kThemeLabels[theme]);
    EXPECT_THAT(missingFromTheme(d.map()), testing::IsEmpty());
    EXPECT_THAT(themeOf(d.map()).problems, testing::IsEmpty());
    EXPECT_EQ(themeOf(d.map()).colours.sky, builtinTheme(theme).colours.sky);
    EXPECT_NE(d.map().palette, before.palette);
  }
  EXPECT_EQ(std::ranges::count(namesIn(d.folder.path()), ".hextheme", extensionOf), 3);
  EXPECT_EQ(textOf(d.folder / "own.hextheme"), text);
  for (int i = 0; i < 3; ++i) d.act("Undo");
  EXPECT_EQ(d.map(), before);
}

TEST(KeptArt, ASecondModelJoinsTheFirst) {
  Driver d(blankMap({3, 3}));
  for (const std::string model : {"windmill", "castle", "castle"}) {
    chooseModel(d.tab(), model);
    d.click({1, 1});
  }
  EXPECT_EQ(d.map().markers->size(), 2);
  EXPECT_THAT(d.tab().notice.text, HasSubstr("2 models"));
  d.click({1, 1}, kShift);
  EXPECT_THAT(*d.map().markers, testing::IsEmpty());
}

TEST(KeptArt, TypingANoteForSeveralPlacesReplacesNoOtherNote) {
  Map map = blankMap({3, 3});
  map.markers = Markers{{{}, "A"}, {{}, "B", {}, {.note = "The whole plot"}}, {{}, "C"}};
  const Markers typed = replaceMarker(map, 0, {{}, "A", {}, {.note = "x"}}, std::array{0, 1, 2}).markers->toVector();
  EXPECT_EQ(typed[1].details.note, "The whole plot");
  EXPECT_EQ(typed[2].details.note, "x");
}

}  // namespace
}  // namespace hexmap::test
