add_executable(fuzz_seeds write_seeds.cpp)
target_link_libraries(fuzz_seeds PRIVATE hexmap_test_support)
add_custom_target(fuzzers DEPENDS fuzz_seeds)

add_executable(fuzz_hextheme theme_fuzzer.cpp)
target_link_libraries(fuzz_hextheme PRIVATE hexmap_art hexmap_mesh -fsanitize=fuzzer)
add_dependencies(fuzzers fuzz_hextheme)

foreach(extension IN ITEMS hexmap map board zip tmx tmj asc raw tif)
  add_executable(fuzz_${extension} reader_fuzzer.cpp)
  target_compile_definitions(fuzz_${extension} PRIVATE HEXMAP_FUZZED=".${extension}")
  target_link_libraries(fuzz_${extension} PRIVATE hexmap_exchange -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${extension})
endforeach()
