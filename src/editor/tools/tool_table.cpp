#include "editor/tools/tool_table.h"

namespace hexmap {

Tools builtinTools() {
#define HEXMAP_MAKE(function) function(),
  return {HEXMAP_TOOLS(HEXMAP_MAKE)};
#undef HEXMAP_MAKE
}

}  // namespace hexmap
