# Settings that all of our own C++ shares.
add_library(hexmap_settings INTERFACE)
target_include_directories(hexmap_settings INTERFACE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(hexmap_settings INTERFACE HEXMAP_VERSION="${PROJECT_VERSION}"
  HEXMAP_CHECKED=$<IF:$<CONFIG:Debug>,true,false>)
# Fused multiply-adds would make meshes and generated maps differ between processors.
target_compile_options(hexmap_settings INTERFACE -ffp-contract=off)

# Code for one kind of system lies in folders of that name, among the sources and among the tests.
if(WIN32)
  set(HEXMAP_SYSTEM windows)
  set(HEXMAP_OTHER_SYSTEM posix)
else()
  set(HEXMAP_SYSTEM posix)
  set(HEXMAP_OTHER_SYSTEM windows)
endif()

# hexmap_layer(NAME [USES layer...] [PUBLIC library...] [PRIVATE library...])
# Builds src/NAME as a library. scripts/check_layers.py reads USES from these calls.
function(hexmap_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PUBLIC;PRIVATE")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/${HEXMAP_OTHER_SYSTEM}/[^/]+$")
  # A system's headers define macros that would break the files after them.
  file(GLOB own ${name}/${HEXMAP_SYSTEM}/*.cpp)
  set_source_files_properties(${own} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  list(TRANSFORM arg_USES PREPEND hexmap_)
  add_library(hexmap_${name} STATIC ${sources})
  target_link_libraries(hexmap_${name} PUBLIC hexmap_settings ${arg_USES} ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  target_compile_options(hexmap_${name} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast -Wcast-qual -Wformat=2
    -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wno-missing-field-initializers
    $<$<BOOL:${HEXMAP_WERROR}>:-Werror>)
  target_precompile_headers(hexmap_${name} PRIVATE
    <algorithm> <filesystem> <functional> <map> <memory> <optional> <string> <vector> <glm/glm.hpp>)
endfunction()
