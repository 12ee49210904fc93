# Run as a script: writes SOURCE/docs, the README and the changelog as web pages into OUT, with the program MARKDOWN.
file(GLOB pages ${SOURCE}/docs/*.md)
file(READ ${SOURCE}/docs/manual.html.in template)
file(COPY ${SOURCE}/docs/ ${SOURCE}/LICENSE DESTINATION ${OUT} PATTERN *.md EXCLUDE PATTERN *.in EXCLUDE)
foreach(page IN LISTS pages ITEMS ${SOURCE}/README.md ${SOURCE}/CHANGELOG.md)
  execute_process(COMMAND ${MARKDOWN} -x tables -x toc -x fenced_code -e utf-8 ${page}
    OUTPUT_VARIABLE body COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "=\"docs/" "=\"" body "${body}")
  string(REGEX REPLACE "href=\"([a-z-]+)\\.md" "href=\"\\1.html" body "${body}")
  # A bar in a table's code has to be escaped for other readers of Markdown.
  string(REPLACE "\\|" "|" body "${body}")
  string(CONFIGURE "${template}" html @ONLY)
  cmake_path(GET page STEM name)
  file(WRITE ${OUT}/${name}.html "${html}")
endforeach()
