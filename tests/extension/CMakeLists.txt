# docs/architecture.md adds a list and a layer to the map. These tests build the map's code again with those diffs.

set(changed_headers map/map.h map/members/description.h map/cell.h map/layers.h)
list(TRANSFORM changed_headers PREPEND ${PROJECT_SOURCE_DIR}/src/)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
  ${changed_headers} ${PROJECT_SOURCE_DIR}/docs/architecture.md apply_example.py)

# apply_example(FOLDER [HEADER]): writes the changed headers to FOLDER, leaving out the diff of HEADER.
function(apply_example folder)
  execute_process(COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/apply_example.py ${PROJECT_SOURCE_DIR}
    ${CMAKE_CURRENT_BINARY_DIR}/${folder} ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

apply_example(whole)
add_executable(hexmap_extension_tests extension_test.cpp ../main.cpp ${PROJECT_SOURCE_DIR}/src/editor/storage/journal.cpp)
foreach(layer IN ITEMS map format theme edit team)
  hexmap_sources(sources ${PROJECT_SOURCE_DIR}/src/${layer}/*.cpp)
  target_sources(hexmap_extension_tests PRIVATE ${sources})
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${layer})
endforeach()
set_target_properties(hexmap_extension_tests PROPERTIES UNITY_BUILD_MODE GROUP)
target_include_directories(hexmap_extension_tests BEFORE PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/whole)
# The linker takes only the embedded theme files from hexmap_theme, since everything else in it is defined above.
target_link_libraries(hexmap_extension_tests PRIVATE hexmap_theme hexmap_platform ZLIB::ZLIB GTest::gmock)
# libstdc++ 12 uses a deprecated function of its own in its stable algorithms.
target_compile_options(hexmap_extension_tests PRIVATE -Wno-deprecated-declarations)
hexmap_precompile(hexmap_extension_tests -O0 GMOCK)
hexmap_label_tests(hexmap_extension_tests extension *)

foreach(header IN ITEMS members/description layers)
  cmake_path(GET header FILENAME name)
  apply_example(without_${name} map/${header}.h)
  add_test(NAME Extension.DoesNotCompileWithoutItsRowIn/${name}
    COMMAND ${CMAKE_CXX_COMPILER} -std=c++23 -fsyntax-only -I ${CMAKE_CURRENT_BINARY_DIR}/without_${name}
            -I ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/src/map/members/contents.cpp)
  set_tests_properties(Extension.DoesNotCompileWithoutItsRowIn/${name} PROPERTIES LABELS extension
    PASS_REGULAR_EXPRESSION "static assertion failed.*row in map/${header}.h")
endforeach()
