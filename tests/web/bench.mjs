// Times the module in Chromium and the native library in turn, on what tests/bench/mesh_bench.cpp does.
import {execFileSync} from 'node:child_process';
import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';

import {installPackage, launch, root, scratch, serve} from './browser.mjs';

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1].toFixed(2);

test('times', async () => {
  installPackage();
  writeFileSync(join(scratch, 'empty.html'), '');
  const page = await (await launch()).newPage();
  await page.goto(`${(await serve(scratch)).address}empty.html`);
  const rounds = [];
  for (let round = 0; round < 7; ++round) {
    const native = JSON.parse(execFileSync(join(root, 'build/hexmap_bench'), ['--benchmark_filter=library_mesh', '--benchmark_format=json'])).benchmarks[0].real_time;
    const browser = await page.evaluate(async () => {
      const {HexMap} = await import('./node_modules/hexmap/hexmap.js');
      const map = HexMap.generate({size: '256x256'});
      const rects = map.takeChanges(16);
      const start = performance.now();
      for (let repeat = 0; repeat < 5; ++repeat) rects.forEach((rect) => map.build(rect));
      return (performance.now() - start) / 5;
    });
    rounds.push({native, browser, ratio: browser / native});
  }
  console.log('mesh_256:', ['native', 'browser', 'ratio'].map((key) => `${key} ${median(rounds.map((round) => round[key]))}`).join(', '));

  for (const side of [8, 16]) {
    console.log(`raise/${side}:`, await page.evaluate(async (chunk) => {
      const {HexMap} = await import('./node_modules/hexmap/hexmap.js');
      const map = HexMap.generate({size: '80x60'});
      map.takeChanges(chunk);
      const move = (cell, levels) => {
        const start = performance.now();
        map.raise([cell], levels);
        map.takeChanges(chunk).forEach((rect) => map.build(rect));
        return performance.now() - start;
      };
      const cells = Array.from({length: 4800}, (_, i) => ({col: i % 80, row: Math.floor(i / 80)}));
      const times = cells.map((cell) => Math.min(move(cell, 1), move(cell, -1))).sort((a, b) => a - b);
      return `mean ${(times.reduce((a, b) => a + b) / 4800).toFixed(2)} ms, slowest hundredth ${times[4752].toFixed(2)} ms`;
    }, side));
  }
});
