// Opening and saving. The program works on its files in memory; they come from a picker or a drop, and leave as
// downloads or, where the browser allows it, into the file that they came from.
import {openOwnFiles} from './own_files.js';
import {receive} from './receive.js';
import {endsIn, filesUnder, folderOf, nameOf, newFolder} from './tree.js';

const MAP = '.hexmap';
const THEME = '.hextheme';
/** Each export has a folder in here. It is as deep as the folders of maps, so relative paths mean the same in both. */
const EXPORTS = '/Downloads/exports';
const TYPES = {png: 'image/png', jpg: 'image/jpeg'};

/** The input must be in the document while it is open, or iOS may discard it before it answers. */
async function pickWithInput() {
  const input = Object.assign(document.createElement('input'), {type: 'file', multiple: true, hidden: true});
  document.body.append(input);
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve;
    input.click();
  });
  input.remove();
  return [...input.files];
}

export async function connectFiles(FS, canvas, call, tell) {
  const own = await openOwnFiles();
  const typeOf = (path) => TYPES[path.split('.').pop()];
  const addressOf = (path) => URL.createObjectURL(new Blob([FS.readFile(path)], {type: typeOf(path) ?? 'application/octet-stream'}));
  let writing = Promise.resolve();
  let exports = 0;

  function downloadFile(path) {
    const link = Object.assign(document.createElement('a'), {href: addressOf(path), download: nameOf(path)});
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  /** Frees the memory of exports that have been downloaded. The last picture stays, since the editor offers to open it. */
  function dropExports(latest) {
    for (const path of filesUnder(FS, EXPORTS)) {
      const stays = typeOf(latest) ? path === latest : typeOf(path) && folderOf(path) !== folderOf(latest);
      if (!stays) FS.unlink(path);
    }
  }

  async function writeInPlace(path) {
    try {
      await own.replace(path, FS.readFile(path));
    } catch (error) {
      downloadFile(path);
      tell('The map was saved as a download', `${nameOf(path)} was not replaced. ${error.message}`);
    }
  }

  async function take(files, handles, extensions) {
    const paths = await receive(FS, files, extensions);
    for (const path of paths.filter((each) => endsIn(each, MAP))) {
      await own.remember(path, handles.find((handle) => handle?.name === nameOf(path)));
    }
    return paths;
  }

  async function pickToOpen(extensions) {
    // It offers all files, so that those which a map or a model names can be picked with it.
    if (!window.showOpenFilePicker) return (await take(await pickWithInput(), [], extensions))[0];
    const handles = await window.showOpenFilePicker({multiple: true});
    return (await take(await Promise.all(handles.map((handle) => handle.getFile())), handles, extensions))[0];
  }

  async function pickToSave({extensions, exporting, name: suggested}) {
    const name = suggested.replaceAll('/', '-');
    if (exporting) {
      // An export is always a download. A picker would let it replace the map's own file, and would empty that at once.
      const folder = `${EXPORTS}/${exports += 1}`;
      FS.mkdirTree(folder);
      return `${folder}/${name}`;
    }
    if (extensions[0] === THEME) {
      alert('Your theme and its art are kept only in this browser, which may clear them. To keep a copy, export the map as "hexmap with its art".');
      return `${newFolder(FS)}/${name}`;
    }
    const handle = await window.showSaveFilePicker?.({suggestedName: name, types: [{accept: {'application/x-hexmap': [MAP]}}]});
    const chosen = (handle?.name ?? prompt('Save the map as', name))?.replaceAll('/', '-');
    if (!chosen) return '';
    const path = `${newFolder(FS)}/${chosen}${endsIn(chosen, MAP) ? '' : MAP}`;
    await own.remember(path, handle);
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
    handOver(path) {
      if (own.has(path)) writing = writing.then(() => writeInPlace(path));
      else downloadFile(path);
      if (path.startsWith(EXPORTS)) dropExports(path);
      return own.has(path);
    },
    async askForFile(question) {
      try {
        call('pageAnswer', await (question.saving ? pickToSave(question) : pickToOpen(question.extensions)) ?? '');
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
