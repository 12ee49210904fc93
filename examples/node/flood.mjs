// usage: node flood.mjs FOLDER LEVEL OUT
// Smooths each map in FOLDER, floods it to LEVEL, and writes it into the folder OUT, replacing nothing.
import {mkdirSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';

import {HexMap} from 'hexmap';

const [folder, level, out] = process.argv.slice(2);
mkdirSync(out, {recursive: true});
for (const name of readdirSync(folder).filter((each) => /\.hexmap$/i.test(each))) {
  try {
    const map = HexMap.load(readFileSync(join(folder, name)));
    map.smooth();
    map.setSeaLevel(Number(level));
    writeFileSync(join(out, name), map.save(), {flag: 'wx'});
    console.log(`${name}: ${map.read('water').filter((depth) => depth > 0).length} cells are under water`);
    map.free();
  } catch (error) {
    console.error(`${name}: ${error.message}`);
    process.exitCode = 1;
  }
}
