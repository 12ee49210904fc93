#include "app/panel_host.h"

#include "base/text.h"
#include "editor/storage/settings.h"
#include "render/gl_dialect.h"
#include "ui/theme.h"

namespace hexmap {

namespace {

const char* getClipboard() {
  const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
  textState().clipboard = textState().substitutes.hide(asUtf8(text.get())).value_or("");
  return textState().clipboard.c_str();
}

void setClipboard(const char* copied) {
  std::string_view text = copied;
  // Text that is copied from a multi-line field loses the line breaks that word wrapping added.
  const auto& [shown, real] = textState().note;
  if (const std::size_t at = shown.find(text); at != std::string::npos && text.contains('\n'))
    text = std::string_view(real).substr(at, text.size());
  copyText(asUtf8(textState().substitutes.restore(text)));
}

/// SDL calls this as each event arrives. It turns on SDL's text input at once for any event that may focus a text
/// field, since letters typed during a slow frame would otherwise be lost.
int expectText(void* /*unused*/, SDL_Event* event) {
  const bool mayOpenField = event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP ||
                            (event->type == SDL_KEYDOWN && (event->key.keysym.mod & KMOD_CTRL) != 0);
  if (mayOpenField && SDL_IsTextInputActive() == SDL_FALSE) SDL_StartTextInput();
  return 0;
}

}  // namespace

ImGuiHost::ImGuiHost(const Window& window) : window_(window) {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.UserData = &text_;
  // The text caret does not blink, because blinking would make an idle editor keep redrawing.
  io.ConfigInputTextCursorBlink = false;
  ImGui_ImplSDL2_InitForOpenGL(window.window(), window.context());
  ImGui_ImplOpenGL3_Init(versionLineOf(glslDialect()));
  useClipboard<getClipboard, setClipboard>();
  text_.textureOf = [this](const Caption& caption) {
    return textureId(textures_.textureOf(caption, text_.typesetter));
  };
  text_.textureOfPicture = [this](const std::shared_ptr<const RgbaImage>& picture) {
    return textureId(textures_.textureOf(picture));
  };
  SDL_StopTextInput();
  SDL_AddEventWatch(expectText, nullptr);
}

ImGuiHost::~ImGuiHost() {
  SDL_DelEventWatch(expectText, nullptr);
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
}

void ImGuiHost::feed(const SDL_Event& event) {
  if (event.type == SDL_TEXTINPUT) {
    ImGui::GetIO().AddInputCharactersUTF8(text_.substitutes.hide(asUtf8(event.text.text)).value_or("").c_str());
    return;
  }
  ImGui_ImplSDL2_ProcessEvent(&event);
  switch (event.type) {
    case SDL_MOUSEMOTION:
      events_.mouse = {static_cast<float>(event.motion.x), static_cast<float>(event.motion.y)};
      break;
    case SDL_MOUSEBUTTONDOWN: events_.buttons |= SDL_BUTTON(event.button.button); break;
    case SDL_MOUSEBUTTONUP: events_.buttons &= ~SDL_BUTTON(event.button.button); break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: events_.modifiers = event.key.keysym.mod; break;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_LEAVE && events_.buttons == 0) events_.mouse = MouseAndKeyState().mouse;
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) events_ = {events_.mouse};
      break;
    default: break;
  }
}

void ImGuiHost::layOut(Tab& tab) {
  const int percent = tab.editor.settings.view[kViewScaleOption];
  const float scale = percent > 0 ? static_cast<float>(percent) / 100 : window_.displayScale();
  if (std::exchange(scale_, scale) != scale) applyTheme(scale);
  text_.fonts.update(scale, window_.pixelRatio(), text_.typesetter);
  ui.map.screen.pixelRatio = window_.pixelRatio();
  ImGui_ImplOpenGL3_NewFrame();
  // The interface scale is reset if the font atlas exceeds the GPU's maximum texture size, since the window would show
  // no text and the user could not change the scale back.
  if (const ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
      percent > 100 && std::max(atlas.TexWidth, atlas.TexHeight) > largestTextureSide_) {
    tab.editor.settings.view.set(kViewScaleOption, 100);
    notifyAnyone(tab, "The graphics driver cannot hold letters of that size, so the interface scale is now 100%");
    layOut(tab);
    return;
  }
  ImGui_ImplSDL2_NewFrame();
  // ImGui requires time to pass between two frames, but a browser's clock can be too coarse to show that.
  ImGui::GetIO().DeltaTime = std::max(ImGui::GetIO().DeltaTime, 1e-5F);
  overrideInput(events_);
  ImGui::NewFrame();
  drawInterface(tab, ui);
  ImGui::Render();
  ui.key.clear();
  if (!ImGui::IsAnyItemActive() && ui.interruptedField == 0) text_.substitutes.tidy();
}

void ImGuiHost::settle(Tab& tab) {
  // A new ImGui window needs three frames: one to measure it, one to wrap its text at that width, and one to position
  // it.
  constexpr int kFrames = 3;
  for (int frame = 0; frame < kFrames || text_.fonts.incomplete(); ++frame) layOut(tab);
}

void ImGuiHost::draw() {
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  textures_.trim();
}

void ImGuiHost::restTextInput(const Tab& tab) {
  const bool wanted = wantKeyboard() || !interactive(tab);
  if (wanted == (SDL_IsTextInputActive() == SDL_TRUE)) return;
  if (wanted) {
    SDL_StartTextInput();
  } else if (SDL_HasEvents(SDL_KEYDOWN, SDL_MOUSEBUTTONUP) == SDL_FALSE) {
    SDL_StopTextInput();
  }
}

bool ImGuiHost::wantKeyboard() {
  return ImGui::IsAnyItemActive() || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId | ImGuiPopupFlags_AnyPopupLevel);
}

}  // namespace hexmap
