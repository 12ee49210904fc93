#include "chart/canvas.h"

#include <exception>
#include <stdexcept>

#include <cairo-ft.h>
#include <cairo-pdf.h>

#include "exchange/format.h"
#include "exchange/pictures/jpeg.h"
#include "text/font_files.h"
#include "text/typesetter.h"

namespace hexmap {
namespace {

using CairoSurface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;
using CairoContext = std::unique_ptr<cairo_t, decltype(&cairo_destroy)>;

/// Throws if Cairo reports an error. For hexmap's drawings, only running out of memory is expected.
void require(cairo_status_t status) {
  if (status == CAIRO_STATUS_NO_MEMORY) throw std::bad_alloc();
  if (status != CAIRO_STATUS_SUCCESS)
    throw std::runtime_error(fmt::format("the picture could not be drawn: {}", cairo_status_to_string(status)));
}

CairoSurface imageOf(glm::ivec2 size, cairo_format_t format) {
  CairoSurface surface(cairo_image_surface_create(format, size.x, size.y), cairo_surface_destroy);
  require(cairo_surface_status(surface.get()));
  return surface;
}

/// Returns the pixels of a Cairo image surface. Its rows have no padding, since each pixel is 32 bits.
std::uint32_t* wordsOf(const CairoSurface& surface) {
  return reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface.get()));
}

void setTint(cairo_t* cairo, OverlayColour tint) {
  cairo_set_source_rgba(cairo, tint.colour.r / 255.0, tint.colour.g / 255.0, tint.colour.b / 255.0,
                        tint.opacity / 255.0);
}

void follow(cairo_t* cairo, const VectorPath& path) {
  for (std::size_t i = 0; i < path.steps.size(); ++i) {
    const auto [step, point] = path.steps[i];
    if (step == VectorPath::PathCommand::kMove) cairo_move_to(cairo, point.x, point.y);
    if (step == VectorPath::PathCommand::kLine) cairo_line_to(cairo, point.x, point.y);
    if (step == VectorPath::PathCommand::kClose) cairo_close_path(cairo);
    if (step != VectorPath::PathCommand::kControl) continue;
    const glm::dvec2 end = path.steps[i + 1].second;
    const glm::dvec2 first = glm::mix(path.steps[i - 1].second, point, 2.0 / 3);
    const glm::dvec2 second = glm::mix(end, point, 2.0 / 3);
    cairo_curve_to(cairo, first.x, first.y, second.x, second.y, end.x, end.y);
    ++i;
  }
}

/// Opens a separate copy of a font for Cairo, because Cairo changes a font's size and may keep the font after the
/// `Typesetter` that loaded it is destroyed.
cairo_font_face_t* openForCairo(const FontSource& source) {
  static const cairo_user_data_key_t kLibraryKey{};
  FT_Library library = nullptr;
  FT_Face face = nullptr;
  if (FT_Init_FreeType(&library) != 0) throw std::bad_alloc();
  if ((source.bytes.empty() ? FT_New_Face(library, source.file.string().c_str(), source.index, &face)
                            : FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(source.bytes.data()),
                                                 static_cast<FT_Long>(source.bytes.size()), 0, &face)) != 0) {
    FT_Done_FreeType(library);
    throw std::runtime_error(fmt::format("the font {} can no longer be read", source.file.string()));
  }
  cairo_font_face_t* font = cairo_ft_font_face_create_for_ft_face(face, FT_LOAD_NO_HINTING);
  cairo_font_face_set_user_data(font, &kLibraryKey, library,
                                [](void* held) { FT_Done_FreeType(static_cast<FT_Library>(held)); });
  return font;
}

}  // namespace

/// Paints drawings on any Cairo surface, whether pixels or a PDF.
class CairoPainter {
 public:
  void paint(cairo_t* cairo, const Drawing& drawing, const DrawingToPageTransform& projection) {
    cairo_ = cairo;
    onPaper_ = cairo_surface_get_type(cairo_get_target(cairo)) == CAIRO_SURFACE_TYPE_PDF;
    cairo_save(cairo);
    if (const auto& clip = projection.clip) {
      cairo_rectangle(cairo, clip->first.x, clip->first.y, clip->second.x - clip->first.x,
                      clip->second.y - clip->first.y);
      cairo_clip(cairo);
    }
    cairo_translate(cairo, projection.shift.x, projection.shift.y);
    cairo_scale(cairo, projection.scale.x, projection.scale.y);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    const std::unique_ptr<cairo_font_options_t, decltype(&cairo_font_options_destroy)> options(
        cairo_font_options_create(), cairo_font_options_destroy);
    cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
    cairo_set_font_options(cairo, options.get());
    for (const auto& mark : drawing) std::visit([this](const auto& each) { this->draw(each); }, mark);
    cairo_restore(cairo);
    require(cairo_status(cairo));
  }

 private:
  void draw(const StyledPath& figure) {
    follow(cairo_, figure.path);
    cairo_set_operator(cairo_, figure.erases && !onPaper_ ? CAIRO_OPERATOR_DEST_OUT : CAIRO_OPERATOR_OVER);
    setTint(cairo_, figure.fill);
    if (figure.fill.opacity != 0) cairo_fill_preserve(cairo_);
    strokeWith(figure.line, figure.width, figure.dash);
    cairo_set_operator(cairo_, CAIRO_OPERATOR_OVER);
  }

  void strokeWith(OverlayColour tint, double width, double dash = 0) {
    setTint(cairo_, tint);
    cairo_set_line_width(cairo_, width);
    cairo_set_line_cap(cairo_, dash > 0 ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
    cairo_set_dash(cairo_, &dash, dash > 0 ? 1 : 0, dash / 2);
    tint.opacity != 0 && width > 0 ? cairo_stroke(cairo_) : cairo_new_path(cairo_);
  }

  void draw(const PlacedImage& photo) {
    const RgbaImage& picture = *photo.picture;
    const CairoSurface surface = imageOf(picture.size, CAIRO_FORMAT_RGB24);
    std::ranges::transform(picture.pixels, wordsOf(surface), [](OverlayColour pixel) {
      return 0xff000000U | (pixel.colour.r << 16U) | (pixel.colour.g << 8U) | pixel.colour.b;
    });
    cairo_surface_mark_dirty(surface.get());
    if (onPaper_) {
      auto* jpeg = new std::string(jpegOf(picture));
      cairo_surface_set_mime_data(
          surface.get(), CAIRO_MIME_TYPE_JPEG, reinterpret_cast<const unsigned char*>(jpeg->data()),
          static_cast<unsigned long>(jpeg->size()), [](void* held) { delete static_cast<std::string*>(held); }, jpeg);
    }
    cairo_set_source_surface(cairo_, surface.get(), photo.corner.x, photo.corner.y);
    cairo_pattern_set_filter(cairo_get_source(cairo_), CAIRO_FILTER_BILINEAR);
    cairo_paint(cairo_);
  }

  /// Calls `use(glyphs, first)` for each run of glyphs in one font, after selecting that font.
  template <class Use>
  void forEachRun(const CaptionGlyphs::GlyphLine& line, glm::dvec2 corner, const Use& use) {
    for (std::size_t first = 0, end = 0; first < line.glyphs.size(); first = end) {
      const FontSource* source = line.glyphs[first].font;
      std::vector<cairo_glyph_t> glyphs;
      for (; end < line.glyphs.size() && line.glyphs[end].font == source; ++end)
        glyphs.push_back(
            {line.glyphs[end].index, corner.x + line.glyphs[end].pen.x, corner.y + line.glyphs[end].pen.y});
      if (!fonts_.contains(source)) fonts_[source] = {openForCairo(*source), cairo_font_face_destroy};
      cairo_set_font_face(cairo_, fonts_[source].get());
      use(glyphs, first);
    }
  }

  /// Draws glyphs together with their characters, so that a PDF can be searched.
  void show(const CaptionGlyphs::GlyphLine& line, const std::vector<cairo_glyph_t>& glyphs, std::size_t first) {
    constexpr unsigned kFirstHebrew = 0x590;
    const auto count = static_cast<int>(glyphs.size());
    const bool oneToOne =
        line.characters.size() == line.glyphs.size() && std::ranges::max(line.characters) < kFirstHebrew;
    // Cairo refuses the code points that Unicode calls noncharacters.
    const auto reserved = [](unsigned c) { return (c & 0xfffeU) == 0xfffe || (c >= 0xfdd0 && c <= 0xfdef); };
    if (!onPaper_ || (!oneToOne && glyphs.size() != line.glyphs.size()) ||
        std::ranges::any_of(line.characters, reserved)) {
      cairo_show_glyphs(cairo_, glyphs.data(), count);
      return;
    }
    const std::span characters =
        oneToOne ? std::span(line.characters).subspan(first, count) : std::span(line.characters);
    const std::string text = utf8Of(characters);
    std::vector<cairo_text_cluster_t> clusters;
    for (std::size_t i = 0; i < characters.size() && oneToOne; ++i)
      clusters.push_back({static_cast<int>(utf8Of(characters.subspan(i, 1)).size()), 1});
    if (!oneToOne) clusters.push_back({static_cast<int>(text.size()), count});
    cairo_show_text_glyphs(cairo_, text.data(), static_cast<int>(text.size()), glyphs.data(), count, clusters.data(),
                           static_cast<int>(clusters.size()), {});
  }

  void draw(const PlacedText& words) {
    const CaptionGlyphs set = typesetter_.glyphsOf(words.caption);
    const glm::dvec2 corner = words.centre - (set.size / 2.0);
    cairo_set_font_size(cairo_, words.caption.pixels);
    const auto outline = [&](OverlayColour tint, double outset) {
      if (tint.opacity == 0 || outset == 0) return;
      for (const CaptionGlyphs::GlyphLine& line : set.lines)
        forEachRun(line, corner, [&](const auto& glyphs, std::size_t) {
          cairo_glyph_path(cairo_, glyphs.data(), static_cast<int>(glyphs.size()));
        });
      strokeWith(tint, 2 * outset);
    };
    outline(words.caption.halo, set.halo + set.fattening);
    outline(words.caption.ink, set.fattening);
    setTint(cairo_, words.caption.ink);
    for (const CaptionGlyphs::GlyphLine& line : set.lines)
      forEachRun(line, corner, [&](const auto& glyphs, std::size_t first) { show(line, glyphs, first); });
  }

  cairo_t* cairo_ = nullptr;
  bool onPaper_ = false;
  Typesetter typesetter_;
  std::map<const FontSource*, std::shared_ptr<cairo_font_face_t>> fonts_;
};

Rasterizer::Rasterizer() : painter_(std::make_shared<CairoPainter>()) {}

RgbaImage Rasterizer::draw(const Drawing& drawing, glm::ivec2 size, const DrawingToPageTransform& projection) {
  const CairoSurface surface = imageOf(size, CAIRO_FORMAT_ARGB32);
  painter_->paint(CairoContext(cairo_create(surface.get()), cairo_destroy).get(), drawing, projection);
  cairo_surface_flush(surface.get());
  RgbaImage sprite(size);
  std::ranges::transform(
      std::span(wordsOf(surface), sprite.pixels.size()), sprite.pixels.begin(), [](std::uint32_t word) {
        const std::uint32_t opacity = word >> 24U;
        if (opacity == 255 || opacity == 0) return OverlayColour{rgb(word), static_cast<std::uint8_t>(opacity)};
        // Cairo's colours are premultiplied by their opacity.
        return OverlayColour{mixed({}, rgb(word), 255.0 / opacity), static_cast<std::uint8_t>(opacity)};
      });
  return sprite;
}

struct PdfWriter::CairoPdfState {
  /// Cairo writes the PDF's bytes into this buffer instead of the output callback, since that callback may throw and no
  /// exception may pass through Cairo.
  std::string written;
  const ByteSink& sink;
  Progress progress;
  std::exception_ptr error;
  CairoPainter painter;
  CairoSurface surface{nullptr, cairo_surface_destroy};
  CairoContext context{nullptr, cairo_destroy};

  void flush() {
    if (error) std::rethrow_exception(error);
    require(cairo_surface_status(surface.get()));
    sink(std::exchange(written, {}));
  }
};

PdfWriter::PdfWriter(const ByteSink& sink, glm::dvec2 page) : state_(new CairoPdfState{{}, sink}) {
  const auto write = [](void* held, const unsigned char* bytes, unsigned count) {
    CairoPdfState& state = *static_cast<CairoPdfState*>(held);
    try {
      state.written.append(bytes, bytes + count);
      report(state.progress, 1, 1);
      return CAIRO_STATUS_SUCCESS;
    } catch (...) {
      state.error = std::current_exception();
      return CAIRO_STATUS_WRITE_ERROR;
    }
  };
  state_->surface.reset(cairo_pdf_surface_create_for_stream(write, state_.get(), page.x, page.y));
  // The PDF's creation date is a constant, so that the same map always gives the same bytes.
  cairo_pdf_surface_set_metadata(state_->surface.get(), CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z");
  cairo_pdf_surface_set_metadata(state_->surface.get(), CAIRO_PDF_METADATA_CREATOR, "hexmap");
  state_->context.reset(cairo_create(state_->surface.get()));
}

void PdfWriter::draw(const Drawing& drawing, const DrawingToPageTransform& projection) {
  state_->painter.paint(state_->context.get(), drawing, projection);
}

void PdfWriter::endPage(const Progress& progress) {
  state_->progress = progress;
  cairo_show_page(state_->context.get());
  state_->progress = {};
  state_->flush();
}

void PdfWriter::finish() {
  cairo_surface_finish(state_->surface.get());
  state_->flush();
}

}  // namespace hexmap
