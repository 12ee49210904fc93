// Chromium, and a plain host for it that has a site in a subfolder.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync} from 'node:fs';
import {createServer} from 'node:http';
import {createRequire} from 'node:module';
import {tmpdir} from 'node:os';
import {extname, join} from 'node:path';
import {after} from 'node:test';
import {fileURLToPath} from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const modules = join(root, 'build/npm/node_modules');
export const scratch = mkdtempSync(join(tmpdir(), 'hexmap-web-'));
const {chromium} = createRequire(`${modules}/`)('playwright-core');

const TYPES = {'.html': 'text/html', '.js': 'text/javascript', '.mjs': 'text/javascript', '.svg': 'image/svg+xml', '.wasm': 'application/wasm'};
const endings = [() => rmSync(scratch, {recursive: true})];
after(async () => {
  for (const end of endings.reverse()) await end();
});

/** Runs the desktop program, and returns what it prints. */
export const hexmap = (...words) => execFileSync(join(root, 'build/hexmap'), words, {encoding: 'utf8'});

/** Puts the examples in the scratch folder, with what they need, and returns the folder of our package. */
export function installPackage() {
  for (const example of ['node', 'three']) cpSync(join(root, 'examples', example), scratch, {recursive: true});
  const tarball = readdirSync(join(root, 'build/web')).find((name) => name.endsWith('.tgz'));
  execFileSync('npm', ['install', '--silent', '--offline', '--no-audit', '--prefix', scratch, join(root, 'build/web', tarball), join(modules, 'three')]);
  return join(scratch, 'node_modules/hexmap');
}

/** Serves the first of `folders` that has a file. `sent` lists the answers, each with its size. */
export async function serve(...folders) {
  const sent = [];
  const server = createServer((request, response) => {
    const name = decodeURIComponent(request.url.split('?')[0]).replace(/^\/some\/folder\//, '') || 'index.html';
    const file = folders.map((folder) => join(folder, name)).find(existsSync);
    const bytes = file ? readFileSync(file) : '';
    sent.push({name, bytes: bytes.length});
    response.writeHead(file ? 200 : 404, {'Content-Type': TYPES[extname(name)] ?? 'text/plain', 'Content-Length': bytes.length});
    response.end(bytes);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  endings.push(() => server.close());
  return {address: `http://localhost:${server.address().port}/some/folder/`, sent};
}

export async function launch(...flags) {
  const browser = await chromium.launch({
    executablePath: '/usr/bin/chromium',
    args: ['--headless=new', '--use-angle=swiftshader', '--enable-unsafe-swiftshader', ...flags],
  });
  endings.push(() => browser.close());
  return browser;
}

/** The limit only ends a test that has failed. */
export async function eventually(condition, what) {
  for (const end = Date.now() + 40_000; !await condition(); await new Promise((resolve) => setTimeout(resolve, 100))) {
    assert.ok(Date.now() < end, `it never came to pass: ${what ?? condition}`);
  }
}
