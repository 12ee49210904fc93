#include "editor/dialogs/recovery_offer.h"

#include "editor/commands/file_commands.h"
#include "editor/commands/players_commands.h"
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

bool offerRecovery(Tab& tab) {
  RecoveryDialog offer;
  for (const RecoveryFolderLock& slot : RecoveryFolderLock::abandoned(tab.editor.environment.recoveryFolders))
    offer.copies.push_back({slot, slot.origin(), inWords(ageOf(slot.file())), slot.watched()});
  if (offer.copies.empty()) return false;
  openDialogForAnyone(tab, std::move(offer));
  return true;
}

bool offerRecoveryAtStart(Tab& tab) {
  if (!offerRecovery(tab)) return false;
  if (topDialog<RecoveryDialog>(tab).copies.front().watched) setViewMode(tab, ViewMode::kPlayersView);
  return true;
}

std::string nameOf(const OpenMap& open, const RecoveryDialog::RecoverableMap& copy) {
  if (!playersWatch(open)) return copy.origin.path.filename().string();
  return copy.watched ? "The map that the players were watching" : "Another map";
}

void recoverCopy(Tab& tab, const RecoveryDialog::RecoverableMap& copy) {
  const auto read = [copy](const Progress& progress) -> TabCallback {
    return [copy, map = copy.slot.read(progress)](Tab& done) {
      if (!map) {
        openDialog(done, MessageDialog{"The map was not recovered", map.error()});
        return;
      }
      if (copy.watched && !playersWatch(done.open)) setViewMode(done, ViewMode::kPlayersView);
      replaceMap(done, *map, copy.origin);
      done.open.document.setSaved(std::nullopt);
      noteUnsavedWork(done, copy.slot);
      notifyAnyone(done, "Recovered. Save to keep it");
    };
  };
  confirmDiscard(tab, [read](Tab& asked) { runJob(asked, "Recovering", read); });
}

void discardCopy(Tab& tab, std::size_t index) {
  const auto discard = [index](Tab& asked) {
    auto& copies = topDialog<RecoveryDialog>(asked).copies;
    copies[index].slot.remove();
    copies.erase(copies.begin() + static_cast<std::ptrdiff_t>(index));
    if (copies.empty()) closeDialog(asked);
  };
  const std::string name = nameOf(tab.open, topDialog<RecoveryDialog>(tab).copies[index]);
  openDialogForAnyone(tab, MessageDialog{"Discard this copy?",
                                         fmt::format("{}: its unsaved changes will be gone for good.", name),
                                         {{"Keep it"}, {"Discard", discard}}});
}

}  // namespace hexmap
