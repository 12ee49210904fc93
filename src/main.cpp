#include "app/desktop/run_editor.h"
#include "cli/command_line.h"

int main(int argc, char** argv) { return hexmap::runCommandLine(hexmap::startProgram(argc, argv), hexmap::runEditor); }
