// Keeps the program's home folder in IndexedDB, file by file, so that tabs replace only what they have changed.
import {openDatabase, resultOf} from './database.js';
import {forgetOldCopies} from './receive.js';
import {endsIn, filesUnder, folderOf, RECOVERY} from './tree.js';

const HOME = '/home';
const SETTINGS = '/home/settings/settings.json';

/**
 * A tab holds a database of its own open for as long as it lives, which keeps others from deleting that. Web Locks
 * would say the same, but only on a site with HTTPS.
 */
const whenGone = (tab) => resultOf(indexedDB.deleteDatabase(`hexmap-tab-${tab}`));

/** It stores nothing if the browser allows no storage, and `tell` then says so when there is something to lose. */
export async function openStorage(FS, tell) {
  const tab = crypto.getRandomValues(new Uint32Array(2)).join('-');
  const stamps = new Map();  // Of each file, as it is in the database.
  const gone = new Set([tab]);
  const awaited = new Map();
  let database;
  let life;
  let pending = 0;
  let failure = null;
  let told = false;
  let askedToPersist = false;

  const stampOf = (path) => `${Number(FS.stat(path).mtime)} ${FS.stat(path).size}`;
  const shelf = (name) => database.transaction(name).objectStore(name);

  /** Brings in what is new in the database, but for the recovery copies of tabs that are still open. */
  async function read() {
    for (const {path, time, size, owner} of await resultOf(shelf('entries').getAll())) {
      if (path.startsWith(RECOVERY) && !gone.has(owner)) {
        if (!awaited.has(owner)) awaited.set(owner, whenGone(owner).then(() => gone.add(owner)).then(read));
      } else if (owner !== tab && stamps.get(path) !== `${time} ${size}`) {
        const bytes = await resultOf(shelf('bytes').get(path));
        if (!bytes) continue;
        FS.mkdirTree(folderOf(path));
        FS.writeFile(path, bytes, {canOwn: true});
        FS.utime(path, time, time);
        stamps.set(path, stampOf(path));
      }
    }
  }

  function fail(error) {
    failure = error;
    if (told || filesUnder(FS, RECOVERY).length === 0) return;
    told = true;
    tell('Unsaved work is not being kept', `This browser refuses to store it, so save before you close the tab.\n\n${error}`);
  }

  /** In one transaction, so that a recovered copy and its successor are never both missing. */
  function write() {
    const paths = new Set(filesUnder(FS, HOME));
    const changed = [...paths].filter((path) => stamps.get(path) !== stampOf(path));
    const removed = [...stamps.keys()].filter((path) => !paths.has(path));
    if (changed.length + removed.length === 0) return;
    // Without this, a browser may clear the storage of a site that has not been visited for a while.
    if (!askedToPersist && changed.some((path) => path.startsWith(RECOVERY) || endsIn(path, '.hextheme'))) {
      askedToPersist = true;
      navigator.storage?.persist?.().catch(() => {});
    }
    try {
      const transaction = database.transaction(['entries', 'bytes'], 'readwrite');
      const [entries, bytes] = ['entries', 'bytes'].map((name) => transaction.objectStore(name));
      for (const path of changed) {
        entries.put({path, time: Number(FS.stat(path).mtime), size: FS.stat(path).size, owner: tab}, path);
        bytes.put(FS.readFile(path), path);
        stamps.set(path, stampOf(path));
      }
      for (const path of removed) for (const each of [entries, bytes, stamps]) each.delete(path);
      pending += 1;
      transaction.oncomplete = () => {
        pending -= 1;
        failure = null;
      };
      transaction.onabort = () => {
        pending -= 1;
        for (const path of [...changed, ...removed]) stamps.set(path, 'unknown');
        fail(transaction.error);
      };
      transaction.commit();
    } catch (error) {
      fail(database ? error : failure);
    }
  }

  try {
    life = await resultOf(indexedDB.open(`hexmap-tab-${tab}`));
    addEventListener('pagehide', (event) => event.persisted || (life.close(), whenGone(tab)));
    database = await openDatabase('hexmap', ['entries', 'bytes']);
    await read();
    // After a reload, the tab's last life may still be ending.
    await Promise.race([Promise.all(awaited.values()), new Promise((resolve) => setTimeout(resolve, 1000))]);
    // Another tab's unsaved map may need the art in any folder.
    if ([...awaited.keys()].every((owner) => gone.has(owner))) {
      forgetOldCopies(FS, FS.analyzePath(SETTINGS).exists ? FS.readFile(SETTINGS, {encoding: 'utf8'}) : '');
    }
    addEventListener('focus', read);
  } catch (error) {
    failure = error;
  }
  return {write, isUpToDate: () => pending === 0 && !failure};
}
