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

# hexmap_test_program(TARGET LABEL FOLDER...)
function(hexmap_test_program target label)
  list(TRANSFORM ARGN APPEND /*.cpp)
  hexmap_sources(sources ${ARGN})
  add_executable(${target} ${sources} main.cpp)
  target_link_libraries(${target} PRIVATE hexmap_test_support GTest::gmock)
  target_precompile_headers(${target} PRIVATE <filesystem> <functional> <gmock/gmock.h> <glm/glm.hpp>)
  # Test code spends its time in the libraries, and builds twice as fast unoptimised.
  target_compile_options(${target} PRIVATE -O0)
  # One unit for all tests would keep a processor idle.
  set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 16)
  if(label STREQUAL wine)
    set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
  else()
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST PROPERTIES LABELS ${label})
  endif()
endfunction()

hexmap_test_program(hexmap_tests core platform hex map analysis edit generate format theme mesh exchange scene editor
  library team)
target_link_libraries(hexmap_tests PRIVATE hexmap_library)
hexmap_test_program(hexmap_thread_tests threads threads base)


if(HEXMAP_FUZZ)
  add_subdirectory(fuzz)
endif()

if(HEXMAP_WINDOW AND NOT WIN32)
  find_package(X11 REQUIRED)
  find_package(benchmark REQUIRED)
  include(${PROJECT_SOURCE_DIR}/third_party/gltf_validator.cmake)
  hexmap_test_program(hexmap_app_tests app text chart render cli app gui)
  target_link_libraries(hexmap_app_tests PRIVATE hexmap_app hexmap_cli X11::X11 PkgConfig::dbus)
  target_compile_definitions(hexmap_app_tests PRIVATE HEXMAP_NODE_MODULES="${HEXMAP_NODE_MODULES}")
  add_dependencies(hexmap_app_tests hexmap libhexmap gltf_validator)

  hexmap_test_program(hexmap_monkey monkey monkey)
  target_sources(hexmap_monkey PRIVATE gui/desktop.cpp)
  target_link_libraries(hexmap_monkey PRIVATE X11::X11)
  add_dependencies(hexmap_monkey hexmap)

  # It works the Windows program from outside. `./dev windows-test` builds both, and runs it.
  hexmap_test_program(hexmap_wine_tests wine wine)
  target_sources(hexmap_wine_tests PRIVATE gui/desktop.cpp)
  target_link_libraries(hexmap_wine_tests PRIVATE X11::X11)
  add_dependencies(hexmap_wine_tests hexmap)

  file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp)
  add_executable(hexmap_bench ${benchmarks} gui/desktop.cpp)
  target_link_libraries(hexmap_bench PRIVATE hexmap_test_support hexmap_app hexmap_library benchmark::benchmark X11::X11)
  add_dependencies(hexmap_bench hexmap)
endif()
