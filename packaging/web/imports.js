// What src/platform/web/host.h declares, for Emscripten's linker. The page gives the module its `host`.
/* global addToLibrary, Module, UTF8ToString, HEAPU8 */
addToLibrary({
  hostWake: () => Module.host.wake(),
  hostPause: 'WebAssembly.Suspending ? new WebAssembly.Suspending(() => Module.host.pause()) : () => {}',
  hostAskForFile: (saving, exporting, extensions, name) => Module.host.askForFile(
    {saving: Boolean(saving), exporting: Boolean(exporting), extensions: UTF8ToString(extensions).split(','), name: UTF8ToString(name)}),
  hostAskForFile__sig: 'viipp',
  hostHandOver: (path) => Module.host.handOver(UTF8ToString(path)),
  hostHandOver__sig: 'ip',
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
