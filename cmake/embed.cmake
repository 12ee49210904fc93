# hexmap_embed(TARGET SYMBOL FILE)
# Links the bytes of FILE into TARGET, from SYMBOL up to SYMBOL_end, followed by a zero.
function(hexmap_embed target symbol file)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.s)
  if(WIN32)
    set(section [[.section .rdata, "dr"]])
  elseif(EMSCRIPTEN)
    # WebAssembly wants the size of each symbol.
    set(section [[.section .rodata,"",@]])
    set(sizes ".size ${symbol}, ${symbol}_end - ${symbol}\n.size ${symbol}_end, 1")
  elseif(APPLE)
    set(section .const)
    set(symbol _${symbol})
  else()
    set(section ".section .note.GNU-stack, \"\", %progbits\n.section .rodata")
  endif()
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
@section@
.global @symbol@, @symbol@_end
.balign 16
@symbol@: .incbin "@file@"
@symbol@_end: .asciz ""
@sizes@
]])
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS ${file} COMPILE_OPTIONS -w)
endfunction()

# hexmap_embed_folder(TARGET PATTERN)
# Embeds each file that matches. The symbol for a-b.c is hexmap_a_b_c.
function(hexmap_embed_folder target pattern)
  file(GLOB files CONFIGURE_DEPENDS ${pattern})
  foreach(file IN LISTS files)
    cmake_path(GET file FILENAME name)
    string(MAKE_C_IDENTIFIER hexmap_${name} symbol)
    hexmap_embed(${target} ${symbol} ${file})
  endforeach()
endfunction()
