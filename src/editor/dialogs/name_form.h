#pragma once

#include "base/options.h"
#include "editor/dialogs/dialog.h"

namespace hexmap {

/// The dialog that asks for the name, and perhaps some options, of a stamp, a landscape or a view that is to be kept.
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
