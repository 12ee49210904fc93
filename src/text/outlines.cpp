#include "text/outlines.h"

#include <cmath>

#include <freetype/ftoutln.h>
#include <freetype/ftstroke.h>

#include "text/map_icons.h"

namespace hexmap {
namespace {

/// Owns the arrays that a FreeType outline points to.
struct GlyphOutlineBuffers {
  std::vector<FT_Vector> points;
  std::vector<std::remove_pointer_t<decltype(FT_Outline::tags)>> tags;
  std::vector<std::remove_pointer_t<decltype(FT_Outline::contours)>> ends;

  FT_Outline outline() {
    return {static_cast<decltype(FT_Outline::n_contours)>(ends.size()),
            static_cast<decltype(FT_Outline::n_points)>(points.size()), points.data(), tags.data(), ends.data()};
  }
};

void fill(FT_Library library, FT_Outline& outline, OverlayColour tint, RgbaImage& sprite) {
  struct SpanPaintTarget {
    OverlayColour tint;
    RgbaImage& sprite;
  } canvas{tint, sprite};
  const auto paintSpans = [](int y, int count, const FT_Span* spans, void* user) {
    const SpanPaintTarget& on = *static_cast<SpanPaintTarget*>(user);
    for (const FT_Span& span : std::span(spans, count)) {
      for (int x = span.x; x < span.x + span.len; ++x)
        on.sprite.paint({x, on.sprite.size.y - 1 - y}, on.tint, span.coverage);
    }
  };
  FT_Raster_Params parameters{.flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP,
                              .gray_spans = paintSpans,
                              .user = &canvas,
                              .clip_box = {0, 0, sprite.size.x, sprite.size.y}};
  FT_Outline_Render(library, &outline, &parameters);
}

void stroke(FT_Library library, FT_Outline& outline, bool open, double halfWidth, OverlayColour tint,
            RgbaImage& sprite) {
  FT_Stroker made = nullptr;
  if (FT_Stroker_New(library, &made) != 0) throw std::bad_alloc();
  const std::unique_ptr<FT_StrokerRec_, decltype(&FT_Stroker_Done)> pen(made, FT_Stroker_Done);
  FT_Stroker_Set(made, std::lround(halfWidth * kUnits), FT_STROKER_LINECAP_ROUND, FT_STROKER_LINEJOIN_ROUND, 0);
  FT_UInt points = 0;
  FT_UInt count = 0;
  if (FT_Stroker_ParseOutline(made, &outline, open ? 1 : 0) != 0 || FT_Stroker_GetCounts(made, &points, &count) != 0)
    return;
  GlyphOutlineBuffers contours;
  contours.points.resize(points);
  contours.tags.resize(points);
  contours.ends.resize(count);
  FT_Outline stroked = contours.outline();
  stroked.n_points = 0;
  stroked.n_contours = 0;
  FT_Stroker_Export(made, &stroked);
  fill(library, stroked, tint, sprite);
}

/// Draws a `MapIcon`'s shapes, scaled to `side` pixels across, in the middle of the bitmap `sprite`.
void paintShapes(FT_Library library, std::string_view shapes, double side, OverlayColour ink, OverlayColour ground,
                 RgbaImage& sprite) {
  const double scale = side / MapIcon::kSide;
  for (const IconShape& shape : parseShapes(shapes)) {
    GlyphOutlineBuffers contours;
    for (const auto& [place, control] : shape.points) {
      const glm::dvec2 pixel =
          (glm::dvec2(sprite.size) / 2.0) + ((place - (MapIcon::kSide / 2)) * glm::dvec2(scale, -scale));
      contours.points.push_back({std::lround(pixel.x * kUnits), std::lround(pixel.y * kUnits)});
      contours.tags.push_back(control ? FT_CURVE_TAG_CONIC : FT_CURVE_TAG_ON);
    }
    contours.ends.push_back(static_cast<short>(contours.points.size() - 1));
    FT_Outline outline = contours.outline();
    const OverlayColour tint = shape.erases ? ground : ink;
    shape.width > 0 ? stroke(library, outline, true, shape.width * scale / 2, tint, sprite)
                    : fill(library, outline, tint, sprite);
  }
}

}  // namespace

void paintOutline(FT_Library library, FT_Outline& outline, double halfWidth, OverlayColour tint, RgbaImage& sprite) {
  halfWidth > 0 ? stroke(library, outline, false, halfWidth, tint, sprite) : fill(library, outline, tint, sprite);
}

RgbaImage drawBadge(FT_Library library, const Caption& caption) {
  constexpr OverlayColour kWhite{rgb(0xffffff), 255};
  const double side = caption.pixels;
  const MapIcon* icon = iconNamed(caption.text);
  RgbaImage sprite{glm::ivec2(caption.pixels)};
  const double rim = std::max(1.2, side * 0.06);
  paintShapes(library, kDiscShape, side, Caption::kDarkHalo, {}, sprite);
  paintShapes(library, kDiscShape, side - (1.3 * rim), caption.halo, {}, sprite);
  paintShapes(library, kDiscShape, side - ((icon != nullptr ? 3.3 : 2.2) * rim), caption.ink, {}, sprite);
  if (icon == nullptr) return sprite;

  // A marker's icon is dark if the Rec. 601 luma of the disc behind it is above 160 out of 255, and otherwise white.
  const Colour disc = caption.ink.colour;
  const OverlayColour ink = (299 * disc.r) + (587 * disc.g) + (114 * disc.b) > 160'000
                                ? OverlayColour{Caption::kDarkHalo.colour, 255}
                                : kWhite;
  // The icon is first drawn into a mask, so that its shapes can erase each other.
  RgbaImage mask(sprite.size);
  paintShapes(library, icon->shapes, side * 0.66, kWhite, {{}, 255}, mask);
  forEachIn(sprite.bounds(), [&](Offset pixel) {
    const OverlayColour covered = mask.pixels[(pixel.row * mask.size.x) + pixel.col];
    sprite.paint(pixel, ink, covered.colour.g * covered.opacity / 255);
  });
  return sprite;
}

}  // namespace hexmap
