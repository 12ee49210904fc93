if(NOT HEXMAP_SOURCES)
  find_package(GTest REQUIRED)
endif()
include(GoogleTest)

set(HEXMAP_SAMPLES ${PROJECT_SOURCE_DIR}/../shared/real CACHE PATH "Other people's maps; tests that need them skip without")

hexmap_sources(support support/*.cpp)
add_library(hexmap_test_support STATIC ${support})
target_include_directories(hexmap_test_support PUBLIC .)
target_link_libraries(hexmap_test_support PUBLIC hexmap_editor hexmap_stb PNG::PNG ZLIB::ZLIB)
target_compile_definitions(hexmap_test_support PUBLIC
  HEXMAP_SOURCE="${PROJECT_SOURCE_DIR}" HEXMAP_SAMPLES="${HEXMAP_SAMPLES}" HEXMAP_PROGRAM="${PROJECT_BINARY_DIR}/hexmap")
# The tests spend much of their time in these helpers, so they are optimised as the map is.
hexmap_optimisation_of(map optimisation)
hexmap_precompile(hexmap_test_support "${optimisation}")

# hexmap_test_program(TARGET FOLDER...)
function(hexmap_test_program target)
  list(TRANSFORM ARGN APPEND /*.cpp)
  hexmap_sources(sources ${ARGN})
  list(FILTER sources EXCLUDE REGEX /gui/desktop.cpp$)
  add_executable(${target} ${sources} main.cpp)
  target_link_libraries(${target} PRIVATE hexmap_test_support GTest::gmock)
  # Test code spends its time in the layers, and builds twice as fast unoptimised.
  hexmap_precompile(${target} -O0 GMOCK)
  hexmap_link_hot_layers_first(${target})
  # One unit for all tests would keep a processor idle.
  set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 24)
  if(MINGW)
    # The GNU linker is very slow for unoptimised code. Debian's MinGW ignores -fuse-ld, so a specs file chooses lld.
    find_program(LLD_PROGRAM ld.lld PATHS /usr/lib/llvm-22/bin NO_DEFAULT_PATH REQUIRED)
    file(CONFIGURE OUTPUT lld.specs CONTENT "*linker:\n${LLD_PROGRAM}\n\n")
    target_link_options(${target} PRIVATE -specs=${CMAKE_CURRENT_BINARY_DIR}/lld.specs -fno-use-linker-plugin)
  endif()
endfunction()

# hexmap_label_tests(TARGET LABEL FILTER): gives ctest the tests of TARGET that match a GoogleTest filter.
function(hexmap_label_tests target label filter)
  gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 TEST_FILTER ${filter}
    PROPERTIES LABELS ${label})
endfunction()

hexmap_test_program(hexmap_tests platform hex map analysis edit generate format theme mesh exchange scene editor
  library team)
target_link_libraries(hexmap_tests PRIVATE hexmap_library)
hexmap_label_tests(hexmap_tests core *)

hexmap_test_program(hexmap_thread_tests threads base)
hexmap_label_tests(hexmap_thread_tests threads *)

if(NOT WIN32)
  add_subdirectory(extension)
endif()
if(HEXMAP_FUZZ)
  add_subdirectory(fuzz)
endif()

if(HEXMAP_WINDOW AND NOT WIN32)
  find_package(X11 REQUIRED)
  find_package(benchmark REQUIRED)
  include(${PROJECT_SOURCE_DIR}/third_party/npm_packages.cmake)

  # A virtual display with the real program on it.
  add_library(hexmap_test_desktop STATIC gui/desktop.cpp)
  target_link_libraries(hexmap_test_desktop PUBLIC hexmap_test_support PRIVATE X11::X11)
  hexmap_precompile(hexmap_test_desktop "${optimisation}")

  hexmap_test_program(hexmap_app_tests text chart render cli app gui)
  target_link_libraries(hexmap_app_tests PRIVATE hexmap_app hexmap_cli hexmap_test_desktop PkgConfig::dbus)
  target_compile_definitions(hexmap_app_tests PRIVATE HEXMAP_NODE_MODULES="${HEXMAP_NODE_MODULES}")
  add_dependencies(hexmap_app_tests hexmap libhexmap)
  # A test that needs a large outside program is in a suite whose name ends with Interop.
  set(window_suites Window.*:KeptWork.*:Desktops.*)
  hexmap_label_tests(hexmap_app_tests interop *Interop.*)
  hexmap_label_tests(hexmap_app_tests window ${window_suites})
  hexmap_label_tests(hexmap_app_tests app -*Interop.*:${window_suites})

  hexmap_test_program(hexmap_monkey monkey)
  target_link_libraries(hexmap_monkey PRIVATE hexmap_test_desktop)
  add_dependencies(hexmap_monkey hexmap)
  hexmap_label_tests(hexmap_monkey monkey *)

  # These tests work the Windows program from outside. `./dev windows-test` builds both, and runs them.
  hexmap_test_program(hexmap_wine_tests wine)
  target_link_libraries(hexmap_wine_tests PRIVATE hexmap_test_desktop)
  set_target_properties(hexmap_wine_tests PROPERTIES EXCLUDE_FROM_ALL ON)

  file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp)
  add_executable(hexmap_bench ${benchmarks})
  target_link_libraries(hexmap_bench PRIVATE hexmap_test_desktop hexmap_app hexmap_library benchmark::benchmark)
  hexmap_precompile(hexmap_bench "")
  add_dependencies(hexmap_bench hexmap)

  add_library(hexmap_sanitizer_hooks OBJECT EXCLUDE_FROM_ALL sanitizer_hooks.cpp)
  if(CMAKE_CXX_FLAGS_DEBUG MATCHES -fsanitize=address)
    foreach(program IN ITEMS hexmap hexmap_tests hexmap_app_tests)
      target_link_libraries(${program} PRIVATE hexmap_sanitizer_hooks)
    endforeach()
  endif()
endif()
