# libhexmap: for a native program a shared library, and for the browser and Node.js a package with an ES module.
set(header ${PROJECT_SOURCE_DIR}/include/hexmap/hexmap.h)
file(STRINGS ${header} functions REGEX "^HEXMAP_API ")
list(TRANSFORM functions REPLACE "^[^(]* (hexmap_[a-z_]+)\\(.*" "\\1")

if(EMSCRIPTEN)
  list(TRANSFORM functions PREPEND _)
  list(JOIN functions , exports)
  # Optimising all its code together at link time keeps the module's download under 400 kB.
  # simdjson and the base layer each have nearly the same table of 10 kB. gzip stores it once if they lie side by side.
  add_executable(hexmap_core $<TARGET_OBJECTS:simdjson>)
  hexmap_link_objects(hexmap_core ${hexmap_library_layers})
  target_link_libraries(hexmap_core PRIVATE hexmap_library)
  target_link_options(hexmap_core PRIVATE -flto --no-entry -sEXPORT_ES6 -sENVIRONMENT=web,worker,node -sFILESYSTEM=0
    -sEXPORTED_FUNCTIONS=${exports},_malloc,_free -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString
    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=1MB -sINCOMING_MODULE_JS_API=[] -sBINARYEN_EXTRA_PASSES=--converge,-Oz -Wno-version-check)
  set(package ${CMAKE_CURRENT_BINARY_DIR}/package)
  set_target_properties(hexmap_core PROPERTIES OUTPUT_NAME core RUNTIME_OUTPUT_DIRECTORY ${package})
  configure_file(package.json.in ${package}/package.json @ONLY)
  foreach(file IN ITEMS hexmap.js ../../LICENSE)
    configure_file(${file} ${package} COPYONLY)
  endforeach()
  configure_file(../../docs/library.md ${package}/README.md COPYONLY)
  foreach(library IN ITEMS fmtlib simdjson glm meshoptimizer)
    configure_file(${HEXMAP_SOURCES}/${library}/debian/copyright ${package}/licences/${library}.txt COPYONLY)
  endforeach()
  configure_file(/usr/share/doc/libfast-float-dev/copyright ${package}/licences/fast-float.txt COPYONLY)
  configure_file(${EMSCRIPTEN_ROOT_PATH}/LICENSE ${package}/licences/emscripten.txt COPYONLY)

  # The types are in the module's comments. TypeScript checks the module against them, and writes them out.
  find_program(NPM_PROGRAM npm REQUIRED)
  set(tools ${PROJECT_BINARY_DIR}/typescript)
  add_custom_command(OUTPUT ${tools}/node_modules/.bin/tsc
    COMMAND ${NPM_PROGRAM} install --silent --no-save --no-audit --ignore-scripts --prefix ${tools} typescript@5.7.2)
  add_custom_target(module
    COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/core.d.ts .
    COMMAND ${CMAKE_COMMAND} -E rm -f hexmap.d.ts
    COMMAND ${tools}/node_modules/.bin/tsc --allowJs --checkJs --strict --declaration --emitDeclarationOnly --target es2022
      --module nodenext hexmap.js
    COMMAND ${CMAKE_COMMAND} -E make_directory ${PROJECT_BINARY_DIR}/../web
    COMMAND ${NPM_PROGRAM} pack --silent --pack-destination ${PROJECT_BINARY_DIR}/../web > ../pack.log
    WORKING_DIRECTORY ${package}
    DEPENDS hexmap_core ${tools}/node_modules/.bin/tsc)
  return()
endif()

add_library(libhexmap SHARED $<TARGET_OBJECTS:hexmap_library>)
add_library(hexmap::hexmap ALIAS libhexmap)
target_link_libraries(libhexmap PRIVATE hexmap_library)
target_include_directories(libhexmap INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
set_target_properties(libhexmap PROPERTIES OUTPUT_NAME hexmap EXPORT_NAME hexmap VERSION ${PROJECT_VERSION} SOVERSION 0
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} LINKER_LANGUAGE CXX)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # The standard library's templates would be exported too.
  list(JOIN functions "; " names)
  file(CONFIGURE OUTPUT exports.map CONTENT "{ global: ${names}; local: *; };\n")
  target_link_options(libhexmap PRIVATE LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/exports.map)
endif()

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
write_basic_package_version_file(hexmap-config-version.cmake COMPATIBILITY SameMajorVersion)
file(RELATIVE_PATH up /${CMAKE_INSTALL_LIBDIR}/pkgconfig /)
configure_file(hexmap.pc.in hexmap.pc @ONLY)
install(TARGETS libhexmap EXPORT hexmap COMPONENT library)
install(FILES ${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/hexmap COMPONENT library)
install(EXPORT hexmap FILE hexmap-config.cmake NAMESPACE hexmap:: DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/hexmap COMPONENT library)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/hexmap-config-version.cmake DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/hexmap COMPONENT library)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/hexmap.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT library)
