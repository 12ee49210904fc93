#include "editor/tools/tool_table.h"

namespace hexmap {

Tools builtinTools() {
  Tools tools;
#define HEXMAP_MAKE(name, function) tools.emplace_back(function()).group = name;
  HEXMAP_TOOLS(HEXMAP_MAKE)
#undef HEXMAP_MAKE
  return tools;
}

}  // namespace hexmap
