# Run as a script: writes SOURCE/docs as web pages into OUT, with the program MARKDOWN.
file(GLOB pages RELATIVE ${SOURCE}/docs ${SOURCE}/docs/*.md)
file(READ ${SOURCE}/docs/manual.html.in template)
file(COPY ${SOURCE}/docs/ DESTINATION ${OUT} PATTERN *.md EXCLUDE PATTERN *.in EXCLUDE)
foreach(page IN LISTS pages)
  execute_process(COMMAND ${MARKDOWN} -x tables -x toc -x fenced_code -e utf-8 ${SOURCE}/docs/${page}
    OUTPUT_VARIABLE body COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX REPLACE "href=\"([a-z-]+)\\.md" "href=\"\\1.html" body "${body}")
  # A bar in a table's code has to be escaped for other readers of Markdown.
  string(REPLACE "\\|" "|" body "${body}")
  string(CONFIGURE "${template}" html @ONLY)
  cmake_path(REPLACE_EXTENSION page .html)
  file(WRITE ${OUT}/${page} "${html}")
endforeach()
