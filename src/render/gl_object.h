#pragma once

#include <utility>

#include <glad/gl.h>

#include "mesh/mesh.h"

namespace hexmap {

/// Owns one OpenGL object, such as a buffer or a texture. It must be destroyed before its context.
template <auto& kGenerate, auto& kDelete>
class GlObject {
 public:
  GlObject() { kGenerate(1, &name_); }
  GlObject(GlObject&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
  GlObject& operator=(GlObject&& other) noexcept {
    std::swap(name_, other.name_);
    return *this;
  }
  ~GlObject() { kDelete(1, &name_); }

  [[nodiscard]] GLuint name() const { return name_; }

 private:
  GLuint name_ = 0;
};

using GlBuffer = GlObject<glGenBuffers, glDeleteBuffers>;
using GlVertexArray = GlObject<glGenVertexArrays, glDeleteVertexArrays>;
using GlTexture = GlObject<glGenTextures, glDeleteTextures>;
using GlFramebuffer = GlObject<glGenFramebuffers, glDeleteFramebuffers>;
using GlRenderbuffer = GlObject<glGenRenderbuffers, glDeleteRenderbuffers>;

/// A mesh's vertex array and buffers. WebGL does not allow vertices and indices in one buffer.
struct MeshBuffers {
  GlVertexArray array;
  GlBuffer vertices;
  GlBuffer indices;

  /// Uploads a mesh, and leaves its vertex array and vertex buffer bound.
  template <class Mesh>
  void fill(const Mesh& mesh) const {
    glBindVertexArray(array.name());
    const auto fillOne = [](GLenum kind, const GlBuffer& buffer, const auto& items) {
      glBindBuffer(kind, buffer.name());
      glBufferData(kind, static_cast<GLsizeiptr>(std::span(items).size_bytes()), items.data(), GL_STATIC_DRAW);
    };
    fillOne(GL_ARRAY_BUFFER, vertices, mesh.vertices);
    fillOne(GL_ELEMENT_ARRAY_BUFFER, indices, mesh.indices);
  }
};

/// Binds a 2D texture, and has it sampled with `filter`, without mipmaps or wrapping.
inline void bindWithFilter(const GlTexture& texture, GLint filter) {
  glBindTexture(GL_TEXTURE_2D, texture.name());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

/// Converts a byte offset into a buffer to the pointer type that OpenGL takes for it.
inline const void* bufferOffset(std::size_t bytes) {
  return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace hexmap
