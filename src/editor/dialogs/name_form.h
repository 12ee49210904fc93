#pragma once

#include "base/options.h"
#include "editor/dialogs/dialog.h"

namespace hexmap {

/// The dialog that asks for a name, and perhaps some options, before a stamp, a brush preset or a camera view is saved.
struct NamePromptForm {
  std::string_view title;
  std::string introduction;
  std::string name;
  Options options;
  std::function<void(Tab&, const NamePromptForm&)> keep;

  void accept(Tab& tab) const { keep(tab, *this); }
  NoOpDialogHook preview, update, busy;
};

}  // namespace hexmap
