#include "editor/storage/recovery_copy.h"

#include <iterator>

namespace hexmap {

namespace {

template <class Work>
auto withoutThrowing(const Work& work) -> decltype(work()) try {
  return work();
} catch (const std::bad_alloc&) {
  return failure("there is not enough memory");
} catch (const std::exception& error) {
  return failure("{}", error.what());
}

}  // namespace

void RecoveryCopy::want(std::optional<UnsavedWork> work, std::optional<RecoveryFolderLock> replaced) {
  const std::scoped_lock lock(wantMutex_);
  wanted_ = std::move(work);
  if (replaced) toReplace_.push_back(std::move(*replaced));
}

Result<Path> RecoveryCopy::write() {
  return withoutThrowing([this] { return bringUpToDate(); });
}

Result<Path> RecoveryCopy::bringUpToDate() {
  const std::scoped_lock disk(diskMutex_);
  std::optional<UnsavedWork> work;
  {
    const std::scoped_lock lock(wantMutex_);
    work = wanted_;
    std::ranges::move(std::exchange(toReplace_, {}), std::back_inserter(outdated_));
  }
  Result<Path> folder = work ? store(*work) : Path();
  if (!folder) return folder;
  stored_ = work;
  if (!work && slot_) outdated_.push_back(*std::exchange(slot_, std::nullopt));
  for (const RecoveryFolderLock& slot : std::exchange(outdated_, {})) slot.remove();
  return folder;
}

Result<Path> RecoveryCopy::store(const UnsavedWork& work) {
  const auto writeInto = [&](RecoveryFolderLock& slot) {
    return withoutThrowing([&] { return slot.write(work, disk_); });
  };
  std::optional<std::string> firstError;
  if (slot_) {
    const Result<> written = std::exchange(stored_, std::nullopt) == work ? Result<>() : writeInto(*slot_);
    if (written) return slot_->folder().parent_path();
    firstError = written.error();
  }
  for (const Path& folder : folders_) {
    Result<RecoveryFolderLock> slot = RecoveryFolderLock::create(folder);
    const Result<> written = slot ? writeInto(*slot) : std::unexpected(slot.error());
    if (written) {
      if (slot_) outdated_.push_back(*slot_);
      slot_ = std::move(*slot);
      return folder;
    }
    if (slot) slot->remove();
    if (!firstError) firstError = written.error();
  }
  return std::unexpected(firstError.value_or("there is no folder for it"));
}

std::shared_ptr<RecoveryCopy> RecoveryCopies::add(std::vector<Path> folders, InjectableFileCalls disk) {
  const std::scoped_lock lock(mutex_);
  return copies_.emplace_back(std::make_shared<RecoveryCopy>(std::move(folders), std::move(disk)));
}

Result<Path> RecoveryCopies::write() {
  const std::scoped_lock lock(mutex_);
  Result<Path> outcome;
  for (const std::shared_ptr<RecoveryCopy>& copy : copies_) {
    Result<Path> folder = copy->write();
    if (outcome && (!folder || outcome->empty())) outcome = std::move(folder);
  }
  return outcome;
}

}  // namespace hexmap
