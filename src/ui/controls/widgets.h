#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

#include "editor/editor.h"
#include "ui/controls/character_substitutes.h"
#include "ui/controls/fonts.h"
#include "ui/icons.h"

// The controls that the panels are made of. Those that take a string_view draw it as it is: % and ## mean nothing.

namespace hexmap {

/// What was typed into a field and could not be used.
struct InvalidFieldText {
  std::string typed;
  std::string message;
  std::string value;  ///< What the field stood for at the time.
  ImGuiID window = 0;
  int frame = 0;  ///< The last in which the field was drawn.
};

/// What the controls keep about text. ImGui's user data points to it.
struct TextControlState {
  InterfaceFonts fonts;
  Typesetter typesetter;
  /// From the application. It stays valid until the frame has been drawn.
  std::function<ImTextureID(const Caption&)> textureOf;
  std::function<ImTextureID(const std::shared_ptr<const Sprite>&)> textureOfPicture;
  CharacterSubstitutes substitutes;
  std::map<ImGuiID, InvalidFieldText> unusable;
  std::string clipboard;                     ///< What was last handed to a field.
  std::pair<std::string, std::string> note;  ///< That which has the caret: as it is shown, and without its soft breaks.
};

inline TextControlState& textState() { return *static_cast<TextControlState*>(ImGui::GetIO().UserData); }

/// In bytes. Longer text is cut where it is shown, and cannot be typed in, since every frame would go through it all.
inline constexpr std::size_t kLongestText = 32'000;

/// The height of text, which all sizes are multiples of.
inline float em(float count = 1) { return count * ImGui::GetFontSize(); }

constexpr ImU32 packed(Colour colour) { return IM_COL32(colour.r, colour.g, colour.b, 255); }

void text(std::string_view words);
void colouredText(std::string_view words, ImU32 colour);
/// With line ends in place of some spaces, so that it fits where its words do.
std::string brokenToFit(std::string text, float width);
/// In ordinary ink if `colour` is 0.
void wrappedText(std::string_view words, ImU32 colour = 0);
/// A message that was written to follow a file's name, as a sentence of its own.
std::string asSentence(std::string words);
void problemText(std::string words);
void dimText(std::string_view words);
void heading(std::string_view words);

ImVec2 sizeOf(std::string_view words);
void drawText(ImDrawList* list, ImVec2 corner, ImU32 colour, std::string_view words, float wrapWidth = 0);

/// In the screen's pixels, to a point.
inline float pixelRatio() { return ImGui::GetIO().DisplayFramebufferScale.x; }

/// Pixel for pixel, with its top left corner at the pixel that is nearest to `corner`.
void drawCaption(ImDrawList* list, ImVec2 corner, const Caption& caption);

/// One line of a user's text. Where the panels' font would not do it justice, it is set as it is on the map.
void drawName(ImDrawList* list, ImVec2 corner, ImU32 colour, std::string_view words);
ImVec2 sizeOfName(std::string_view words);
void nameText(std::string_view words);

/// For the last control, even if it is disabled.
void tooltip(std::string_view words, std::string_view detail = {});

/// Starts a row: a name on the left, and the next control over the rest of the width.
void rowLabel(std::string_view name);

/// The width for each of `count` controls that share the rest of the row.
float shareOfRow(int count);

/// Draws in the accent colour if `on`.
bool toggleButton(const char* label, bool on, ImVec2 size = {});

/// Buttons side by side over the rest of the row, one of them on. Returns whether the choice changed.
bool segmented(int& choice, std::span<const char* const> names);

template <class Enum>
bool segmented(Enum& choice, std::initializer_list<const char*> names) {
  int index = static_cast<int>(choice);
  const bool changed = segmented(index, std::span(names.begin(), names.size()));
  choice = static_cast<Enum>(index);
  return changed;
}

/// Runs the action with that id, and has it and its shortcut as the tooltip.
void actionButton(Tab& tab, std::string_view action, const char* label, ImVec2 size = {});

/// A line of a list, with a small swatch before it and a dim note at its end if these are given.
bool listRow(int id, std::string_view words, bool selected, std::string_view note = {},
             std::optional<Colour> swatch = {}, const std::optional<Caption>& badge = {});

/// Gives the new text, in a frame in which it has changed.
std::optional<std::string> editedText(const char* id, std::string_view value, const char* hint = "",
                                      ImGuiInputTextFlags flags = 0);
/// The flag that lets a text field take the tabs in a paste, while the Tab key still moves on to the next field.
ImGuiInputTextFlags keepingPastedTabs(const char* id);
bool textField(const char* id, std::string& value, const char* hint = "", ImGuiInputTextFlags flags = 0);

/// The same for several lines, which are broken to fit.
std::optional<std::string> editedNote(const char* id, std::string_view value, const char* hint, int lines);

/// Moves in hundredths, or in whole numbers over a wide range, so that files get short numbers.
bool slider(double& value, Interval range);
bool sliderRow(const char* name, double& value, Interval range, std::string_view help);

/// A line that folds away what few people need. Returns whether it is open.
bool advanced();
/// Smaller than ordinary text, and smaller still if it is wider than `room`. `middle` is that of its top.
void drawSmallText(ImDrawList* list, ImVec2 middle, ImU32 colour, std::string_view words, float room = FLT_MAX);
inline constexpr float kSmallText = 0.8F;  // ems

/// As large as fits in `area`, in its middle. With `chequered`, what is transparent shows as such.
void drawPicture(const ImRect& area, const std::shared_ptr<const Sprite>& picture, bool chequered = false);
/// A button with a picture, and a user's text under it.
bool pictureButton(int id, const std::shared_ptr<const Sprite>& picture, std::string_view name, bool on, ImVec2 size);
/// A button with a colour and its name.
bool swatchButton(int id, Colour colour, std::string_view name, bool on, float width);

/// A small square of colour, as high as a line of text.
void colourChip(Colour colour);

bool colourPicker(Colour& colour);
bool hexField(Colour& colour);
/// A swatch that opens both, under some ready colours.
bool colourButton(const char* id, Colour& colour);

/// A square button for a glyph of `icons.h`.
bool iconButton(const char* glyph, std::string_view help, bool on = false);
/// Leaves room for that many of them after the next control.
inline void leaveRoomForButtons(int count) {
  ImGui::SetNextItemWidth(-static_cast<float>(count) * (ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x));
}

/// Calls `row` for those of `count` equally high rows that are in sight.
void forEachVisibleRow(std::size_t count, const std::function<void(int)>& row);

/// Lets the user add, change and remove properties. Gives all of them, in a frame in which they have changed.
std::optional<Properties> propertiesEditor(const Properties& properties);

/// Starts a window just the size of its content, so that the map around it takes clicks.
void beginFloating(const char* id, ImVec2 corner, ImVec2 pivot);

}  // namespace hexmap
