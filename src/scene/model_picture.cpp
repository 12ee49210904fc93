#include "scene/model_picture.h"

#include <cmath>
#include <tuple>

namespace hexmap {
namespace {

class DepthBufferedImage {
 public:
  explicit DepthBufferedImage(int side) : picture(glm::ivec2(side)), depths_(picture.pixels.size(), -HUGE_VALF) {}
  /// Fills a triangle. The x and y of its points are in pixels, and z points toward the viewer.
  void fill(const std::array<glm::vec3, 3>& points, const std::function<Colour(glm::vec3)>& colourAt) {
    const auto area = [&](int from, int to, glm::vec2 at) {
      return ((points[to].x - points[from].x) * (at.y - points[from].y)) -
             ((points[to].y - points[from].y) * (at.x - points[from].x));
    };
    const float whole = area(0, 1, points[2]);
    const glm::ivec2 least(glm::min(glm::min(points[0], points[1]), points[2]));
    const glm::ivec2 most(glm::max(glm::max(points[0], points[1]), points[2]) + 1.0F);
    if (whole == 0) return;
    forEachIn(overlap({{least.x, least.y}, {most.x, most.y}}, picture.bounds()), [&](Offset pixel) {
      const glm::vec2 at = glm::vec2(pixel.col, pixel.row) + 0.5F;
      const glm::vec3 shares = glm::vec3(area(1, 2, at), area(2, 0, at), area(0, 1, at)) / whole;
      const float depth = glm::dot(shares, glm::vec3(points[0].z, points[1].z, points[2].z));
      const int index = (pixel.row * picture.size.x) + pixel.col;
      if (std::min({shares.x, shares.y, shares.z}) < 0 || depth <= depths_[index]) return;
      depths_[index] = depth;
      picture.pixels[index] = {colourAt(shares), 255};
    });
  }

  RgbaImage picture;

 private:
  std::vector<float> depths_;
};

}  // namespace

RgbaImage pictureOf(const ModelGeometry& geometry, int side, glm::vec3 from) {
  constexpr int kMostTriangles = 8000;
  const glm::vec3 back = glm::normalize(from);
  const glm::vec3 right = glm::normalize(glm::cross({0, 1, 0}, back));
  const glm::mat3 turn = glm::transpose(glm::mat3(right, glm::cross(right, back), back));
  const glm::vec3 sun = glm::normalize(glm::vec3(-0.4, 0.8, 0.6));
  const ModelDetailLevel& level =
      *std::find_if(geometry.levels.begin(), geometry.levels.end() - 1,
                    [](const ModelDetailLevel& each) { return each.triangles() <= kMostTriangles; });
  glm::vec3 least(HUGE_VALF);
  glm::vec3 most(-HUGE_VALF);
  for (const ModelPart& part : level.parts) {
    for (const ModelVertex& vertex : part.vertices)
      std::tie(least, most) =
          std::pair(glm::min(least, turn * vertex.position), glm::max(most, turn * vertex.position));
  }
  const float scale = 0.94F * static_cast<float>(side) / std::max({most.x - least.x, most.y - least.y, 1e-20F});
  DepthBufferedImage canvas(side);
  for (const ModelPart& part : level.parts) {
    for (std::size_t i = 0; i < part.indices.size(); i += 3) {
      const std::array corners{part.vertices[part.indices[i]], part.vertices[part.indices[i + 1]],
                               part.vertices[part.indices[i + 2]]};
      const auto place = [&](int k) {
        return (((turn * corners[k].position) - ((least + most) / 2.0F)) * scale) + (static_cast<float>(side) / 2);
      };
      canvas.fill({place(0), place(1), place(2)}, [&](glm::vec3 shares) {
        glm::vec3 lit(0);
        glm::vec2 inTexture(0);
        for (int k = 0; k < 3; ++k) {
          const Colour own = corners[k].colour.colour;
          lit += glm::vec3(own.r, own.g, own.b) *
                 (shares[k] * (0.62F + (0.38F * std::max(glm::dot(glm::vec3(corners[k].normal) / 127.0F, sun), 0.0F))));
          inTexture += corners[k].place * shares[k];
        }
        const glm::u8vec3 bytes(glm::min(lit, 255.0F));
        return colourAt(part.surface, {.colour = {{bytes.r, bytes.g, bytes.b}}, .place = inTexture});
      });
    }
  }
  return std::move(canvas.picture);
}

}  // namespace hexmap
