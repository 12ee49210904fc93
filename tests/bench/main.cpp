#include <benchmark/benchmark.h>

#include "base/executor.h"
#include "platform/system.h"

// Outside namespace hexmap, where the linker looks for it.
int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  const hexmap::Executor executor(hexmap::processorCount());
  benchmark::RunSpecifiedBenchmarks();
}
