// Brings the user's files into the program's folders, and forgets old ones of which the user has the originals.
import {endsIn, FILES, filesUnder, folderOf, nameOf, newFolder, RECOVERY} from './tree.js';

/** Of files that come together, the first of these kinds is opened. The others are what it names. */
const LEADING = ['.hexmap', '.zip', '.tmx', '.tmj', '.hextheme', '.gltf', '.glb'];
/** The kinds of file that are text, and name other files by relative paths. */
const NAMING = ['.hexmap', '.tmx', '.tsx', '.tx', '.tmj', '.tsj', '.tj', '.json', '.hextheme', '.gltf'];
/** An empty file that is written last into a folder of received files. Anything newer in there was made in hexmap. */
const RECEIVED = '.received';
/** How many folders of received files are kept. The menu of recent files has as many entries. */
const MOST_KEPT = 10;
/** A map names its theme and its traced picture within this many bytes of its start, unless it has very many views. */
const HEAD_BYTES = 1 << 20;
const MOST_NESTING = 8;

const sameBytes = (a, b) => a.length === b.length && a.every((byte, index) => byte === b[index]);
const holds = (FS, path, bytes) => FS.isFile(FS.stat(path).mode) && FS.stat(path).size === bytes.length && sameBytes(FS.readFile(path), bytes);
const topFolderOf = (path) => path.split('/').slice(0, FILES.split('/').length + 1).join('/');
const resolved = (folder, relative) => relative.split('/').reduce((path, part) => {
  if (part === '..') return folderOf(path);
  return part === '' || part === '.' ? path : `${path}/${part}`;
}, folder);

/** The relative paths in a text file that end in the name of one of `files`, each with that file. */
function namedIn(file, files) {
  if (files.length < 2 || !NAMING.some((kind) => endsIn(file.name, kind))) return [];
  const quoted = new TextDecoder().decode(file.bytes).match(/"[^"\n]{1,1000}\.\w{2,8}"/g) ?? [];
  return [...new Set(quoted)].flatMap((text) => {
    const path = text.slice(1, -1).replaceAll(/\\+\/?/g, '/').replaceAll('%20', ' ');
    const other = files.find(({name}) => name === nameOf(path));
    return other && other !== file && !/^(\/|\w+:)/.test(path) ? [[path, other]] : [];
  });
}

/**
 * A picker gives files without their folders. This returns a path for each of `files` in `folder`, and one more wherever
 * another of them expects it.
 */
function layOut(files, folder) {
  const places = new Map(files.map((file) => [`${folder}/${file.name}`, file]));
  const names = new Map(files.map((file) => [file, namedIn(file, files)]));
  // The loop also visits the entries that it adds. The limit ends it for files that name each other.
  for (const [path, file] of places) {
    if (places.size > 10 * files.length) break;
    for (const [relative, other] of names.get(file)) places.set(resolved(folderOf(path), relative), other);
  }
  return places;
}

/** Writes `files` into a new folder, and returns the folder that they are in. */
function store(FS, files) {
  const top = newFolder(FS);
  const isFree = ([path, file]) => path.startsWith(`${FILES}/`) && (!FS.analyzePath(path).exists || holds(FS, path, file.bytes));
  // A path that leads upward needs room above, if it would otherwise leave our folders or meet another file.
  let folder = top;
  for (let depth = 0; depth < MOST_NESTING && ![...layOut(files, folder)].every(isFree); ++depth) folder += `/${nameOf(top)}`;
  for (const [path, file] of [...layOut(files, folder)].filter(isFree)) {
    FS.mkdirTree(folderOf(path));
    FS.writeFile(path, file.bytes);
  }
  FS.writeFile(`${top}/${RECEIVED}`, '');
  return folder;
}

/** Copies a kept file into a new folder with all that is kept around it, and returns the folder that the copy is in. */
function storeLike(FS, kept) {
  const [from, top] = [topFolderOf(kept), newFolder(FS)];
  for (const path of filesUnder(FS, from)) {
    FS.mkdirTree(folderOf(top + path.slice(from.length)));
    FS.writeFile(top + path.slice(from.length), FS.readFile(path));
  }
  FS.writeFile(`${top}/${RECEIVED}`, '');
  return folderOf(top + kept.slice(from.length));
}

/** Copies Files into the program's folders, and returns the paths of those to open. */
export async function receive(FS, picked, extensions = []) {
  const files = [];
  for (const file of picked) files.push({name: file.name.replaceAll('/', '-'), bytes: new Uint8Array(await file.arrayBuffer())});
  if (files.length === 0) return [];
  // A map that was saved here gets the art that lies beside it in the browser's storage.
  const [first] = files;
  const kept = files.length === 1 && endsIn(first.name, '.hexmap') &&
    filesUnder(FS, FILES).findLast((path) => nameOf(path) === first.name && holds(FS, path, first.bytes));
  const folder = kept ? storeLike(FS, kept) : store(FS, files);
  const paths = files.map(({name}) => `${folder}/${name}`);
  const wanted = [...LEADING.filter((kind) => extensions.length === 0 || extensions.includes(kind)), ...extensions];
  const leading = wanted.find((kind) => paths.some((path) => endsIn(path, kind))) ?? '';
  return paths.filter((path) => endsIn(path, leading));
}

/**
 * Deletes old folders that hold nothing but untouched copies of files that the user picked. A folder stays if anything in
 * it was made or changed here, if a kept map names it, or while any unsaved map might. `recent` is the text of the settings,
 * which name the recent files.
 */
export function forgetOldCopies(FS, recent) {
  if (filesUnder(FS, RECOVERY).length > 0) return;
  const timeOf = (path) => Number(FS.stat(path).mtime);
  const all = filesUnder(FS, FILES);
  const heads = all.filter((path) => endsIn(path, '.hexmap')).map((path) => {
    const [stream, head] = [FS.open(path, 'r'), new Uint8Array(Math.min(HEAD_BYTES, FS.stat(path).size))];
    FS.read(stream, head, 0, head.length, 0);
    FS.close(stream);
    return new TextDecoder().decode(head);
  });
  const marks = all.filter((path) => nameOf(path) === RECEIVED).sort((a, b) => timeOf(b) - timeOf(a));
  for (const mark of marks.slice(MOST_KEPT)) {
    const inside = all.filter((path) => topFolderOf(path) === folderOf(mark));
    const named = [recent, ...heads].some((text) => text.includes(nameOf(folderOf(mark))));
    if (!named && inside.every((path) => timeOf(path) <= timeOf(mark))) inside.forEach((path) => FS.unlink(path));
  }
}
