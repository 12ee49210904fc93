// What src/platform/web/host.h declares, for Emscripten's linker. The page gives the module its `host`.
/* global addToLibrary, Module, UTF8ToString, HEAPU8 */
addToLibrary({
  hostWake: () => Module.host.wake(),
  hostPause: 'WebAssembly.Suspending ? new WebAssembly.Suspending(() => Module.host.pause()) : () => {}',
  hostAskForFile: (saving, extensions, name) =>
    Module.host.askForFile(Boolean(saving), UTF8ToString(extensions).split(','), UTF8ToString(name)),
  hostAskForFile__sig: 'vipp',
  hostWrote: (path) => Module.host.wrote(UTF8ToString(path)),
  hostWrote__sig: 'vp',
  hostShow: (path) => Module.host.show(UTF8ToString(path)),
  hostShow__sig: 'vp',
  hostFetch: (address, path) => Module.host.fetchNow(UTF8ToString(address), UTF8ToString(path)),
  hostFetch__sig: 'ipp',
  hostCopy: (text) => Module.host.copy(UTF8ToString(text)),
  hostCopy__sig: 'vp',
  hostFillScreen: (on) => Module.host.fillScreen(Boolean(on)),
  hostContextChanges: () => Module.host.contextChanges(),
  hostUnmaskRenderer: () => Boolean(Module.canvas.getContext('webgl2').getExtension('WEBGL_debug_renderer_info')),
  hostMemoryBytes: () => HEAPU8.length,
});
