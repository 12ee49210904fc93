#pragma once

#include "base/options.h"
#include "editor/dialogs/dialog.h"

namespace hexmap {

/// Asks for the name under which something is to be kept, and perhaps for some options.
struct NameForm {
  std::string_view title;
  std::string introduction;
  std::string name;
  Options options;
  std::function<void(Tab&, const NameForm&)> keep;

  void accept(Tab& tab) const { keep(tab, *this); }
  NoHook preview, update, busy;
};

}  // namespace hexmap
