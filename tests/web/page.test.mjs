// The editor in Chromium, worked by real input.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {cpSync, readFileSync, writeFileSync} from 'node:fs';
import {basename, join} from 'node:path';
import {test} from 'node:test';

import {eventually, hexmap, launch, root, scratch, serve} from './browser.mjs';

const browser = await launch();
const site = await serve(join(root, 'build/web'), scratch, join(root, 'assets'));
const blank = join(scratch, 'blank.hexmap');
hexmap('new', blank, '--size', '12x10');
const SPOTS = [[700, 330], [900, 420], [780, 480]];

/** A browser that has no pickers but the plain one, and so saves as downloads. */
async function newVisitor(t, options = {}) {
  const context = await browser.newContext({viewport: {width: 1280, height: 720}, ...options});
  await context.addInitScript(() => {
    window.showOpenFilePicker = window.showSaveFilePicker = undefined;
  });
  const complaints = [];
  context.on('request', (request) => /^(blob:)?http:\/\/localhost/.test(request.url()) || complaints.push(request.url()));
  context.on('weberror', (error) => complaints.push(error.error().stack));
  context.on('console', (message) => /GL_INVALID|WebGL: INVALID/.test(message.text()) && complaints.push(message.text()));
  t.after(async () => {
    await context.close();
    if (!t.mayComplain) assert.deepEqual(complaints, []);
  });
  return context;
}

/** Lets the page draw what it has been told. */
const frames = (page, count = 3) => page.evaluate(async (left) => {
  while (left-- > 0) await new Promise(requestAnimationFrame);
}, count);
const titled = (page, name) => eventually(async () => await page.title() === `${name} - hexmap`, `the title ${name}`);

async function visit(context, query = '', title = 'Untitled') {
  const page = await context.newPage();
  page.on('dialog', (dialog) => dialog.accept(dialog.defaultValue()));
  await page.goto(site.address + query);
  await titled(page, title);
  return page;
}

async function paint(page, spot) {
  await page.keyboard.press('9');
  await page.mouse.click(...SPOTS[spot]);
  await frames(page);
}

async function command(page, name) {
  await page.keyboard.press('Control+Shift+P');
  await frames(page);
  await page.keyboard.type(`${name}\n`);
  await frames(page);
}

async function downloaded(page, keys) {
  const coming = page.waitForEvent('download', {timeout: 40_000});
  await page.keyboard.press(keys);
  const download = await coming;
  const file = join(scratch, 'downloads', download.suggestedFilename());
  await download.saveAs(file);
  return file;
}

async function pick(page, file) {
  const choosing = page.waitForEvent('filechooser');
  await frames(page);
  await page.keyboard.press('Control+o');
  await (await choosing).setFiles(file);
}

const namesInZip = (zip) => JSON.parse(execFileSync('python3',
  ['-c', 'import json, sys, zipfile; print(json.dumps(zipfile.ZipFile(sys.argv[1]).namelist()))', zip], {encoding: 'utf8'}));
const textInZip = (zip, name) => execFileSync('python3',
  ['-c', 'import sys, zipfile; sys.stdout.buffer.write(zipfile.ZipFile(sys.argv[1]).read(sys.argv[2]))', zip, name], {encoding: 'utf8'});
const saved = async (page) => JSON.parse(readFileSync(await downloaded(page, 'Control+s'), 'utf8'));
const paintedIn = (map) => map.layers.terrain.flat().filter((terrain) => terrain === 8).length;
const picture = async (page) => (await frames(page), page.screenshot({clip: {x: 340, y: 220, width: 900, height: 400}}));

/** Runs `use` on the page's storage. */
const inStorage = (page, use, argument) => page.evaluate(`new Promise((resolve) => {
  indexedDB.open('hexmap').onsuccess = (event) => {
    const transaction = event.target.result.transaction(['entries', 'bytes'], 'readwrite');
    const request = (${use})(transaction.objectStore('entries'), transaction.objectStore('bytes'), ${JSON.stringify(argument)});
    transaction.oncomplete = () => resolve(request.result);
  };
})`);
const copies = async (page) => (await inStorage(page, (entries) => entries.getAll())).filter(({path}) => path.endsWith('/journal'));

test('it downloads at most 4 MB before its first frame, and draws nothing while idle', async (t) => {
  site.sent.length = 0;
  const page = await visit(await newVisitor(t));
  assert.ok(site.sent.reduce((sum, {bytes}) => sum + bytes, 0) <= 4_000_000);
  await page.evaluate(() => {
    const {clear} = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.clear = function(bits) {
      window.drawn = performance.now();
      clear.call(this, bits);
    };
  });
  await page.mouse.move(700, 400);
  await eventually(() => page.evaluate(() => performance.now() - window.drawn > 3000));
});

test('it paints, undoes, reloads and recovers', async (t) => {
  const page = await visit(await newVisitor(t), '?map=blank.hexmap', 'blank.hexmap');
  for (const spot of [0, 1, 2]) await paint(page, spot);
  await page.keyboard.press('Control+z');
  await frames(page);
  await page.goto(site.address);
  await titled(page, 'Untitled');
  await page.keyboard.press('Enter');
  await titled(page, '*blank.hexmap');
  assert.equal(paintedIn(await saved(page)), 2);
  await eventually(async () => (await copies(page)).length === 0);
});

test('two tabs keep their own work, and that of a closed one is offered', async (t) => {
  const visitor = await newVisitor(t);
  const first = await visit(visitor, '?map=blank.hexmap', 'blank.hexmap');
  await paint(first, 0);
  await eventually(async () => (await copies(first)).length === 1);
  // An offer of the first one's copy would take these clicks.
  const second = await visit(visitor, '?map=blank.hexmap', 'blank.hexmap');
  for (const spot of [0, 1, 2]) await paint(second, spot);
  await eventually(async () => (await copies(second)).length === 2);
  assert.equal(paintedIn(await saved(second)), 3);
  await eventually(async () => (await copies(second)).length === 1);

  await first.close();
  const third = await visit(visitor);
  await third.keyboard.press('Enter');
  await titled(third, '*blank.hexmap');
  assert.equal(paintedIn(await saved(third)), 1);
});

test('it opens what is picked or dropped, and a theme in a zip outlasts a reload', async (t) => {
  const page = await visit(await newVisitor(t));
  await pick(page,join(root, 'assets/red-canyon.hexmap'));
  await titled(page, 'red-canyon.hexmap');
  assert.deepEqual(await saved(page), JSON.parse(readFileSync(join(root, 'assets/red-canyon.hexmap'), 'utf8')));

  const theme = join(scratch, 'own.hextheme');
  writeFileSync(theme, '{"format": "hextheme", "version": 1, "base": "desert", "colors": {"water": "#aa0011"}}');
  hexmap('convert', blank, join(scratch, '地図.zip'), '--theme', theme);
  const input = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await input.send('Input.dispatchDragEvent', {type, x: 700, y: 400, data: {items: [], files: [join(scratch, '地図.zip')], dragOperationsMask: 1}});
  }
  await titled(page, '*地図');
  await eventually(async () => (await copies(page)).length === 1);
  assert.ok(site.sent.some(({name}) => name === 'fonts/DroidSansFallbackFull.ttf'));

  const next = await exporter(page, 'zip');
  await next.keyboard.press('Enter');
  await titled(next, '*地図');
  assert.match(textInZip(await exported(next), 'theme/own.hextheme'), /aa0011/);
});

/** Closes `page`, and opens another in which Export starts with that format. */
async function exporter(page, format, query = '', title = 'Untitled', settings = {}) {
  await page.goto(`${site.address}LICENSE.txt`);
  await inStorage(page, (entries, bytes, chosen) => {
    const path = '/home/settings/settings.json';
    const text = new TextEncoder().encode(JSON.stringify(chosen));
    entries.put({path, time: Date.now(), size: text.length}, path);
    return bytes.put(text, path);
  }, {'export.format': format, 'export.view.width': '300', ...settings});
  const context = page.context();
  await page.close();
  return visit(context, query, title);
}

async function exported(page) {
  await page.keyboard.press('Control+e');
  await frames(page);
  return downloaded(page, 'Enter');
}

test('it downloads each kind of export, as the desktop program writes it', async (t) => {
  const small = join(scratch, 'small.hexmap');
  hexmap('convert', join(root, 'assets/high-bridge.hexmap'), small, '--region', '8,5,7,6');
  let page = await visit(await newVisitor(t));
  for (const format of ['view', 'battlemap', 'chart', 'chart-pdf', 'chart-svg', 'chart-page', 'gltf', 'obj', 'stl', 'heightmap', 'tiled', 'megamek', 'csv']) {
    page = await exporter(page, format, '?map=small.hexmap', 'small.hexmap');
    const file = await exported(page);
    const bytes = readFileSync(file);
    const name = basename(file);
    if (format === 'tiled') {
      assert.deepEqual(namesInZip(file), ['small-tiles.png', 'small.tmx']);
      hexmap('convert', small, join(scratch, 'small.tmx'), '--force');
      assert.equal(textInZip(file, 'small.tmx'), readFileSync(join(scratch, 'small.tmx'), 'utf8'));
    } else if (['megamek', 'csv'].includes(format)) {
      hexmap('convert', small, join(scratch, name), '--force');
      assert.equal(bytes.toString(), readFileSync(join(scratch, name), 'utf8'));
    } else if (name.endsWith('.zip')) {
      assert.ok(namesInZip(file).length > 1 && bytes.length > 10_000, format);
    } else {
      const start = {png: /^.PNG/, pdf: /^%PDF/, svg: /<svg/, html: /<html/, glb: /^glTF/, obj: /^# Written/, stl: /./}[name.split('.').pop()];
      assert.match(bytes.toString('latin1', 0, 200), start, format);
      // A blank picture would be smaller.
      assert.ok(bytes.length > (format === 'heightmap' ? 200 : 10_000), `${format}: ${bytes.length}`);
    }
  }
});

test('an export of more than ten files comes whole, in one archive', async (t) => {
  const board = join(scratch, 'round.hexmap');
  hexmap('new', board, '--shape', 'circle', '--size', '21x21');
  const page = await exporter(await visit(await newVisitor(t)), 'stl', '?map=round.hexmap', 'round.hexmap', {'export.stl.bed': '180x180'});
  const pieces = namesInZip(await exported(page)).filter((name) => name.endsWith('.stl'));
  assert.equal(pieces.length, 12);
});

test('the offer to open a saved picture outlasts a later export', async (t) => {
  const page = await exporter(await visit(await newVisitor(t)), 'view', '?map=blank.hexmap', 'blank.hexmap');
  await exported(page);
  await page.keyboard.press('Control+e');
  await frames(page);
  for (let step = 0; step < 4; ++step) await page.keyboard.press('ArrowDown'), await frames(page);
  assert.match(await downloaded(page, 'Enter'), /\.glb$/);
  await frames(page, 10);
  await page.keyboard.press('Escape');
  const opening = page.context().waitForEvent('page');
  await command(page, 'Open the saved picture');
  assert.match((await opening).url(), /^blob:/);
});

test('old copies of picked files are forgotten, and what was made in the browser never is', async (t) => {
  const page = await visit(await newVisitor(t));
  const paths = async (open) => (await inStorage(open, (entries) => entries.getAll())).map(({path}) => basename(path));
  await page.keyboard.press('Control+Shift+P');
  const choosing = page.waitForEvent('filechooser');
  await frames(page);
  await page.keyboard.type('Give the terrain a texture\n');
  await (await choosing).setFiles(join(root, 'tests/data/released/0.2.0/art/moss.png'));
  await eventually(async () => (await paths(page)).includes('My theme.hextheme'));
  await saved(page);
  for (let number = 0; number < 13; ++number) {
    cpSync(blank, join(scratch, `picked-${number}.hexmap`));
    await pick(page, join(scratch, `picked-${number}.hexmap`));
    await titled(page, `picked-${number}.hexmap`);
  }
  await page.reload();
  await titled(page, 'Untitled');
  await eventually(async () => !(await paths(page)).includes('picked-0.hexmap'));
  for (const name of ['My theme.hextheme', 'Untitled.hexmap', 'picked-12.hexmap']) assert.ok((await paths(page)).includes(name), name);

  // The downloaded map finds its theme again.
  await pick(page, join(scratch, 'downloads/Untitled.hexmap'));
  await titled(page, 'Untitled.hexmap');
  // A warning of a missing theme would take this key.
  assert.match((await saved(page)).theme, /My theme.hextheme$/);
});

test('a picture and a theme that are picked along with their map are found where it expects them', async (t) => {
  const released = (name) => join(root, 'tests/data/released/0.2.0', name);
  const map = join(scratch, 'traced.hexmap');
  writeFileSync(map, readFileSync(released('campaign.hexmap'), 'utf8').replace('"sketch.png"', '"scans/sketch.png"'));
  const page = await exporter(await visit(await newVisitor(t)), 'zip');
  await pick(page, [map, ...['sketch.png', 'own.hextheme', 'art/moss.png'].map(released)]);
  await titled(page, 'traced.hexmap');
  assert.deepEqual(namesInZip(await exported(page)), ['map.hexmap', 'theme/own.hextheme', 'theme/art/moss.png', 'underlay/sketch.png']);
});

test('it reads a TIFF in each codec that the desktop program reads', async (t) => {
  const page = await visit(await newVisitor(t));
  for (const codec of ['zstd', 'lerc', 'lzma', 'jpeg']) {
    const tiff = join(root, `tests/data/cases/tiff-codecs/${codec}.tif`);
    await pick(page, tiff);
    await eventually(async () => (await page.keyboard.press('Enter'), await frames(page), await page.title() === `*${codec} - hexmap`), codec);
    hexmap('convert', tiff, join(scratch, 'heights.hexmap'), '--force');
    assert.deepEqual((await saved(page)).layers.elevation, JSON.parse(readFileSync(join(scratch, 'heights.hexmap'), 'utf8')).layers.elevation);
  }
});

test('it opens archives from any system, and compressed models, as the desktop program does', async (t) => {
  const imports = join(root, 'tests/data/cases/imports');
  for (const name of ['backslashes', 'code-page', 'decomposed', 'finder']) {
    const page = await exporter(await visit(await newVisitor(t)), 'zip');
    const zip = join(imports, `zip-names/${name}.zip`);
    await pick(page, zip);
    await eventually(async () => (await page.title()).includes(name), name);
    hexmap('convert', zip, join(scratch, 'again.zip'), '--force');
    assert.deepEqual(namesInZip(await exported(page)), namesInZip(join(scratch, 'again.zip')));
    await page.close();
  }

  cpSync(join(imports, 'model-compressed'), scratch, {recursive: true});
  cpSync('/usr/share/assimp/models/glTF2/draco', scratch, {recursive: true});
  const copyAs = (name, from, to) => writeFileSync(join(scratch, `draco.${name}`), readFileSync(join(scratch, `webp.${name}`), 'utf8').replace(from, to));
  copyAs('hexmap', 'webp.hextheme', 'draco.hextheme');
  copyAs('hextheme', '"webp.glb", "scale": 1', '"2CylinderEngine.gltf"');
  const contentsOf = (glb) => {
    const bytes = readFileSync(glb);
    const {meshes, images} = JSON.parse(bytes.toString('utf8', 20, 20 + bytes.readUInt32LE(12)));
    return {meshes: meshes.map(({name, primitives}) => [name, primitives.length]), images: images?.length};
  };
  const page = await exporter(await visit(await newVisitor(t)), 'gltf');
  for (const [name, ...art] of [['webp', 'webp.glb'], ['meshopt', 'meshopt.glb'], ['draco', '2CylinderEngine.gltf', '2CylinderEngine.bin']]) {
    await pick(page, [`${name}.hexmap`, `${name}.hextheme`, ...art].map((file) => join(scratch, file)));
    await titled(page, `${name}.hexmap`);
    hexmap('convert', join(scratch, `${name}.hexmap`), join(scratch, 'desktop.glb'), '--force');
    const contents = contentsOf(await exported(page));
    assert.ok(contents.meshes.some(([mesh]) => mesh.includes('thing')), name);
    assert.deepEqual(contents, contentsOf(join(scratch, 'desktop.glb')));
  }
});

test('it asks to keep its storage, and has its file input in the document', async (t) => {
  const page = await visit(await newVisitor(t), '?map=blank.hexmap', 'blank.hexmap');
  await page.evaluate(() => {
    navigator.storage.persist = async () => (window.askedToPersist = true);
  });
  const choosing = page.waitForEvent('filechooser');
  await page.keyboard.press('Control+o');
  assert.ok(await (await choosing).element().evaluate((input) => input.isConnected));
  await (await choosing).setFiles([]);
  await eventually(async () => (await paint(page, 0), page.evaluate(() => window.askedToPersist)));
});

test('a reload during a presentation comes back in the players\' view', async (t) => {
  const page = await visit(await newVisitor(t), '?map=lantern-coast.hexmap', 'lantern-coast.hexmap');
  await page.keyboard.press('F5');
  await titled(page, 'Players\' view');
  await page.reload();
  await titled(page, 'Players\' view');
});

test('long work can be cancelled', async (t) => {
  hexmap('generate', join(scratch, 'world.hexmap'), '--size', '300x300');
  const page = await exporter(await visit(await newVisitor(t)), 'obj', '?map=world.hexmap', 'world.hexmap');
  const names = [];
  page.on('download', (download) => names.push(download.suggestedFilename()));
  for (const keys of ['Control+e', 'Enter', 'Shift', 'Escape']) {
    await page.keyboard.press(keys);
    await frames(page, 10);
  }
  await eventually(async () => (await page.keyboard.press('Control+s'), await frames(page, 30), names.length > 0));
  assert.equal(names[0], 'world.hexmap');
});

test('where the browser can, it saves in place, but not over what another program wrote', async (t) => {
  const page = await visit(await newVisitor(t));
  const inFile = (use) => page.evaluate(`(${use})(window.handle)`);
  await page.evaluate(async () => {
    window.handle = await (await navigator.storage.getDirectory()).getFileHandle('mine.hexmap', {create: true});
    window.showSaveFilePicker = async () => window.handle;
  });
  await page.keyboard.press('Control+s');
  await titled(page, 'mine.hexmap');
  await eventually(() => inFile(async (handle) => (await (await handle.getFile()).text()).includes('Highgate')));
  await inFile(async (handle) => {
    const stream = await handle.createWritable();
    await stream.write('theirs');
    await stream.close();
  });
  await paint(page, 0);
  assert.equal((await saved(page)).format, 'hexmap');
  assert.equal(await inFile(async (handle) => (await handle.getFile()).text()), 'theirs');
});

test('it still saves in place after a reload, and an export never replaces the map\'s own file', async (t) => {
  const visitor = await newVisitor(t);
  await visitor.addInitScript(() => {
    window.showSaveFilePicker = async () => (await navigator.storage.getDirectory()).getFileHandle('mine.hexmap', {create: true});
  });
  let page = await visit(visitor, '?map=lantern-coast.hexmap', 'lantern-coast.hexmap');
  const onDisk = () => page.evaluate(async () => (await (await window.showSaveFilePicker()).getFile()).text());
  await page.keyboard.press('Control+Shift+S');
  await titled(page, 'mine.hexmap');
  await eventually(async () => (await onDisk()).includes('"note"'));
  const first = await onDisk();
  await paint(page, 0);
  await eventually(async () => (await copies(page)).length === 1);
  page = await exporter(page, 'hexmap');
  await page.keyboard.press('Enter');
  await titled(page, '*mine.hexmap');
  await page.keyboard.press('Control+s');
  await eventually(async () => await onDisk() !== first);
  assert.doesNotMatch(readFileSync(await exported(page), 'utf8'), /"note"/);
  assert.match(await onDisk(), /"note"/);
});

test('text goes to and from the system\'s clipboard', async (t) => {
  const page = await visit(await newVisitor(t, {permissions: ['clipboard-read', 'clipboard-write']}), '?map=blank.hexmap', 'blank.hexmap');
  await page.evaluate(() => navigator.clipboard.writeText('Brno 100%'));
  await command(page, 'Place');
  await page.mouse.click(...SPOTS[0]);
  await frames(page);
  // All of these keys arrive behind one slow frame.
  const release = await page.evaluateHandle(() => {
    const [request, held] = [window.requestAnimationFrame, []];
    window.requestAnimationFrame = (draw) => held.push(draw);
    return () => {
      window.requestAnimationFrame = request;
      for (const draw of held) requestAnimationFrame(draw);
    };
  });
  await page.keyboard.press('Control+v');
  await page.keyboard.insertText(' č');
  await page.keyboard.press('Control+a');
  await page.keyboard.press('Control+c');
  await release.evaluate((run) => run());
  await eventually(async () => await page.evaluate(() => navigator.clipboard.readText()) === 'Brno 100% č');
  await page.keyboard.press('Enter');
  assert.equal((await saved(page)).markers[0].name, 'Brno 100% č');
});

test('one finger paints, and two move the camera and paint nothing', async (t) => {
  const page = await visit(await newVisitor(t, {hasTouch: true}), '?map=blank.hexmap', 'blank.hexmap');
  const before = await picture(page);
  const input = await page.context().newCDPSession(page);
  for (const [type, ...xs] of [['touchStart', 760], ['touchStart', 760, 840], ['touchMove', 700, 900], ['touchMove', 640, 960], ['touchEnd']]) {
    await input.send('Input.dispatchTouchEvent', {type, touchPoints: xs.map((x, id) => ({x, y: 400, id}))});
  }
  assert.notDeepEqual(await picture(page), before);
  await page.keyboard.press('9');
  await page.touchscreen.tap(...SPOTS[0]);
  await titled(page, '*blank.hexmap');
  assert.equal(paintedIn(await saved(page)), 1);
});

test('the viewer turns the map, and changes and stores nothing', async (t) => {
  const page = await visit(await newVisitor(t), '?map=lantern-coast.hexmap&view', 'lantern-coast.hexmap');
  const before = await picture(page);
  await page.mouse.move(600, 400);
  await page.mouse.down();
  await page.mouse.move(700, 400, {steps: 2});
  await page.mouse.up();
  const turned = await picture(page);
  assert.notDeepEqual(turned, before);
  for (const key of ['Escape', 'F5', 'F6', 'b', 'Control+o', 'Control+Shift+P']) await page.keyboard.press(key);
  await page.mouse.click(600, 400);
  assert.deepEqual(await picture(page), turned);
  assert.deepEqual(await page.evaluate(() => indexedDB.databases()), []);
});

test('a lost context comes back with the same picture and the same work', async (t) => {
  t.mayComplain = true;
  const page = await visit(await newVisitor(t), '?map=blank.hexmap', 'blank.hexmap');
  await paint(page, 0);
  await page.mouse.move(10, 710);
  const before = await picture(page);
  await page.evaluate(() => (window.loser = document.getElementById('canvas').getContext('webgl2').getExtension('WEBGL_lose_context')).loseContext());
  await page.getByText('stopped WebGL').waitFor();
  await page.evaluate(() => window.loser.restoreContext());
  await page.locator('#cover').waitFor({state: 'hidden'});
  assert.deepEqual(await picture(page), before);
  assert.equal(paintedIn(await saved(page)), 1);
});

test('running out of memory is told plainly, and loses nothing', async (t) => {
  const page = await visit(await newVisitor(t), '?map=blank.hexmap', 'blank.hexmap');
  await paint(page, 0);
  hexmap('new', join(scratch, 'huge.hexmap'), '--size', '4096x4096');
  await page.evaluate(() => {
    WebAssembly.Memory.prototype.grow = () => {
      window.refused = true;
      throw new RangeError();
    };
  });
  await saved(page);
  await pick(page,join(scratch, 'huge.hexmap'));
  await eventually(() => page.evaluate(() => window.refused));
  await frames(page, 10);
  await page.keyboard.press('Enter');
  assert.equal(paintedIn(await saved(page)), 1);
});

test('what cannot be is said in plain words', async (t) => {
  const visitor = await newVisitor(t);
  const page = await visitor.newPage();
  await page.goto(`${site.address}?map=//elsewhere.invalid/a.hexmap`);
  await page.getByText('is not on this site').waitFor();
  await page.goto(`${site.address}?map=missing.hexmap`);
  await page.getByText('could not be loaded (404)').waitFor();
  const aged = await visitor.newPage();
  await aged.addInitScript(() => delete window.DecompressionStream);
  await aged.goto(site.address);
  await aged.getByText('Safari 16.4').waitFor();
  const old = await (await launch('--disable-webgl2')).newPage();
  await old.goto(site.address);
  await old.getByText('needs WebGL 2').waitFor();
});
