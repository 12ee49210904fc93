#pragma once

#include <SDL.h>
#include <backends/imgui_impl_opengl3.h>
#include <backends/imgui_impl_sdl.h>
#include <imgui.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

// Dear ImGui, and all our use of it that depends on its version.

namespace hexmap {

/// The mouse and the modifier keys as of the event being handled. The back end would ask SDL for their present
/// state, which is further on whenever events queue up behind a slow frame.
struct EventState {
  ImVec2 mouse{-FLT_MAX, -FLT_MAX};
  Uint32 buttons = 0;
  Uint16 modifiers = 0;
};

inline void beginImGuiFrame(const EventState& state) {
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplSDL2_NewFrame();
  ImGuiIO& io = ImGui::GetIO();
  io.MousePos = state.mouse;
  io.MouseDown[0] = (state.buttons & SDL_BUTTON_LMASK) != 0;
  io.MouseDown[1] = (state.buttons & SDL_BUTTON_RMASK) != 0;
  io.MouseDown[2] = (state.buttons & SDL_BUTTON_MMASK) != 0;
  io.KeyShift = (state.modifiers & KMOD_SHIFT) != 0;
  io.KeyCtrl = (state.modifiers & KMOD_CTRL) != 0;
  ImGui::NewFrame();
}

/// Dialogs dim the window at once. A fade would need frames that nothing else asks for.
inline void skipDimming() { ImGui::GetCurrentContext()->DimBgRatio = 1; }

/// After the fonts of the atlas have been replaced.
inline void uploadFonts() {
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
}

inline ImTextureID textureId(unsigned name) {
  return reinterpret_cast<ImTextureID>(static_cast<std::uintptr_t>(name));  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace hexmap
