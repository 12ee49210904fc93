// The program's files, which are in memory.

/** Each file that was opened or saved has a folder in here, with those that came along with it. */
export const FILES = '/home/files';
export const RECOVERY = '/home/recovery/';

export const endsIn = (name, extension) => name.toLowerCase().endsWith(extension);
export const folderOf = (path) => path.slice(0, path.lastIndexOf('/'));
export const nameOf = (path) => path.slice(path.lastIndexOf('/') + 1);

/** At any depth, but for those that are still being written. */
export function filesUnder(FS, folder) {
  if (!FS.analyzePath(folder).exists) return [];
  return FS.readdir(folder).filter((name) => !/^(\.\.?|\.hexmap-.*\.tmp)$/.test(name)).flatMap((name) => {
    const path = `${folder.replace(/\/$/, '')}/${name}`;
    return FS.isDir(FS.stat(path).mode) ? filesUnder(FS, path) : [path];
  });
}

/** It is named after the time, which the menu of recent files shows. */
export function newFolder(FS) {
  const now = new Date();
  const local = new Date(now - now.getTimezoneOffset() * 60_000).toISOString();
  const folder = `${FILES}/${local.slice(0, 10)} ${local.slice(11, 23)}`;
  FS.mkdirTree(folder);
  return folder;
}
