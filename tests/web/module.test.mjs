// The npm package as its users get it, and three.js with it and with an export.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';
import {gzipSync} from 'node:zlib';

import {hexmap, installPackage, launch, root, scratch, serve} from './browser.mjs';

const installed = installPackage();
const {HexMap} = await import(join(installed, 'hexmap.js'));
const site = await serve(scratch);
const browser = await launch();

test('it is under 400 KB compressed', () => {
  const sizes = ['hexmap.js', 'core.js', 'core.wasm'].map((name) => gzipSync(readFileSync(join(installed, name)), {level: 9}).length);
  assert.ok(sizes.reduce((a, b) => a + b) < 400_000, `${sizes}`);
});

test('a seed gives the same bytes as on the desktop', () => {
  for (const options of [
    {size: '80x60', players: 4, regions: 9, sites: 12},
    {size: '400x300', continents: 3, wrap: true, players: 6, regions: 30, theme: 'winter'},
    {shape: 'hexagon', radius: 20, preset: 'skirmish', symmetry: '3-fold', players: 3},
    ...['islands', 'highlands', 'inland-sea', 'dry'].map((preset, seed) => ({size: '120x90', orientation: 'flat', preset, seed, players: 2 + seed, regions: 7, sites: 30})),
  ]) {
    const file = join(scratch, 'native.hexmap');
    hexmap('generate', file, '--force', ...Object.entries(options).map(([name, value]) => (value === true ? `--${name}` : `--${name}=${value}`)));
    assert.ok(readFileSync(file).equals(HexMap.generate(options).save()), JSON.stringify(options));
  }
});

test('every function works, and a mistake throws', () => {
  const map = HexMap.create({size: '8x6'});
  const [a, b] = [{col: 1, row: 2}, {col: 4, row: 2}];
  const before = map.copy();
  map.addField('realm', 'regions');
  map.set('realm', a, map.addRegion('realm', 'Arn', 0xaa3333));
  map.set('terrain', a, map.addTerrain('láva', 0xff0000));
  map.set('plants', b, 1);
  map.addMarker({...a, name: '地図', secret: true, properties: {gold: [3]}});
  map.raise([b], 1);
  map.addRoad(map.route(a, b).cells);
  const loaded = HexMap.load(map.save());
  assert.deepEqual(loaded.markers, [{...a, name: '地図', icon: '', note: '', secret: true, properties: {gold: [3]}}]);
  assert.equal(loaded.describe().palette[loaded.get('terrain', a)].name, 'láva');
  assert.deepEqual([loaded.findMarker(map.markerUid(0)), loaded.findMarker('no such uid')], [0, null]);
  assert.deepEqual([loaded.forPlayers().markers, loaded.route(a, b).cost, before.route(a, b).cost, map.distance(a, b)], [[], 1.5, 3, 3]);

  const top = map.position(b);
  assert.deepEqual([map.cellAt(top.x, top.z), map.pick({...top, y: 9}, {x: 0, y: -1, z: 0}).cell, map.cellAt(-9, 0)], [b, b, null]);
  assert.ok(Math.abs(map.heightAt(top.x, top.z) - 0.5) < 1e-6);
  assert.deepEqual([map.neighbors(a)[1], before.range(a, 1).length, before.sight(a, 1).length, before.sees(a, b)], [{col: 2, row: 2}, 7, 7, true]);
  const {terrain, props} = map.build(map.takeChanges()[0]);
  assert.equal(terrain.colors.length / 4, terrain.positions.length / 3);
  assert.deepEqual(props[0].cell, b);
  assert.ok(Math.abs(props[0].matrix[12] - top.x) < 1 && map.model(props[0].model).indices.length > 0);
  map.resize({col: -2, row: 0, width: 12, height: 6});
  assert.equal(map.markers[0].col, 3);
  map.removeMarker(0);

  for (const mistake of [() => map.get('gold', a), () => map.set('plants', a, 4), () => map.raise([{col: 1.5, row: 0}]), () => map.addField(undefined), () => map.write('water', [1])]) {
    assert.throws(mistake, {code: 'bad-argument'});
  }
  assert.throws(() => HexMap.load('{"format": 3}'), {code: 'bad-file'});
  map.free();
  assert.throws(() => map.info, /freed/);
});

test('the Node.js example smooths and floods a folder', () => {
  const out = join(scratch, 'flooded');
  execFileSync('node', [join(scratch, 'flood.mjs'), join(root, 'assets'), '6', out]);
  assert.deepEqual(readdirSync(out), readdirSync(join(root, 'assets')).filter((name) => name.endsWith('.hexmap')));
  const wet = (folder) => JSON.parse(hexmap('info', join(folder, 'island-kingdom.hexmap'), '--json')).nonZeroCells.water;
  assert.ok(wet(out) > wet(join(root, 'assets')));
});

test('in the three.js example a click raises the ground, and a unit walks', async () => {
  const page = await browser.newPage({viewport: {width: 800, height: 500}});
  await page.goto(site.address);
  await page.locator('canvas').click({position: {x: 300, y: 250}});
  await page.getByText(/Raised \d+,\d+ to/).waitFor();
  await page.locator('canvas').click({position: {x: 470, y: 250}, button: 'right'});
  await page.getByText(/Arriving at/).waitFor();
  await page.screenshot({path: join(root, 'build/three-example.png')});
  await page.close();
});

test('a world for three.js is at most 4 MB and 120 draw calls', async (t) => {
  writeFileSync(join(scratch, 'look.html'), `<script type="importmap">{"imports": {"three": "./node_modules/three/build/three.module.js"}}</script>`);
  const page = await browser.newPage({viewport: {width: 1280, height: 720}});
  await page.goto(`${site.address}look.html`);
  for (const seed of ['3', '2', '1']) {
    hexmap('generate', join(scratch, 'world.hexmap'), '--size', '80x60', '--seed', seed, '--force');
    hexmap('convert', join(scratch, 'world.hexmap'), join(scratch, 'world.glb'), '--engine', 'threejs', '--force');
    const calls = await page.evaluate(async () => {
      const THREE = await import('three');
      const {GLTFLoader} = await import('./node_modules/three/examples/jsm/loaders/GLTFLoader.js');
      const {scene} = await new GLTFLoader().loadAsync('world.glb');
      const renderer = new THREE.WebGLRenderer({antialias: true, preserveDrawingBuffer: true});
      renderer.setSize(1280, 720);
      document.body.style.margin = 0;
      document.body.replaceChildren(renderer.domElement);
      const camera = new THREE.PerspectiveCamera(39.6, 1280 / 720, 1, 1000);
      const lookFrom = (distance) => {
        camera.position.set(69.3, distance * 0.72, 45 + distance * 0.695);
        camera.lookAt(69.3, 0, 45);
        renderer.render(scene, camera);
        return renderer.info.render.calls;
      };
      return Math.max(lookFrom(300), lookFrom(52));
    });
    const bytes = readFileSync(join(scratch, 'world.glb')).length;
    t.diagnostic(`seed ${seed}: ${bytes} bytes, ${calls} draw calls`);
    assert.ok(calls > 0 && calls <= 120 && bytes <= 4_000_000, `${bytes} bytes, ${calls} calls`);
  }
  await page.screenshot({path: join(root, 'build/three-world.png')});
});
