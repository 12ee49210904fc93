#include <gmock/gmock.h>

#include "base/executor.h"
#include "platform/system.h"

// Outside namespace hexmap, where the linker looks for it.
int main(int argc, char** argv) {
  testing::InitGoogleMock(&argc, argv);
  const hexmap::Executor executor(hexmap::processorCount());
  return RUN_ALL_TESTS();
}
