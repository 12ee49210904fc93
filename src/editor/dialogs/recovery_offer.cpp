#include "editor/dialogs/recovery_offer.h"

#include "editor/commands/file_commands.h"
#include "editor/commands/fog_commands.h"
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
    offer.copies.push_back({slot, slot.origin(), inWords(ageOf(slot.file())), slot.watched()});
  if (offer.copies.empty()) return false;
  openDialog(editor, std::move(offer));
  return true;
}

bool offerRecoveryAtStart(Editor& editor) {
  if (!offerRecovery(editor)) return false;
  if (topDialog<RecoveryOffer>(editor).copies.front().watched) setShowing(editor, Showing::kPlayersView);
  return true;
}

std::string nameOf(const Editor& editor, const RecoveryOffer::Copy& copy) {
  if (!playersWatch(editor.open)) return copy.origin.path.filename().string();
  return copy.watched ? "The map that the players were watching" : "Another map";
}

void recoverCopy(Editor& editor, const RecoveryOffer::Copy& copy) {
  const auto read = [copy](const Progress& progress) -> Continuation {
    return [copy, map = copy.slot.read(progress)](Editor& done) {
      if (!map) {
        openDialog(done, Prompt{"The map was not recovered", map.error()});
        return;
      }
      if (copy.watched && !playersWatch(done.open)) setShowing(done, Showing::kPlayersView);
      replaceMap(done, *map, copy.origin);
      done.open.document.setSaved(std::nullopt);
      noteUnsavedWork(done, copy.slot);
      notifyAnyone(done, "Recovered. Save to keep it");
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
  const std::string name = nameOf(editor, topDialog<RecoveryOffer>(editor).copies[index]);
  openDialog(editor, Prompt{"Discard this copy?",
                            fmt::format("{}: its unsaved changes will be gone for good.", name),
                            {{"Keep it"}, {"Discard", discard}},
                            true});
}

}  // namespace hexmap
