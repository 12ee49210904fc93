#pragma once

namespace hexmap {

// The web page's JavaScript calls these functions. JavaScript owns the main loop, so each function must return quickly.
// Positions are in CSS pixels.
extern "C" {
/// Starts the editor, and opens `file` unless that is empty. Returns an error message, or null on success.
const char* pageStart(bool viewer, const char* file);
/// Runs one frame. Returns the seconds until the next frame is wanted: infinity if it can wait for an event, -1 after
/// Quit, and -2 if memory has run out.
double pageFrame();
/// Does some of the waiting background work, and returns whether there was any.
bool pageWork(bool mayPause);
/// Saves the crash-recovery copy and the settings immediately, and returns whether there are unsaved changes.
bool pageKeep();
bool pageWantsText();
/// Recreates all WebGL objects after the browser has lost the context.
void pageRedraw();
void pageTell(const char* title, const char* text);
/// Reports the file that the user chose in the dialog that `hostAskForFile` opened. The path is empty if the user
/// cancelled.
void pageAnswer(const char* path);
void pageDrop(const char* path, int x, int y);
void pageFingers(double x, double y, double right, double down, double spread, double turn);

/// Passes a key event to the editor. `position` is SDL's name for the physical key, and `character` is 0 if the key
/// types none.
void pageKey(bool down, const char* position, int character, bool shift, bool control, bool alt, bool repeat);
/// Passes one typed character to the editor.
void pageText(const char* text);
/// Sets the text that the next paste will insert.
void pageClipboard(const char* text);
void pageMove(int x, int y);
void pageButton(int button, bool down);
/// Passes a scroll event to the editor, in mouse wheel notches. Positive values are right and up.
void pageWheel(double x, double y);
}

}  // namespace hexmap
