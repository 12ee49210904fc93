#pragma once

#include <string>

#include "render/shader_source.h"

namespace hexmap {

// These functions hide the differences between OpenGL 3.3 and WebGL 2.

/// Tells SDL which OpenGL version to ask for. Call it before a context is made.
void askForDialect();
/// Loads OpenGL's functions, and says whether the version is sufficient. A context must be current.
bool loadDialect();
/// Returns the name of the current OpenGL context's renderer, such as "llvmpipe (LLVM 15.0.6, 256 bits)".
std::string rendererName();
GlslDialect glslDialect();

}  // namespace hexmap
