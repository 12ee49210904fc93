// Opening and saving. The program works on its files in memory; they come from a picker or a drop, and leave as
// downloads or, where the browser allows it, into the file that they came from.
import {filesUnder, nameOf, newFolder} from './tree.js';

const MAP = '.hexmap';
const THEME = '.hextheme';
const EXPORTS = '/Downloads';
/** Of files that come together, the first of these kinds is opened. The others are what it names. */
const LEADING = [MAP, '.zip', '.tmx', THEME, '.gltf', '.glb'];
const TYPES = {png: 'image/png', jpg: 'image/jpeg'};

const endsIn = (name, extension) => name.toLowerCase().endsWith(extension);

/** Copies Files into a new folder, and returns the paths of those to open. */
export async function receive(FS, files, extensions = []) {
  const folder = newFolder(FS);
  const paths = files.map((file) => `${folder}/${file.name.replaceAll('/', '-')}`);
  for (const [index, file] of files.entries()) {
    FS.writeFile(paths[index], new Uint8Array(await file.arrayBuffer()), {canOwn: true});
  }
  const wanted = [...LEADING.filter((kind) => extensions.length === 0 || extensions.includes(kind)), ...extensions];
  const leading = wanted.find((kind) => paths.some((path) => endsIn(path, kind))) ?? '';
  return paths.filter((path) => endsIn(path, leading));
}

export function connectFiles(FS, canvas, call, tell) {
  const places = new Map();  // For a map's path: its file's handle, and when that file was last known to change.
  const addressOf = (path) =>
    URL.createObjectURL(new Blob([FS.readFile(path)], {type: TYPES[path.split('.').pop()] ?? 'application/octet-stream'}));
  let writing = Promise.resolve();

  function downloadFile(path) {
    const link = Object.assign(document.createElement('a'), {href: addressOf(path), download: nameOf(path)});
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  async function writeInPlace(path) {
    const place = places.get(path);
    try {
      if ((await place.handle.getFile()).lastModified !== place.changed) throw new Error('Another program has changed it.');
      const stream = await place.handle.createWritable();
      await stream.write(FS.readFile(path));
      await stream.close();
      place.changed = (await place.handle.getFile()).lastModified;
    } catch (error) {
      downloadFile(path);
      tell('The map was saved as a download', `${nameOf(path)} was not replaced. ${error.message}`);
    }
  }

  async function keepPlace(path, handle) {
    if (handle?.kind === 'file') places.set(path, {handle, changed: (await handle.getFile()).lastModified});
  }

  async function take(files, handles, extensions) {
    const paths = await receive(FS, files, extensions);
    for (const path of paths) await keepPlace(path, handles.find((handle) => handle?.name === nameOf(path)));
    return paths;
  }

  async function pickToOpen(extensions) {
    // It offers all files, so that those which a map or a model names can be picked with it.
    if (window.showOpenFilePicker) {
      const handles = await window.showOpenFilePicker({multiple: true});
      return (await take(await Promise.all(handles.map((handle) => handle.getFile())), handles, extensions))[0];
    }
    const input = Object.assign(document.createElement('input'), {type: 'file', multiple: true});
    await new Promise((resolve) => {
      input.onchange = input.oncancel = resolve;
      input.click();
    });
    return (await take([...input.files], [], extensions))[0];
  }

  async function pickToSave(extension, suggested) {
    const name = suggested.replaceAll('/', '-');
    if (extension === THEME) {
      alert('Your theme and its art stay in this browser. To take them along, export the map as "hexmap with its art".');
      return `${newFolder(FS)}/${name}`;
    }
    if (extension !== MAP) {
      // An export may be several files, which belong in one folder.
      FS.mkdirTree(EXPORTS);
      for (const path of filesUnder(FS, EXPORTS)) FS.unlink(path);
      return `${EXPORTS}/${name}`;
    }
    const handle = await window.showSaveFilePicker?.({suggestedName: name, types: [{accept: {'application/x-hexmap': [MAP]}}]});
    const chosen = (handle?.name ?? prompt('Save the map as', name))?.replaceAll('/', '-');
    if (!chosen) return '';
    const path = `${newFolder(FS)}/${chosen}${endsIn(chosen, MAP) ? '' : MAP}`;
    await keepPlace(path, handle);
    return path;
  }

  canvas.addEventListener('dragover', (event) => event.preventDefault());
  canvas.addEventListener('drop', async (event) => {
    event.preventDefault();
    const handles = [...event.dataTransfer.items].map((item) => item.getAsFileSystemHandle?.());
    const {offsetX, offsetY} = event;
    try {
      for (const path of await take([...event.dataTransfer.files], await Promise.all(handles))) call('pageDrop', path, offsetX, offsetY);
    } catch (error) {
      tell('The file was not opened', `${error.message} A folder can be dropped as a .zip.`);
    }
  });

  return {
    wrote(path) {
      if (places.has(path)) writing = writing.then(() => writeInPlace(path));
      else if (path.startsWith(EXPORTS) || endsIn(path, MAP)) downloadFile(path);
    },
    async askForFile(saving, extensions, name) {
      try {
        call('pageAnswer', await (saving ? pickToSave(extensions[0], name) : pickToOpen(extensions)) ?? '');
      } catch (error) {
        call('pageAnswer', '');
        if (error.name !== 'AbortError') tell('The browser gave no file', error.message);
      }
    },
    show(path) {
      window.open(path.startsWith('/') ? addressOf(path) : path);
    },
  };
}
