# hexmap_embed(TARGET SYMBOL FILE)
# Links the bytes of FILE into TARGET, from SYMBOL up to SYMBOL_end, followed by a zero.
function(hexmap_embed target symbol file)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.s)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
.section .rodata
.global @symbol@, @symbol@_end
.balign 16
@symbol@: .incbin "@file@"
@symbol@_end: .byte 0
.section .note.GNU-stack, "", %progbits
]])
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS ${file})
endfunction()
