#include "render/program.h"

#include <array>
#include <string>

#include "render/gl_limits.h"

namespace hexmap {
namespace {

using InfoLogBuffer = std::array<char, 2048>;

/// Compiles a shader and attaches it to `program`. Returns the compiler's log.
std::string attachStage(GLuint program, GLenum stage, const std::string& source) {
  const GLuint shader = glCreateShader(stage);
  const char* text = source.c_str();
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  InfoLogBuffer log{};
  glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
  glAttachShader(program, shader);
  glDeleteShader(shader);
  return log.data();
}

}  // namespace

ShaderProgram::ShaderProgram(const ShaderSource& source) : name_(glCreateProgram()) {
  const std::string remarks =
      attachStage(name_, GL_VERTEX_SHADER, source.vertex) + attachStage(name_, GL_FRAGMENT_SHADER, source.fragment);
  glLinkProgram(name_);
  GLint linked = GL_FALSE;
  glGetProgramiv(name_, GL_LINK_STATUS, &linked);
  if (linked == GL_TRUE) return;
  InfoLogBuffer log{};
  glGetProgramInfoLog(name_, log.size(), nullptr, log.data());
  glDeleteProgram(name_);
  throw RenderError("the OpenGL driver refused a shader: " + remarks + log.data());
}

}  // namespace hexmap
