#include "editor/dialogs/recovery_offer.h"

#include "editor/commands/file_commands.h"
#include "editor/job.h"

namespace hexmap {
namespace {

std::string inWords(std::chrono::minutes age) {
  const std::int64_t minutes = age.count();
  if (minutes < 2) return "a moment ago";
  if (minutes < 120) return fmt::format("{} minutes ago", minutes);
  return minutes / 60 < 48 ? fmt::format("{} hours ago", minutes / 60) : fmt::format("{} days ago", minutes / 60 / 24);
}

}  // namespace

bool offerRecovery(Editor& editor) {
  RecoveryOffer offer;
  for (const RecoverySlot& slot : RecoverySlot::abandoned(editor.environment.recoveryFolders))
    offer.copies.push_back({slot, slot.origin(), inWords(ageOf(slot.file()))});
  if (offer.copies.empty()) return false;
  openDialog(editor, std::move(offer));
  return true;
}

void recoverCopy(Editor& editor, const RecoveryOffer::Copy& copy) {
  const auto read = [copy](const Progress& progress) -> Continuation {
    return [copy, map = copy.slot.read(progress)](Editor& done) {
      if (!map) {
        openDialog(done, Prompt{"The map was not recovered", map.error()});
        return;
      }
      replaceMap(done, *map, copy.origin);
      done.open.document.setSaved(std::nullopt);
      noteUnsavedWork(done, copy.slot);
      notify(done, "Recovered. Save to keep it");
    };
  };
  confirmDiscard(editor, [read](Editor& asked) { runJob(asked, "Recovering", read); });
}

void discardCopy(Editor& editor, std::size_t index) {
  const auto discard = [index](Editor& asked) {
    auto& copies = topDialog<RecoveryOffer>(asked).copies;
    copies[index].slot.remove();
    copies.erase(copies.begin() + static_cast<std::ptrdiff_t>(index));
    if (copies.empty()) closeDialog(asked);
  };
  const Path name = topDialog<RecoveryOffer>(editor).copies[index].origin.path.filename();
  openDialog(editor, Prompt{"Discard this copy?",
                            fmt::format("The unsaved changes to {} will be gone for good.", name.string()),
                            {{"Keep it"}, {"Discard", discard}}});
}

}  // namespace hexmap
