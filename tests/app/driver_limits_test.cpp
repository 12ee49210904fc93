// The editor on drivers that do less than Mesa's. Such a driver is made by wrapping the OpenGL functions.

#include <gmock/gmock.h>

#include "app/application.h"
#include "edit/field_edit.h"
#include "editor/displayed_map.h"
#include "map/builtin.h"
#include "render/gl_limits.h"
#include "scene/screen.h"
#include "support/driver.h"
#include "support/maps.h"

namespace hexmap::test {
namespace {

/// While it lives, OpenGL allows only the smallest textures that WebGL 2 does, and refuses any shader that has
/// `refusedText` in it.
class WeakDriver {
 public:
  static constexpr int kLargestSide = 2048;
  static inline std::string refusedText;

  WeakDriver() {
    refusedText.clear();
    getInteger = std::exchange(glad_glGetIntegerv, [](GLenum name, GLint* value) {
      getInteger(name, value);
      if (name == GL_MAX_TEXTURE_SIZE) *value = kLargestSide;
    });
    image2d =
        std::exchange(glad_glTexImage2D, [](GLenum target, GLint level, GLint inner, GLsizei width, GLsizei height,
                                            GLint border, GLenum format, GLenum type, const void* pixels) {
          EXPECT_LE(std::max(width, height), kLargestSide);
          image2d(target, level, inner, width, height, border, format, type, pixels);
        });
    image3d = std::exchange(glad_glTexImage3D,
                            [](GLenum target, GLint level, GLint inner, GLsizei width, GLsizei height, GLsizei depth,
                               GLint border, GLenum format, GLenum type, const void* pixels) {
                              EXPECT_LE(std::max(width, height), kLargestSide);
                              image3d(target, level, inner, width, height, depth, border, format, type, pixels);
                            });
    source = std::exchange(
        glad_glShaderSource, [](GLuint shader, GLsizei count, const GLchar* const* parts, const GLint* sizes) {
          const auto refused = [](std::string_view part) { return !refusedText.empty() && part.contains(refusedText); };
          const GLchar* const nonsense = "nonsense";
          std::any_of(parts, parts + count, refused) ? source(shader, 1, &nonsense, nullptr)
                                                     : source(shader, count, parts, sizes);
        });
  }
  WeakDriver(const WeakDriver&) = delete;
  WeakDriver& operator=(const WeakDriver&) = delete;
  ~WeakDriver() {
    std::tie(glad_glGetIntegerv, glad_glTexImage2D, glad_glTexImage3D, glad_glShaderSource) =
        std::tuple(getInteger, image2d, image3d, source);
  }

 private:
  static inline PFNGLGETINTEGERVPROC getInteger;
  static inline PFNGLTEXIMAGE2DPROC image2d;
  static inline PFNGLTEXIMAGE3DPROC image3d;
  static inline PFNGLSHADERSOURCEPROC source;
};

class OnAWeakDriver : public testing::Test {
 protected:
  SDL_bool hinted = SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
  Window window{Options(windowOptions())};
  WeakDriver weak;
};

TEST_F(OnAWeakDriver, TheLargestMapShowsItsFogItsFieldsAndItsSelectionInTheRightHexes) {
  const Map blank = addField(blankMap({kMaxMapSide, kMaxMapSide}), {.name = "ore", .kind = FieldKind::kNumber}).value();
  // The bands and the pages of the textures meet at these hexes.
  for (const Offset middle : {Offset{1024, 1008}, {3072, 2048}, {4090, 4090}}) {
    const CellRect area = grown(rectOf(middle), 2);
    const std::array marked{Offset{middle.col - 1, middle.row - 1}, middle, Offset{middle.col + 1, middle.row + 1}};
    Driver d(blank);
    d.editor.settings.view.parse("quality", "best").value();
    d.editor.viewport = {300, 300};
    d.tab().camera = {.target = topOf(blank, middle), .distance = 18, .top = true};
    MapDisplay display([] {});
    const auto colours = [&] {
      EXPECT_TRUE(eventually([&] {
        display.prepare(displayedMapOf(d.tab()));
        return display.tiles().settled();
      }));
      display.draw();
      const std::vector<std::uint8_t> bytes = display.renderer().target().readPixels();
      std::map<Offset, std::array<int, 3>> found;
      forEachIn(area, [&](Offset cell) {
        const glm::ivec2 pixel(pixelOf(viewOf(d.tab()), topOf(blank, cell)).value());
        std::copy_n(&bytes[3 * (((299 - pixel.y) * 300) + pixel.x)], 3, found[cell].begin());
      });
      return found;
    };
    const auto plain = colours();
    d.tab().open.document.apply(
        "", withHidden(paintField(blank, 0, CellSet(rectOf(marked[0])), 5), CellSet(rectOf(marked[1]))));
    select(d.tab().open, CellSet(rectOf(marked[2])));
    for (const auto& [cell, colour] : colours())
      EXPECT_EQ(colour != plain.at(cell), std::ranges::count(marked, cell) > 0) << cell.col << "," << cell.row;
  }
}

TEST_F(OnAWeakDriver, AQualityThatIsRefusedFallsBackAndSaysSo) {
  WeakDriver::refusedText = "SHADOW_SAMPLES 1\n";
  Driver d(blankMap({3, 3}));
  d.editor.settings.view.parse("quality", "fast").value();
  Application(window, d.editor).frame();
  EXPECT_THAT(d.promptText(), testing::HasSubstr("It is drawn at Balanced quality instead"));
}

TEST_F(OnAWeakDriver, TheMapCanBeSavedEvenIfNothingOfItCanBeDrawn) {
  WeakDriver::refusedText = "SHADOW_SAMPLES";
  Driver d(blankMap({3, 3}));
  Application application(window, d.editor);
  application.frame();
  EXPECT_THAT(d.promptText(), testing::HasSubstr("you can save it"));
  d.answer("OK");
  redrawApplication();
  application.frame();
  d.saveAs(d.folder / "m.hexmap");
  EXPECT_EQ(mapFromFile(d.folder / "m.hexmap"), d.map());
}

TEST(SoftwareRenderers, AreKnownByName) {
  EXPECT_TRUE(isSoftwareRenderer("ANGLE (Microsoft, Microsoft Basic Render Driver Direct3D11 vs_5_0 ps_5_0)"));
  EXPECT_TRUE(isSoftwareRenderer("llvmpipe (LLVM 15.0.6, 256 bits)"));
  EXPECT_FALSE(isSoftwareRenderer("AMD Radeon RX 6600"));
}

}  // namespace
}  // namespace hexmap::test
