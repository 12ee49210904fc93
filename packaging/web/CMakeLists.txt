# Makes the folder `web` beside the build: the page, the program and what that may ask for later.
set(site ${PROJECT_BINARY_DIR}/../web)

file(STRINGS ${PROJECT_SOURCE_DIR}/src/app/web/page.h exports REGEX "^[a-z].* page[A-Z]")
list(TRANSFORM exports REPLACE "^[^(]* (page[A-Za-z]+)\\(.*" "_\\1")
list(JOIN exports , exports)

# It has no `main`: the page calls it.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_executable(hexmap ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_link_libraries(hexmap PRIVATE hexmap_app)
target_link_options(hexmap PRIVATE --no-entry -Wno-version-check --js-library ${CMAKE_CURRENT_SOURCE_DIR}/imports.js
  -sEXPORT_ES6 -sENVIRONMENT=web -sEXPORTED_FUNCTIONS=${exports} -sEXPORTED_RUNTIME_METHODS=ccall,FS,wasmExports
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=4MB
  # The module is linked in the same way, so Emscripten builds its system libraries only once.
  -flto
  # Binaryen's optimiser would take minutes, and shorten the names that the page calls.
  -O1 -sASSERTIONS=0 -Wl,--strip-all,--compress-relocations)
set_target_properties(hexmap PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/imports.js)

# Packed here, since a plain host may not compress. Under any usual name, some would unpack it on the way.
add_custom_command(TARGET hexmap POST_BUILD COMMAND gzip -9 -n < hexmap.wasm > hexmap.bin WORKING_DIRECTORY ${PROJECT_BINARY_DIR})

file(GLOB page CONFIGURE_DEPENDS page/*)
install(FILES ${page} ../hexmap.svg ${PROJECT_BINARY_DIR}/hexmap.js ${PROJECT_BINARY_DIR}/hexmap.bin DESTINATION . COMPONENT program)
install(DIRECTORY ${PROJECT_BINARY_DIR}/manual DESTINATION . COMPONENT program)

include(${PROJECT_SOURCE_DIR}/third_party/fonts.cmake)
file(READ ${PROJECT_SOURCE_DIR}/src/text/web/system_fonts.cpp table)
string(REGEX MATCHALL "[A-Za-z0-9-]+\\.ttf" fonts "${table}")
foreach(font IN LISTS fonts)
  hexmap_find_font(HEXMAP_${font} ${font})
  install(FILES ${HEXMAP_${font}} DESTINATION fonts COMPONENT program)
endforeach()
hexmap_install_licences(fonts-noto-core fonts-noto-color-emoji fonts-nanum)
install(FILES ${EMSCRIPTEN_ROOT_PATH}/LICENSE DESTINATION licences RENAME emscripten.txt COMPONENT program)

add_custom_target(site
  COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --component program --prefix ${site} > install.log
  DEPENDS hexmap manual)
