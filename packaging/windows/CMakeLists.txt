# hexmap.exe has a window and no console. In a console, `hexmap` finds hexmap.com first, which runs it and waits.
find_program(RSVG_PROGRAM rsvg-convert REQUIRED)
find_program(ICOTOOL_PROGRAM icotool REQUIRED)
find_program(NSIS_PROGRAM makensis REQUIRED)

set(drawing ${PROJECT_SOURCE_DIR}/packaging/hexmap.svg)
set(pictures "")
foreach(side IN ITEMS 16 24 32 48 64 256)
  add_custom_command(OUTPUT ${side}.png COMMAND ${RSVG_PROGRAM} -w ${side} -h ${side} -o ${side}.png ${drawing} DEPENDS ${drawing})
  list(APPEND pictures ${side}.png)
endforeach()
add_custom_command(OUTPUT hexmap.ico COMMAND ${ICOTOOL_PROGRAM} -c -o hexmap.ico ${pictures} DEPENDS ${pictures})

configure_file(hexmap.rc.in hexmap.rc @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/hexmap.rc PROPERTIES
  OBJECT_DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/hexmap.ico;${CMAKE_CURRENT_SOURCE_DIR}/hexmap.manifest")
add_library(hexmap_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/hexmap.rc)
target_link_libraries(hexmap PRIVATE hexmap_resources)
set_target_properties(hexmap PROPERTIES WIN32_EXECUTABLE ON)

add_executable(hexmap_console console.cpp)
target_link_libraries(hexmap_console PRIVATE hexmap_platform hexmap_resources)
set_target_properties(hexmap_console PROPERTIES OUTPUT_NAME hexmap SUFFIX .com ARCHIVE_OUTPUT_NAME console)

install(TARGETS hexmap hexmap_console DESTINATION . COMPONENT program)
install(DIRECTORY ${PROJECT_BINARY_DIR}/manual DESTINATION . COMPONENT program)
hexmap_install_licences(mingw-w64-common gcc-mingw-w64-base)

set(name hexmap-${PROJECT_VERSION}-win64)
add_custom_target(packages
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${name}
  COMMAND ${CMAKE_COMMAND} --install . --component program --strip --prefix ${PROJECT_BINARY_DIR}/${name} > install.log
  COMMAND ${CMAKE_COMMAND} -E tar cf ${name}.zip --format=zip ${name}
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_BINARY_DIR}/${name} -DOUT=removal.nsh -P ${CMAKE_CURRENT_SOURCE_DIR}/removal.cmake
  COMMAND ${NSIS_PROGRAM} -V2 -NOCD -DNAME=${name} -DVERSION=${PROJECT_VERSION} -DICON=${CMAKE_CURRENT_BINARY_DIR}/hexmap.ico
    ${CMAKE_CURRENT_SOURCE_DIR}/installer.nsi
  WORKING_DIRECTORY ${PROJECT_BINARY_DIR}
  DEPENDS hexmap hexmap_console manual)
