#pragma once

#include <stdexcept>
#include <string>

#include "base/options.h"

namespace hexmap {

// Tests name options by the ids that users type and store, so a changed id fails a test.

inline const Option& rowById(const Options& options, std::string_view id) {
  const Option* row = options.find(id);
  if (row == nullptr) throw std::invalid_argument("there is no option " + std::string(id));
  return *row;
}

inline void setById(Options& options, std::string_view id, double number) { options.set(rowById(options, id), number); }
inline double numberById(const Options& options, std::string_view id) { return options.number(rowById(options, id)); }
inline std::string textById(const Options& options, std::string_view id) {
  return options.text(rowById(options, id).id);
}

}  // namespace hexmap
