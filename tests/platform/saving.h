#pragma once

#include "base/bytes.h"
#include "base/result.h"
#include "platform/files.h"
#include "platform/path.h"

namespace hexmap::test {

inline Result<> saveText(const Path& path, const std::string& text) {
  return writeFileSafely(path, [&](const ByteSink& sink) { sink(text); });
}

}  // namespace hexmap::test
