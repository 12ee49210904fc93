#include "editor/dialogs/outside_files.h"

namespace hexmap {

void askAboutOutsideFiles(Tab& tab, const std::vector<Path>& files, const OutsideFilesQuestion& question) {
  if (files.empty()) {
    question.then(tab);
    return;
  }
  std::string text = "The map names files that lie outside its own folder. Agree only if you know them:\n";
  for (const Path& file : files) text += "\n" + file.string();
  const auto agree = [files, then = question.then](Tab& asked) {
    asked.open.file.agreedFiles.insert(files.begin(), files.end());
    then(asked);
  };
  MessageDialog prompt{question.title, text, {question.refusal, {question.consent, agree}}};
  if (question.refusal.run) prompt.choices.push_back({"Cancel"});
  openDialog(tab, prompt);
}

}  // namespace hexmap
