#pragma once

#include <span>

#include <glad/gl.h>
#include <glm/glm.hpp>

#include "render/shader_source.h"

namespace hexmap {

/// A linked OpenGL shader program. Setting a uniform that it does not have does nothing.
class ShaderProgram {
 public:
  /// Compiles and links the shaders. Throws `RenderError` if the driver refuses them.
  explicit ShaderProgram(const ShaderSource& source);
  ShaderProgram(const ShaderProgram&) = delete;
  ShaderProgram& operator=(const ShaderProgram&) = delete;
  ~ShaderProgram() { glDeleteProgram(name_); }

  void use() const { glUseProgram(name_); }

  // These functions set a shader uniform by name. The shader program must be in use.
  void set(const char* name, int value) const { glUniform1i(at(name), value); }
  void set(const char* name, double value) const { glUniform1f(at(name), static_cast<float>(value)); }
  void set(const char* name, glm::ivec2 value) const { glUniform2i(at(name), value.x, value.y); }
  void set(const char* name, glm::dvec2 value) const { glUniform2fv(at(name), 1, &glm::vec2(value)[0]); }
  void set(const char* name, glm::dvec3 value) const { glUniform3fv(at(name), 1, &glm::vec3(value)[0]); }
  void set(const char* name, glm::dvec4 value) const { glUniform4fv(at(name), 1, &glm::vec4(value)[0]); }
  void set(const char* name, const glm::dmat4& value) const {
    glUniformMatrix4fv(at(name), 1, GL_FALSE, &glm::mat4(value)[0][0]);
  }

  void set(const char* name, std::span<const int> values) const {
    glUniform1iv(at(name), static_cast<GLsizei>(values.size()), values.data());
  }
  void set(const char* name, std::span<const glm::vec3> values) const {
    glUniform3fv(at(name), static_cast<GLsizei>(values.size()), &values.front().x);
  }

 private:
  [[nodiscard]] GLint at(const char* name) const { return glGetUniformLocation(name_, name); }

  GLuint name_;
};

}  // namespace hexmap
