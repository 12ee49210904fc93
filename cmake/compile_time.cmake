# What keeps builds short: precompiled headers that all targets share, and optimising only the layers that need it.

set(HEXMAP_HOT_LAYERS base hex map format theme analysis edit generate plan mesh scene exchange CACHE STRING
  "The layers that a debug build optimises, because the tests spend their time there")

# The layers that the C library and the ES module consist of.
set(hexmap_library_layers base hex map format theme analysis edit generate plan mesh scene library)

set(hexmap_common_headers algorithm array atomic bit bitset charconv chrono cmath cstring deque expected filesystem
  functional map memory mutex numbers numeric optional queue ranges set span sstream string tuple unordered_map
  unordered_set variant vector fmt/format.h glm/glm.hpp glm/gtc/type_precision.hpp simdjson.h)

# A precompiled header fits only code that is compiled with the same flags, so both get their flags here.
function(hexmap_set_shared_flags target optimisation)
  target_link_libraries(${target} PRIVATE hexmap_settings fmt::fmt glm::glm simdjson::simdjson)
  target_compile_options(${target} PRIVATE ${optimisation})
  # This warning changes one of GCC's predefined macros.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wpedantic>)
  if(EMSCRIPTEN)
    # Run-time type information would add the name of each lambda in a std::function to the download.
    target_compile_options(${target} PRIVATE -fno-rtti)
  else()
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
    # CMake would give a program -fPIE.
    target_compile_options(${target} PRIVATE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})
  endif()
endfunction()

# hexmap_precompile(TARGET OPTIMISATION [GMOCK])
# Compiles TARGET with the flags OPTIMISATION, or as the build type says if there are none. The common headers, with
# GoogleMock if asked, are precompiled once for all targets that have the same arguments.
function(hexmap_precompile target optimisation)
  string(MAKE_C_IDENTIFIER "hexmap_headers${ARGN}${optimisation}" shared)
  if(NOT TARGET ${shared})
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
    add_library(${shared} OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/empty.cpp)
    hexmap_set_shared_flags(${shared} "${optimisation}")
    list(TRANSFORM hexmap_common_headers REPLACE .+ <\\0> OUTPUT_VARIABLE headers)
    target_precompile_headers(${shared} PRIVATE ${headers})
    if(GMOCK IN_LIST ARGN)
      target_precompile_headers(${shared} PRIVATE <gmock/gmock.h>)
      target_link_libraries(${shared} PRIVATE GTest::gmock)
    endif()
    set_target_properties(${shared} PROPERTIES UNITY_BUILD OFF)
    add_dependencies(hexmap_precompiled_headers ${shared})
  endif()
  hexmap_set_shared_flags(${target} "${optimisation}")
  target_precompile_headers(${target} REUSE_FROM ${shared})
endfunction()
add_custom_target(hexmap_precompiled_headers)

# Sets VARIABLE to the optimisation flags of a layer, or to nothing if the build type decides.
function(hexmap_optimisation_of layer variable)
  set(flags "")
  if(EMSCRIPTEN)
    # All other layers are made as small as they can be, since every visitor downloads them.
    if(layer STREQUAL mesh)
      set(flags -O2)
    elseif(layer MATCHES "^(analysis|plan|scene|exchange)$")
      set(flags -Os)
    endif()
    if(layer IN_LIST hexmap_library_layers)
      list(APPEND flags -flto)
    endif()
  elseif(CMAKE_BUILD_TYPE STREQUAL Debug AND layer IN_LIST HEXMAP_HOT_LAYERS)
    set(flags -O1)
  endif()
  set(${variable} "${flags}" PARENT_SCOPE)
endfunction()

# hexmap_link_objects(TARGET LAYER...): links the layers' object files into TARGET, ahead of its own.
function(hexmap_link_objects target)
  foreach(layer IN LISTS ARGN)
    if(TARGET hexmap_${layer})
      target_sources(${target} PRIVATE $<TARGET_OBJECTS:hexmap_${layer}>)
    endif()
  endforeach()
endfunction()

# The linker keeps the first copy that it sees of each inline function. This puts the optimised copies first in a
# program that also has unoptimised code.
function(hexmap_link_hot_layers_first target)
  hexmap_link_objects(${target} ${HEXMAP_HOT_LAYERS})
endfunction()
