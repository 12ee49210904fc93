// Loads the program, and ties it to the page.
import {cover, download, uncover} from './cover.js';
import {connectFiles} from './files.js';
import createProgram from './hexmap.js';
import {connectInput} from './input.js';
import {startLoop} from './loop.js';
import {receive} from './receive.js';
import {openStorage} from './storage.js';

const canvas = document.getElementById('canvas');

/** The map that the address names, as a File. It may come only from this site. */
async function fetchMap(name) {
  const address = new URL(name, location.href);
  if (address.origin !== location.origin) throw new Error(`${name} is not on this site, so it was not opened.`);
  return new File([await download(address)], decodeURIComponent(address.pathname.split('/').pop()));
}

/** A request that the caller waits for can bring bytes only as text. */
function fetchNow({FS}, address, path) {
  try {
    const request = new XMLHttpRequest();
    request.open('GET', address, false);
    request.overrideMimeType('text/plain; charset=x-user-defined');
    request.send();
    if (request.status !== 200) return false;
    FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
    FS.writeFile(path, Uint8Array.from(request.responseText, (byte) => byte.charCodeAt(0)));
    return true;
  } catch {
    return false;
  }
}

function fillScreen(on) {
  // A refusal leaves the presentation in the window, which will do.
  (on ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.())?.catch(() => {});
}

async function start() {
  if (!document.createElement('canvas').getContext('webgl2')) {
    throw new Error('hexmap needs WebGL 2, which this browser lacks or has switched off.');
  }
  if (!window.DecompressionStream) {
    throw new Error('hexmap needs a newer browser: at least Chrome or Edge 97, Firefox 113 or Safari 16.4.');
  }
  const asked = new URLSearchParams(location.search);
  const viewer = asked.has('map') && asked.has('view');
  const packed = await download('hexmap.bin');
  const wasmBinary = await new Response(packed.stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
  const map = asked.has('map') ? await fetchMap(asked.get('map')) : null;

  const host = {wake() {}};
  const program = await createProgram({canvas, wasmBinary, host});
  const call = (name, ...values) =>
    program.ccall(name, null, values.map((value) => (typeof value === 'string' ? 'string' : 'number')), values);
  const tell = (title, text) => call('pageTell', title, text);
  const storage = viewer ? null : await openStorage(program.FS, tell);
  const files = viewer ? null : await connectFiles(program.FS, canvas, call, tell);
  const input = connectInput(canvas, document.getElementById('keys'), call, () => host.wake());
  let filling = false;
  const loop = startLoop(program, canvas, {
    afterFrame() {
      input.expectText(program._pageWantsText());
      storage?.write();
    },
    afterWork: () => storage?.write(),
    keep() {
      const unsaved = !viewer && program._pageKeep();
      storage?.write();
      return Boolean(unsaved && !storage.isUpToDate());
    },
  });
  Object.assign(host, loop.host, files, {
    copy: input.copy,
    fetchNow: (address, path) => fetchNow(program, address, path),
    fillScreen(on) {
      if (on !== filling) fillScreen((filling = on));
    },
  });

  const path = map ? (await receive(program.FS, [map]))[0] : '';
  const refusal = program.ccall('pageStart', 'string', ['boolean', 'string'], [viewer, path]);
  if (refusal) throw new Error(`hexmap could not start: ${refusal}`);
  input.listen();
  loop.run(uncover);
}

start().catch((error) => cover(error.message));
