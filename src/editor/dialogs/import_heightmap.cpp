#include "editor/dialogs/import_heightmap.h"

#include "editor/commands/file_commands.h"
#include "exchange/heights/height_note.h"
#include "format/hexmap_format.h"

namespace hexmap {

void HeightmapForm::accept(Editor& editor) const {
  Options all = options;
  all.parse("size", fmt::format("{}x{}", plan.shape.width, plan.shape.height)).value();
  all.parse("levels", fmt::format("{}:{}", plan.levels.low, plan.levels.high)).value();
  all.parse("orientation", nameOf(plan.shape.layout.orientation)).value();
  all.parse("stagger", nameOf(plan.shape.layout.stagger)).value();
  // The form comes back under the message, which may well ask for one of its options.
  confirmDiscard(editor, [all, form = *this](Editor& asked) {
    loadPath(asked, form.path, all, [form](Editor& failed) { openDialog(failed, form); });
  });
}

std::optional<HeightmapForm> heightmapFormFor(const Path& path) {
  const Format format = heightmapFormat();
  if (extensionOf(path) != format.extension) return std::nullopt;
  const Result<PngHeader> header = readPngHeader(readFile(path, kPngHeaderBytes).value_or(""));
  if (!header) return std::nullopt;
  return HeightmapForm{path, header->size, planHeightmap(*header, format.readOptions), format.readOptions,
                       !heightNoteOf(*header)};
}

}  // namespace hexmap
