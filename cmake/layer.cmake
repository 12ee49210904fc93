# Settings that all of our own C++ shares.
add_library(hexmap_settings INTERFACE)
target_include_directories(hexmap_settings INTERFACE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(hexmap_settings INTERFACE HEXMAP_VERSION="${PROJECT_VERSION}"
  HEXMAP_CHECKED=$<IF:$<CONFIG:Debug>,true,false>)
# Fused multiply-adds would make meshes and generated maps differ between processors.
target_compile_options(hexmap_settings INTERFACE -ffp-contract=off)
if(UNIX AND NOT EMSCRIPTEN)
  # Some libraries ask for this flag, and all code that shares a precompiled header must agree on it.
  target_compile_options(hexmap_settings INTERFACE -pthread)
endif()

# Code for one kind of system lies in folders of that name, among the sources and among the tests.
if(WIN32)
  set(HEXMAP_SYSTEM desktop windows)
elseif(EMSCRIPTEN)
  set(HEXMAP_SYSTEM posix web)
else()
  set(HEXMAP_SYSTEM desktop posix unix)
endif()

# hexmap_sources(VARIABLE PATTERN...): the files that match, in any subfolder, but for those of other systems.
function(hexmap_sources variable)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  set(others desktop posix unix web windows)
  list(REMOVE_ITEM others ${HEXMAP_SYSTEM})
  list(JOIN others | others)
  list(FILTER sources EXCLUDE REGEX "/(${others})/[^/]+$")
  set(${variable} ${sources} PARENT_SCOPE)
  # A system's headers define macros that would break the files after them.
  list(FILTER sources INCLUDE REGEX "/windows/[^/]+$")
  set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
endfunction()

# hexmap_layer(NAME [USES layer...] [PUBLIC library...] [PRIVATE library...])
# Builds src/NAME as a library. scripts/check_layers.py reads USES from these calls.
function(hexmap_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PUBLIC;PRIVATE")
  hexmap_sources(sources ${name}/*.cpp)
  list(TRANSFORM arg_USES PREPEND hexmap_)
  add_library(hexmap_${name} STATIC ${sources})
  target_link_libraries(hexmap_${name} PUBLIC hexmap_settings ${arg_USES} ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  target_compile_options(hexmap_${name} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast -Wcast-qual -Wformat=2
    -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wno-missing-field-initializers
    $<$<BOOL:${HEXMAP_WERROR}>:-Werror>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND NOT EMSCRIPTEN)
    # libstdc++ 12 uses a deprecated function of its own in its stable algorithms.
    target_compile_options(hexmap_${name} PRIVATE -Wno-deprecated-declarations)
  endif()
  hexmap_optimisation_of(${name} optimisation)
  hexmap_precompile(hexmap_${name} "${optimisation}")
endfunction()
