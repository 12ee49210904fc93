#pragma once

namespace hexmap {

// The web page's JavaScript calls these functions. The page owns the main loop, so each function returns soon.
// Positions are in CSS pixels.
extern "C" {
/// Starts the editor, on `file` unless that is empty. Returns why the editor could not start, or null.
const char* pageStart(bool viewer, const char* file);
/// Runs one frame. Returns the seconds until the next frame is wanted: infinity if it can wait for an event, -1 after
/// Quit, and -2 if memory has run out.
double pageFrame();
/// Does some of the waiting background work, and returns whether there was any.
bool pageWork(bool mayPause);
/// Brings the recovery copy and the settings up to date at once, and returns whether anything is unsaved.
bool pageKeep();
bool pageWantsText();
/// Recreates all WebGL objects after the browser has lost the context.
void pageRedraw();
void pageTell(const char* title, const char* text);
/// Answers `hostAskForFile`. The path is empty if the user has cancelled.
void pageAnswer(const char* path);
void pageDrop(const char* path, int x, int y);
void pageFingers(double x, double y, double right, double down, double spread, double turn);

/// Sends a key event. `position` is SDL's name for the physical key, and `character` is 0 if the key types none.
void pageKey(bool down, const char* position, int character, bool shift, bool control, bool alt, bool repeat);
/// Sends one typed character.
void pageText(const char* text);
/// Sets the text that the next paste will insert.
void pageClipboard(const char* text);
void pageMove(int x, int y);
void pageButton(int button, bool down);
/// Sends a scroll, in wheel notches to the right and up.
void pageWheel(double x, double y);
}

}  // namespace hexmap
