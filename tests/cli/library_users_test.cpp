#include <gmock/gmock.h>

#include "support/system.h"

namespace hexmap::test {
namespace {

/// The C example, built as a project outside the checkout would build it, where SDL and OpenGL cannot be found.
class LibraryUsers : public testing::Test {
 protected:
  void SetUp() override {
    for (const char* name : {"walk.c", "CMakeLists.txt"})
      writeText(folder / name, textOf(Path(HEXMAP_SOURCE) / "examples/c" / name));
    ASSERT_EQ(run({"cmake", "--install", Path(HEXMAP_PROGRAM).parent_path(), "--component", "library", "--prefix",
                   folder / "installed"})
                  .status,
              0);
  }

  void expectItWalks(const std::string& build) const {
    const Outcome outcome = run({"-C", folder.path(), "sh", "-ec", R"(
      hidden=$(for each in /usr/include/SDL2 /usr/include/GL /usr/include/EGL /usr/lib/*/cmake/SDL2; do test -d $each && echo --tmpfs $each; done; true)
      exec bwrap --dev-bind / / $hidden sh -ec "$0; ./walk; ldd walk")",
                                 build});
    EXPECT_THAT(outcome.out, testing::ContainsRegex("The way has [0-9]+ cells.*\nThe chunk at .* triangles"))
        << outcome.err;
    EXPECT_THAT(outcome.out, testing::AllOf(testing::HasSubstr("libhexmap"),
                                            testing::Not(testing::ContainsRegex("lib(SDL|E?GL|X11)"))));
  }

  Scratch folder;
};

TEST_F(LibraryUsers, FindPackage) { expectItWalks("cmake -G Ninja -DCMAKE_PREFIX_PATH=installed . && ninja"); }

TEST_F(LibraryUsers, PkgConfig) {
  expectItWalks(
      "export LD_LIBRARY_PATH=$(dirname $(find installed -name libhexmap.so)); "
      "cc -std=c99 -Wall -Wextra -Wpedantic -Werror walk.c -o walk $(PKG_CONFIG_PATH=$LD_LIBRARY_PATH/pkgconfig "
      "pkg-config --cflags --libs hexmap)");
}

/// This suite compiles the whole library again, which is too slow for `./dev test`.
using LibraryUsersInterop = LibraryUsers;

TEST_F(LibraryUsersInterop, FetchContent) {
  std::string project = textOf(folder / "CMakeLists.txt");
  const std::string finding = "find_package(hexmap REQUIRED)";
  project.replace(project.find(finding), finding.size(),
                  "include(FetchContent)\nFetchContent_Declare(hexmap GIT_REPOSITORY file://" +
                      (folder / "hexmap").string() + " GIT_TAG main)\nFetchContent_MakeAvailable(hexmap)");
  writeText(folder / "CMakeLists.txt", project);
  // Of the sources as they are now, whether or not those are committed.
  expectItWalks("mkdir hexmap; (cd '" HEXMAP_SOURCE
                "'; cp -r CMakeLists.txt assets cmake include packaging src third_party \"$OLDPWD/hexmap\"); "
                "git -C hexmap init -qb main; git -C hexmap add .; git -C hexmap -c user.name=test -c "
                "user.email=test@example.org commit -qm all; "
                "cmake -G Ninja -DCMAKE_BUILD_TYPE=None -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON . && ninja");
}

}  // namespace
}  // namespace hexmap::test
