#pragma once

namespace hexmap {

// What the page does for the program. packaging/web/imports.js passes these on.
extern "C" {
/// Has `pageFrame` called soon.
void hostWake();
/// Lets the page draw and take input, and returns later. Only for work that was started as able to pause.
void hostPause();
/// The answer comes through `pageAnswer`. `extensions` are separated by commas.
void hostAskForFile(bool saving, bool exporting, const char* extensions, const char* name);
/// Gives the user a file that has been written. Returns true if it replaces the file that it came from, and false if it
/// is a download.
bool hostHandOver(const char* path);
/// In another tab: one of the program's files, or an address beside the page.
void hostShow(const char* path);
/// Makes the file from an address beside the page, and waits for that. Returns whether it could.
bool hostFetch(const char* address, const char* path);
void hostCopy(const char* text);
void hostFillScreen(bool on);
/// How often WebGL has been lost or restored, and so odd while it is lost.
int hostContextChanges();
/// Returns whether WebGL will tell the renderer's real name.
bool hostUnmaskRenderer();
std::size_t hostMemoryBytes();
}

}  // namespace hexmap
