# Run as a script: writes to OUT the uninstaller's commands for all that is in FOLDER. Removing the folder whole would
# take the maps that a user has saved there.
file(GLOB_RECURSE entries LIST_DIRECTORIES ON RELATIVE ${FOLDER} ${FOLDER}/*)
list(SORT entries ORDER DESCENDING)
file(WRITE ${OUT} "")
foreach(entry IN LISTS entries)
  set(verb Delete)
  if(IS_DIRECTORY ${FOLDER}/${entry})
    set(verb RMDir)
  endif()
  string(REPLACE / "\\" entry ${entry})
  file(APPEND ${OUT} "${verb} \"$INSTDIR\\${entry}\"\n")
endforeach()
