#pragma once

namespace hexmap {

// What the page calls. It owns the loop, so each of these returns soon. Places are in its points.
extern "C" {
/// `file` may be empty. Returns why the editor could not start, or null.
const char* pageStart(bool viewer, const char* file);
/// Returns in how many seconds the next is wanted: infinity if not before an event, -1 after Quit, and -2 if
/// memory has run out.
double pageFrame();
/// Does some of the waiting work, and returns whether there was any.
bool pageWork(bool mayPause);
/// Brings the recovery copy and the settings up to date at once, and returns whether anything is unsaved.
bool pageKeep();
bool pageWantsText();
/// Makes all that is in WebGL anew, after that was lost.
void pageRedraw();
void pageTell(const char* title, const char* text);
/// To `hostAskForFile`. Empty if the user has cancelled.
void pageAnswer(const char* path);
void pageDrop(const char* path, int x, int y);
void pageFingers(double x, double y, double right, double down, double spread, double turn);

/// `position` is SDL's name for it, and `character` 0 if it has none.
void pageKey(bool down, const char* position, int character, bool shift, bool control, bool alt, bool repeat);
/// Of one character.
void pageText(const char* text);
/// What a paste is to insert.
void pageClipboard(const char* text);
void pageMove(int x, int y);
void pageButton(int button, bool down);
/// In notches, to the right and up.
void pageWheel(double x, double y);
}

}  // namespace hexmap
