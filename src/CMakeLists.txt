hexmap_layer(hex PUBLIC glm::glm)
hexmap_layer(map USES hex PUBLIC fmt::fmt PRIVATE TBB::tbb)
if(CMAKE_CXX_FLAGS_DEBUG MATCHES "sanitize=thread")
  # The packaged TBB is not instrumented, so its own bookkeeping would look like races. This file alone includes it.
  set_source_files_properties(map/parallel.cpp PROPERTIES
    COMPILE_OPTIONS -fno-sanitize=thread COMPILE_DEFINITIONS HEXMAP_THREAD_SANITIZER SKIP_UNITY_BUILD_INCLUSION ON)
endif()
hexmap_layer(mesh USES map)
hexmap_layer(edit USES map)
hexmap_layer(generate USES map)
hexmap_layer(io USES mesh PUBLIC simdjson::simdjson PRIVATE PNG::PNG ZLIB::ZLIB ${CMAKE_DL_LIBS})
hexmap_layer(editor USES edit generate io)
hexmap_embed_folder(hexmap_editor ${PROJECT_SOURCE_DIR}/assets/*.hexmap)
target_compile_definitions(hexmap_editor PUBLIC HEXMAP_VERSION="${PROJECT_VERSION}")

if(NOT HEXMAP_WINDOW)
  return()
endif()
include(${PROJECT_SOURCE_DIR}/third_party/glad.cmake)
include(${PROJECT_SOURCE_DIR}/third_party/imgui.cmake)
include(${PROJECT_SOURCE_DIR}/third_party/fonts.cmake)

hexmap_layer(render USES mesh PUBLIC glad)
hexmap_embed_folder(hexmap_render ${PROJECT_SOURCE_DIR}/shaders/*)

hexmap_layer(ui USES editor PUBLIC hexmap_imgui)
hexmap_embed(hexmap_ui hexmap_text_font ${HEXMAP_TEXT_FONT})
hexmap_embed(hexmap_ui hexmap_icon_font ${HEXMAP_ICON_FONT})
hexmap_embed(hexmap_ui hexmap_fallback_font ${HEXMAP_FALLBACK_FONT})

hexmap_layer(app USES ui render PRIVATE CLI11::CLI11)
add_executable(hexmap main.cpp)
target_link_libraries(hexmap PRIVATE hexmap_app)
