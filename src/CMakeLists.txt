hexmap_layer(base PUBLIC fmt::fmt Threads::Threads PRIVATE simdjson::simdjson)
hexmap_layer(platform USES base PRIVATE ${CMAKE_DL_LIBS})
hexmap_layer(hex PUBLIC glm::glm)
hexmap_layer(map USES base hex)
hexmap_layer(analysis USES map)
hexmap_layer(format USES map PUBLIC simdjson::simdjson)
hexmap_layer(theme USES format platform
  PRIVATE TinyGLTF::TinyGLTF meshoptimizer::meshoptimizer PkgConfig::minizip hexmap_stb)
hexmap_embed_folder(hexmap_theme ${PROJECT_SOURCE_DIR}/assets/themes/*.hextheme)
hexmap_layer(edit USES theme)
hexmap_layer(generate USES analysis edit)
hexmap_layer(mesh USES theme)
hexmap_layer(exchange USES mesh
  PRIVATE PNG::PNG JPEG::JPEG TIFF::TIFF pugixml::pugixml ZLIB::ZLIB PkgConfig::zstd hexmap_stb)
hexmap_layer(scene USES mesh)
hexmap_layer(editor USES generate exchange scene PRIVATE ZLIB::ZLIB)
hexmap_embed_folder(hexmap_editor ${PROJECT_SOURCE_DIR}/assets/*.hexmap)

if(NOT HEXMAP_WINDOW)
  return()
endif()
include(${PROJECT_SOURCE_DIR}/third_party/glad.cmake)
include(${PROJECT_SOURCE_DIR}/third_party/fonts.cmake)

hexmap_layer(text USES scene platform PRIVATE Freetype::Freetype PkgConfig::shaping ${HEXMAP_FONT_FINDER})
hexmap_embed(hexmap_text hexmap_roman_font ${HEXMAP_ROMAN_FONT})
hexmap_embed(hexmap_text hexmap_italic_font ${HEXMAP_ITALIC_FONT})
hexmap_embed(hexmap_text hexmap_text_font ${HEXMAP_TEXT_FONT})
hexmap_embed(hexmap_text hexmap_icon_font ${HEXMAP_ICON_FONT})
hexmap_embed(hexmap_text hexmap_fallback_font ${HEXMAP_FALLBACK_FONT})

hexmap_layer(chart USES text exchange PRIVATE PkgConfig::cairo Freetype::Freetype)
hexmap_embed_folder(hexmap_chart ${PROJECT_SOURCE_DIR}/assets/page/*)

hexmap_layer(render USES scene PUBLIC glad SDL2::SDL2)
hexmap_embed_folder(hexmap_render ${PROJECT_SOURCE_DIR}/shaders/*)

hexmap_layer(offscreen USES render chart)
hexmap_layer(ui USES editor text PUBLIC hexmap_imgui)
hexmap_layer(cli USES offscreen generate PUBLIC CLI11::CLI11)
hexmap_layer(app USES ui offscreen)

add_executable(hexmap main.cpp)
target_link_libraries(hexmap PRIVATE hexmap_cli hexmap_app)
