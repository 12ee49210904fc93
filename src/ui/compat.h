#pragma once

#include <cstdint>

#include <SDL.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

// This header includes Dear ImGui, and wraps every call that differs between its versions 1.86 and 1.92.

#if IMGUI_VERSION_NUM >= 19200
#include <imgui_impl_sdl2.h>
#else
#include <imgui_impl_sdl.h>
#endif

namespace hexmap {

/// The state of the mouse and the modifier keys at the time of the input event being handled. ImGui's back end would
/// ask SDL for their current state, which is wrong whenever events queue up behind a slow frame.
struct MouseAndKeyState {
  ImVec2 mouse{-FLT_MAX, -FLT_MAX};
  Uint32 buttons = 0;
  Uint16 modifiers = 0;
};

#if IMGUI_VERSION_NUM >= 19200

inline constexpr ImGuiChildFlags kBordered = ImGuiChildFlags_Borders;

inline bool isTabDown() { return ImGui::IsKeyDown(ImGuiKey_Tab); }

inline void overrideInput(const MouseAndKeyState& state) {
  ImGuiIO& io = ImGui::GetIO();
  // ImGui need not spread queued input events over several frames, because the application already lays out a frame for
  // each event.
  io.ConfigInputTrickleEventQueue = false;
  io.AddMousePosEvent(state.mouse.x, state.mouse.y);
  io.AddKeyEvent(ImGuiMod_Shift, (state.modifiers & KMOD_SHIFT) != 0);
  io.AddKeyEvent(ImGuiMod_Ctrl, (state.modifiers & KMOD_CTRL) != 0);
}

inline void setTextSize(float pixels, float pixelRatio) { ImGui::GetStyle().FontSizeBase = pixels / pixelRatio; }
inline void uploadFonts() {}

template <const char* (*kGet)(), void (*kSet)(const char*)>
void useClipboard() {
  ImGui::GetPlatformIO().Platform_GetClipboardTextFn = [](ImGuiContext*) { return kGet(); };
  ImGui::GetPlatformIO().Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) { kSet(text); };
}
inline ImTextureID textureId(unsigned name) { return name; }

#else

inline constexpr bool kBordered = true;

inline bool isTabDown() { return ImGui::IsKeyDown(ImGui::GetKeyIndex(ImGuiKey_Tab)); }

inline void overrideInput(const MouseAndKeyState& state) {
  ImGuiIO& io = ImGui::GetIO();
  io.MousePos = state.mouse;
  io.MouseDown[0] = (state.buttons & SDL_BUTTON_LMASK) != 0;
  io.MouseDown[1] = (state.buttons & SDL_BUTTON_RMASK) != 0;
  io.MouseDown[2] = (state.buttons & SDL_BUTTON_MMASK) != 0;
  io.KeyShift = (state.modifiers & KMOD_SHIFT) != 0;
  io.KeyCtrl = (state.modifiers & KMOD_CTRL) != 0;
}

inline void setTextSize(float /*pixels*/, float pixelRatio) { ImGui::GetIO().FontGlobalScale = 1 / pixelRatio; }

template <const char* (*kGet)(), void (*kSet)(const char*)>
void useClipboard() {
  ImGui::GetIO().GetClipboardTextFn = [](void*) { return kGet(); };
  ImGui::GetIO().SetClipboardTextFn = [](void*, const char* text) { kSet(text); };
}

/// Uploads the font atlas to OpenGL again, after its fonts have been replaced.
inline void uploadFonts() {
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
}

inline ImTextureID textureId(unsigned name) {
  return reinterpret_cast<ImTextureID>(static_cast<std::uintptr_t>(name));  // NOLINT(performance-no-int-to-ptr)
}

#endif

/// Gives the keyboard focus back to a text field in the next frame, with the caret where it was.
inline void resumeTyping(ImGuiID field) {
  ImGui::GetCurrentContext()->NavNextActivateId = field;
  ImGui::GetCurrentContext()->NavNextActivateFlags =
      ImGuiActivateFlags_PreferInput | ImGuiActivateFlags_TryToPreserveState;
}

/// Makes a modal dialog dim the background at once. A fade would need extra frames, and the editor draws only on
/// demand.
inline void skipDimming() { ImGui::GetCurrentContext()->DimBgRatio = 1; }

}  // namespace hexmap
