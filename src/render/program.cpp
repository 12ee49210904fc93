#include "render/program.h"

#include <array>
#include <stdexcept>
#include <string>
#include <vector>

#include "render/gl_dialect.h"

namespace hexmap {
namespace {

using Log = std::array<char, 2048>;

/// Returns what the compiler had to say.
std::string attachStage(GLuint program, GLenum stage, Program::Sources sources) {
  // WebGL insists on these, and OpenGL ignores them.
  std::vector<const char*> parts{shaderVersion(), R"(
precision highp float; precision highp int; precision highp sampler2D; precision highp sampler2DShadow;
precision highp sampler2DArray; precision highp usampler2D; precision highp usampler2DArray;
)"};
  parts.insert(parts.end(), sources);
  const GLuint shader = glCreateShader(stage);
  glShaderSource(shader, static_cast<GLsizei>(parts.size()), parts.data(), nullptr);
  glCompileShader(shader);
  Log log{};
  glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
  glAttachShader(program, shader);
  glDeleteShader(shader);
  return log.data();
}

}  // namespace

Program::Program(Sources vertex, Sources fragment) : name_(glCreateProgram()) {
  const std::string remarks =
      attachStage(name_, GL_VERTEX_SHADER, vertex) + attachStage(name_, GL_FRAGMENT_SHADER, fragment);
  glLinkProgram(name_);
  GLint linked = GL_FALSE;
  glGetProgramiv(name_, GL_LINK_STATUS, &linked);
  if (linked == GL_TRUE) return;
  Log log{};
  glGetProgramInfoLog(name_, log.size(), nullptr, log.data());
  throw std::runtime_error("the OpenGL driver refused a shader: " + remarks + log.data());
}

}  // namespace hexmap
