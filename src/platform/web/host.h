#pragma once

namespace hexmap {

// The browser page implements these functions for the program, through packaging/web/imports.js.
extern "C" {
/// Asks the page to call `pageFrame` soon.
void hostWake();
/// Lets the page draw and take input, and returns later. Only work that was started as able to pause may call this.
void hostPause();
/// Opens the browser's file dialog, whose answer comes through `pageAnswer`. `extensions` are separated by commas.
void hostAskForFile(bool saving, bool exporting, const char* extensions, const char* name);
/// Gives the user a file that has been written. Returns true if it replaces the file that it came from, and false if it
/// is a download.
bool hostHandOver(const char* path);
/// Opens one of the program's files, or a URL relative to the page, in another tab.
void hostShow(const char* path);
/// Downloads a URL relative to the page into the file `path`, and waits for it. Returns whether the download worked.
bool hostFetch(const char* address, const char* path);
void hostCopy(const char* text);
void hostFillScreen(bool on);
/// Returns how often the WebGL context has been lost or restored. The count is odd while the context is lost.
int hostContextChanges();
/// Returns whether WebGL will tell the renderer's real name.
bool hostUnmaskRenderer();
std::size_t hostMemoryBytes();
}

}  // namespace hexmap
