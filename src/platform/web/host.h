#pragma once

namespace hexmap {

// The web page's JavaScript implements these functions for the WebAssembly program, in packaging/web/imports.js.
extern "C" {
/// Asks the web page's JavaScript to run a frame soon, by calling `pageFrame`.
void hostWake();
/// Yields to the browser so that it can draw and handle input, and then returns. Only background work that was started
/// by `pageWork(true)` may call this.
void hostPause();
/// Opens the browser's file dialog. JavaScript reports the chosen file by calling `pageAnswer`. `extensions` is a
/// comma-separated list.
void hostAskForFile(bool saving, bool exporting, const char* extensions, const char* name);
/// Delivers a file from the browser's virtual file system to the user. Returns true if it overwrote the user's original
/// file, and false if it became a download.
bool hostHandOver(const char* path);
/// Opens a file of the virtual file system, or a URL relative to the web page, in a new browser tab.
void hostShow(const char* path);
/// Downloads a URL relative to the page into the file `path`, and waits for it. Returns whether the download worked.
bool hostFetch(const char* address, const char* path);
void hostCopy(const char* text);
void hostFillScreen(bool on);
/// Returns how often the WebGL context has been lost or restored. The count is odd while the context is lost.
int hostContextChanges();
/// Returns whether the browser lets WebGL report the real name of the GPU renderer.
bool hostUnmaskRenderer();
std::size_t hostMemoryBytes();
}

}  // namespace hexmap
