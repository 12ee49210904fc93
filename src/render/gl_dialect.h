#pragma once

#include <string>

#include "render/shader_source.h"

namespace hexmap {

// What differs between OpenGL 3.3 and WebGL 2.

/// Before a context is made.
void askForDialect();
/// Once one is current. Returns whether it will do.
bool loadDialect();
/// Of the current context, such as "llvmpipe (LLVM 15.0.6, 256 bits)".
std::string rendererName();
GlslDialect glslDialect();

}  // namespace hexmap
