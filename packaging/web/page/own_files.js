// The files on the user's disk that Save replaces, where the browser allows that. They are remembered across a reload.
import {openDatabase, resultOf} from './database.js';

export async function openOwnFiles() {
  const files = new Map();  // For a map's path: its file's handle, and when that file was last known to change.
  let database;
  try {
    database = await openDatabase('hexmap-handles', ['files']);
    for (const file of await resultOf(database.transaction('files').objectStore('files').getAll())) files.set(file.path, file);
  } catch {
    // The handles then last only as long as the page. After that Save is a download, and says so.
  }

  async function remember(path, handle) {
    if (handle?.kind !== 'file') return;
    files.set(path, {path, handle, changed: (await handle.getFile()).lastModified});
    try {
      await resultOf(database.transaction('files', 'readwrite').objectStore('files').put(files.get(path), path));
    } catch {
      // The same as above.
    }
  }

  /** Throws with the reason if the file was not replaced. */
  async function replace(path, bytes) {
    const {handle, changed} = files.get(path);
    if (await handle.requestPermission?.({mode: 'readwrite'}) === 'denied') throw new Error('The browser has no permission to write it.');
    if ((await handle.getFile()).lastModified !== changed) throw new Error('Another program has changed it.');
    const stream = await handle.createWritable();
    await stream.write(bytes);
    await stream.close();
    await remember(path, handle);
  }

  return {has: (path) => files.has(path), remember, replace};
}
