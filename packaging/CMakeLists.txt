include(GNUInstallDirs)

# Help opens the manual in a web browser.
find_program(MARKDOWN_PROGRAM markdown_py REQUIRED)
file(GLOB_RECURSE documents CONFIGURE_DEPENDS ../docs/*)
add_custom_command(
  OUTPUT ${PROJECT_BINARY_DIR}/manual/first-map.html
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DOUT=${PROJECT_BINARY_DIR}/manual -DMARKDOWN=${MARKDOWN_PROGRAM}
    -P ${PROJECT_SOURCE_DIR}/cmake/manual.cmake
  DEPENDS ${documents} ../README.md ../CHANGELOG.md ${PROJECT_SOURCE_DIR}/cmake/manual.cmake
  VERBATIM)
add_custom_target(manual DEPENDS ${PROJECT_BINARY_DIR}/manual/first-map.html)
set(embedded_packages fonts-inter fonts-fork-awesome fonts-droid-fallback fonts-ebgaramond python3-glad libfast-float-dev)

# hexmap_install_licences(PACKAGE...)
# For a program that has all its libraries in it: their licences, and those of these packages, as Debian records them.
function(hexmap_install_licences)
  file(GLOB licences ${HEXMAP_SOURCES}/*/debian/copyright ${HEXMAP_SOURCES}/pixman/COPYING)
  foreach(package IN LISTS embedded_packages ARGN)
    list(APPEND licences /usr/share/doc/${package}/copyright)
  endforeach()
  foreach(licence IN LISTS licences)
    string(REGEX MATCH "([^/]+)(/debian/copyright|/COPYING)$|([^/]+)/copyright$" matched ${licence})
    file(REAL_PATH ${licence} licence)
    install(FILES ${licence} DESTINATION licences RENAME ${CMAKE_MATCH_1}${CMAKE_MATCH_3}.txt COMPONENT program)
  endforeach()
  install(FILES /usr/share/common-licenses/LGPL-2.1 DESTINATION licences RENAME LGPL-2.1.txt COMPONENT program)
  install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION . RENAME LICENSE.txt COMPONENT program)
endfunction()

if(EMSCRIPTEN)
  add_subdirectory(web)
  return()
endif()
add_dependencies(hexmap manual)
if(WIN32)
  add_subdirectory(windows)
  return()
endif()

install(TARGETS hexmap)
install(FILES hexmap.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES hexmap.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES hexmap.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES hexmap.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ../LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(DIRECTORY ${PROJECT_BINARY_DIR}/manual DESTINATION ${CMAKE_INSTALL_DOCDIR})

# What is compiled into the program, with its licence as Debian records it.
foreach(package IN LISTS embedded_packages ITEMS libimgui-dev libglm-dev libcli11-dev)
  if(EXISTS /usr/share/doc/${package}/copyright)
    file(REAL_PATH /usr/share/doc/${package}/copyright licence)
    install(FILES ${licence} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences RENAME ${package})
  endif()
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The hexmap authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor for 3D hex maps")
set(CPACK_PACKAGE_DESCRIPTION "Paint or generate terraced hex terrain with water, rivers, roads and towns,
and export it to game engines, virtual tabletops and 3D printers.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, so they cannot be read off the program.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1, libgl1-mesa-dri, libx11-6")
# For the scripts that the embedded fonts lack.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "xdg-utils, libdecor-0-plugin-1-cairo, fonts-noto-core, fonts-noto-color-emoji, fonts-nanum | fonts-noto-cjk")
include(CPack)
