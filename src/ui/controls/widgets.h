#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

#include "editor/editor.h"
#include "ui/controls/character_substitutes.h"
#include "ui/controls/fonts.h"
#include "ui/icons.h"

// The editor's panels are built from these widgets. A widget that takes a string_view draws it literally, so % and ##
// lose their special ImGui meaning.

namespace hexmap {

/// Text that the user typed into a field and that is not valid, with the error message to show for it.
struct InvalidFieldText {
  std::string typed;
  std::string message;
  std::string value;  ///< The text field's valid value when the invalid text was typed.
  ImGuiID window = 0;
  int frame = 0;  ///< The number of the last frame in which the text field was drawn.
};

/// The fonts and other state that the text controls share. ImGui's user data points to it.
struct TextControlState {
  InterfaceFonts fonts;
  Typesetter typesetter;
  /// The application supplies these two functions, which make textures of shaped text and of pictures. A returned
  /// texture stays valid until the frame has been drawn.
  std::function<ImTextureID(const Caption&)> textureOf;
  std::function<ImTextureID(const std::shared_ptr<const RgbaImage>&)> textureOfPicture;
  EmojiSubstitutes substitutes;
  std::map<ImGuiID, InvalidFieldText> unusable;
  std::string clipboard;  ///< The clipboard text that was last pasted into a text field.
  /// The text of the focused multi-line field: first word-wrapped as it is shown, and second without the added line
  /// breaks.
  std::pair<std::string, std::string> note;
};

inline TextControlState& textState() { return *static_cast<TextControlState*>(ImGui::GetIO().UserData); }

/// Text longer than this many bytes is displayed truncated and cannot be edited, since every frame would have to
/// process all of it.
inline constexpr std::size_t kLongestText = 32'000;

/// Converts a length in ems (multiples of the font size) to window points. All sizes in the panels are given in ems.
inline float em(float count = 1) { return count * ImGui::GetFontSize(); }

constexpr ImU32 packed(Colour colour) { return IM_COL32(colour.r, colour.g, colour.b, 255); }

void text(std::string_view words);
void colouredText(std::string_view words, ImU32 colour);
/// Returns `text` with newlines in place of some spaces, so that its lines fit into `width`.
std::string brokenToFit(std::string text, float width);
/// Draws text that wraps at the panel's edge. A `colour` of 0 means the ordinary text colour.
void wrappedText(std::string_view words, ImU32 colour = 0);
/// Capitalises an error message that was written to follow a file's name, so that it can stand alone.
std::string asSentence(std::string words);
void problemText(std::string words);
void dimText(std::string_view words);
void heading(std::string_view words);

ImVec2 sizeOf(std::string_view words);
void drawText(ImDrawList* list, ImVec2 corner, ImU32 colour, std::string_view words, float wrapWidth = 0);

/// Returns the device pixel ratio: the number of physical pixels per logical point of the window.
inline float pixelRatio() { return ImGui::GetIO().DisplayFramebufferScale.x; }

/// Draws shaped text without scaling, with its top left corner at the pixel that is nearest to `corner`.
void drawCaption(ImDrawList* list, ImVec2 corner, const Caption& caption);

/// Draws one line of user-entered text. Scripts that ImGui cannot draw properly go through the same text shaping as map
/// labels.
void drawName(ImDrawList* list, ImVec2 corner, ImU32 colour, std::string_view words);
ImVec2 sizeOfName(std::string_view words);
void nameText(std::string_view words);

/// Gives the previous control a tooltip, even if that control is disabled.
void tooltip(std::string_view words, std::string_view detail = {});

/// Starts a line of a form: draws a label on the left, and makes the next control fill the remaining width.
void rowLabel(std::string_view name);

/// Returns the width for each of `count` controls that divide the rest of the current line equally.
float shareOfRow(int count);

/// Draws a button, in the accent colour if `on` is true. Returns whether it was pressed.
bool toggleButton(const char* label, bool on, ImVec2 size = {});

/// Draws a segmented control: a row of buttons of which exactly one is selected. Returns whether the selection changed.
bool segmented(int& choice, std::span<const char* const> names);

template <class Enum>
bool segmented(Enum& choice, std::initializer_list<const char*> names) {
  int index = static_cast<int>(choice);
  const bool changed = segmented(index, std::span(names.begin(), names.size()));
  choice = static_cast<Enum>(index);
  return changed;
}

/// Draws a button that runs the editor command whose id is `action`. Its tooltip gives the command's name and shortcut.
void actionButton(Tab& tab, std::string_view action, const char* label, ImVec2 size = {});

/// Draws one row of a list, with an optional colour or badge before it and a dim note at its end. Returns whether it
/// was clicked.
bool listRow(int id, std::string_view words, bool selected, std::string_view note = {},
             std::optional<Colour> swatch = {}, const std::optional<Caption>& badge = {});

/// Draws a text field. Returns the new text in a frame in which it has changed, and otherwise nothing.
std::optional<std::string> editedText(const char* id, std::string_view value, const char* hint = "",
                                      ImGuiInputTextFlags flags = 0);
/// Returns the flag that lets a text field accept pasted tab characters, while the Tab key still moves on to the next
/// field.
ImGuiInputTextFlags keepingPastedTabs(const char* id);
bool textField(const char* id, std::string& value, const char* hint = "", ImGuiInputTextFlags flags = 0);

/// Draws a text field of several wrapped lines. Returns the new text in a frame in which it has changed.
std::optional<std::string> editedNote(const char* id, std::string_view value, const char* hint, int lines);

/// Draws a slider that moves in hundredths, or in whole numbers over a wide range, so that saved files get short
/// numbers.
bool slider(double& value, Interval range);
bool sliderRow(const char* name, double& value, Interval range, std::string_view help);

/// Draws a collapsible heading named Advanced, for controls that few people need. Returns whether it is expanded.
bool advanced();
/// Draws small text, shrunk further if it is wider than `room`. `middle` is the centre of the text's top edge.
void drawSmallText(ImDrawList* list, ImVec2 middle, ImU32 colour, std::string_view words, float room = FLT_MAX);
inline constexpr float kSmallText = 0.8F;  // The size of small text, in ems.

/// Draws a picture as large as fits in `area`, centred. With `chequered`, a chequerboard shows through its transparent
/// parts.
void drawPicture(const ImRect& area, const std::shared_ptr<const RgbaImage>& picture, bool chequered = false);
/// Draws a button with a picture and a name under it.
bool pictureButton(int id, const std::shared_ptr<const RgbaImage>& picture, std::string_view name, bool on,
                   ImVec2 size);
/// Draws a button with a colour swatch and a name beside it.
bool swatchButton(int id, Colour colour, std::string_view name, bool on, float width);

/// Draws a small square of colour, as high as a line of text.
void colourChip(Colour colour);

bool colourPicker(Colour& colour);
bool hexField(Colour& colour);
/// Draws a swatch that opens a popup with some preset colours, a colour picker and a field for a hexadecimal colour.
bool colourButton(const char* id, Colour& colour);

/// Draws a square button that shows an icon from `icons.h`.
bool iconButton(const char* glyph, std::string_view help, bool on = false);
/// Narrows the next control, to leave room for `count` icon buttons after it.
inline void leaveRoomForButtons(int count) {
  ImGui::SetNextItemWidth(-static_cast<float>(count) * (ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x));
}

/// Calls `row` only for those rows of a list that are scrolled into view. All `count` rows must be equally high.
void forEachVisibleRow(std::size_t count, const std::function<void(int)>& row);

/// Draws controls to add, change and remove custom key-value properties. Returns the whole list in a frame in which it
/// has changed.
std::optional<Properties> propertiesEditor(const Properties& properties);

/// Begins an ImGui window that floats over the map. It is only as large as its content, so the map around it stays
/// clickable.
void beginFloating(const char* id, ImVec2 corner, ImVec2 pivot);

}  // namespace hexmap
