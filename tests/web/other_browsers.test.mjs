// The editor in Firefox and in WebKit. Each runs in a real window on a virtual display, and gets real input.
import assert from 'node:assert/strict';
import {execFileSync, spawn} from 'node:child_process';
import {once} from 'node:events';
import {existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';

import {eventually, hexmap, root, scratch, serve} from './browser.mjs';

// The page as it is built, with one more script that reports its state to the test through the address of a request.
const probed = join(scratch, 'probed');
mkdirSync(probed);
writeFileSync(join(probed, 'index.html'),
  readFileSync(join(root, 'build/web/index.html'), 'utf8').replace('</html>', '<script type="module" src="probe.js"></script></html>'));
writeFileSync(join(probed, 'probe.js'), `
  const state = {life: Math.random(), errors: [], inputs: 0, handled: 0};
  addEventListener('error', (event) => state.errors.push(event.message));
  addEventListener('unhandledrejection', (event) => state.errors.push(String(event.reason)));
  for (const type of ['keyup', 'pointerup']) {
    addEventListener(type, async () => {
      const count = ++state.inputs;
      for (let frame = 0; frame < 4; ++frame) await new Promise(requestAnimationFrame);
      state.handled = count;
    });
  }
  const stored = () => new Promise((resolve) => {
    indexedDB.open('hexmap').onsuccess = ({target: {result: database}}) => {
      database.transaction('entries').objectStore('entries').getAll().onsuccess = ({target}) => resolve(target.result);
      database.close();
    };
  });
  for (;;) {
    const started = document.title.endsWith(' - hexmap');
    const journal = started && (await stored()).find(({path}) => path.endsWith('/journal'));
    await fetch('state/' + encodeURIComponent(JSON.stringify({...state, title: document.title, journal: journal?.size ?? 0})));
    await new Promise((resolve) => setTimeout(resolve, 100));
  }`);
const site = await serve(probed, join(root, 'build/web'), scratch);
hexmap('new', join(scratch, 'blank.hexmap'), '--size', '12x10');

const stateOfPage = () => JSON.parse(site.sent.findLast(({name}) => name.startsWith('state/'))?.name.slice('state/'.length) ?? '{}');

function firefoxCommand(home) {
  const preferences = {
    'browser.download.folderList': 2, 'browser.download.dir': home, 'browser.download.alwaysOpenPanel': false,
    'browser.download.always_ask_before_handling_new_types': false, 'browser.aboutwelcome.enabled': false,
    'browser.shell.checkDefaultBrowser': false, 'browser.preonboarding.enabled': false, 'termsofuse.bypassNotification': true,
    'datareporting.policy.dataSubmissionEnabled': false, 'browser.startup.homepage_override.mstone': 'ignore',
    'dom.storageManager.prompt.testing': true, 'dom.storageManager.prompt.testing.allow': true, 'webgl.force-enabled': true,
    'security.dialog_enable_delay': 0, 'browser.download.panel.shown': true,
    // It then reaches no host but the test's own.
    'network.dns.disabled': true,
  };
  mkdirSync(join(home, 'profile'));
  writeFileSync(join(home, 'profile/user.js'),
    Object.entries(preferences).map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`).join(''));
  return ['firefox-esr', '--no-remote', '--profile', join(home, 'profile'), '--width', '1280', '--height', '800'];
}

function webKitCommand() {
  const files = execFileSync('dpkg-query', ['--search', '*/MiniBrowser'], {encoding: 'utf8'});
  return [files.match(/\/\S+/)[0]];
}

const BROWSERS = {Firefox: firefoxCommand, WebKit: webKitCommand};

/** Starts a program in a process group of its own, which ends with the test. */
function start(t, [program, ...words], options) {
  const child = spawn(program, words, {detached: true, stdio: 'ignore', ...options});
  t.after(() => process.kill(-child.pid, 'SIGKILL'));
  return child;
}

async function openIn(t, commandFor, home) {
  const display = start(t, ['Xvfb', '-displayfd', '1', '-screen', '0', '1280x800x24'], {stdio: ['ignore', 'pipe', 'ignore']});
  const env = {PATH: process.env.PATH, HOME: home, DISPLAY: `:${String(await once(display.stdout, 'data')).trim()}`, NO_AT_BRIDGE: '1'};
  start(t, ['openbox'], {env});
  start(t, [...commandFor(home), `${site.address.replace('localhost', '127.0.0.1')}?map=blank.hexmap`], {env, cwd: home});
  return (...words) => execFileSync('xdotool', words.map(String), {env, encoding: 'utf8'});
}

for (const [name, commandFor] of Object.entries(BROWSERS)) {
  test(`in ${name} it paints, reloads, recovers, saves and exports`, async (t) => {
    const home = join(scratch, name);
    mkdirSync(home);
    site.sent.length = 0;
    const xdotool = await openIn(t, commandFor, home);
    const titled = (title) => eventually(() => stateOfPage().title === `${title} - hexmap`, `the title ${title}`);
    const send = async (...words) => {
      const before = stateOfPage().inputs;
      xdotool(...words);
      await eventually(() => stateOfPage().inputs > before && stateOfPage().handled === stateOfPage().inputs, words.join(' '));
    };
    const downloaded = async (file) => {
      const isWhole = () => existsSync(join(home, file)) && readFileSync(join(home, file)).length > 0 &&
        !readdirSync(home).some((each) => /\.(part|wkdownload)$/.test(each));
      await eventually(isWhole, `the download of ${file}`);
      return join(home, file);
    };

    await titled('blank.hexmap');
    xdotool('getactivewindow', 'windowmove', 0, 0, 'windowsize', 1280, 780);
    await send('mousemove', 640, 300, 'click', 3);
    await send('key', '9');
    await send('mousemove', 740, 400, 'click', 1);
    await send('mousemove', 900, 500, 'click', 1);
    await titled('*blank.hexmap');
    await eventually(() => stateOfPage().journal > 0);

    const {life} = stateOfPage();
    xdotool('key', 'ctrl+r');
    // Enter first agrees to leave the page, if the browser asks, and then takes the offer of recovery.
    await eventually(() => {
      xdotool('key', 'Return');
      return stateOfPage().life !== life && stateOfPage().title === '*blank.hexmap - hexmap';
    }, 'the recovery');
    await send('key', 'ctrl+s');
    const map = JSON.parse(readFileSync(await downloaded('blank.hexmap'), 'utf8'));
    assert.equal(map.layers.terrain.flat().filter((terrain) => terrain === 8).length, 2);

    // WebKit's browser keeps Ctrl+P for itself. The first destination is a picture.
    await send('key', 'ctrl+e');
    for (let step = 0; step < 6; ++step) await send('key', 'Up');
    await send('key', 'Return');
    const picture = readFileSync(await downloaded('blank.png'));
    assert.match(picture.toString('latin1', 0, 4), /.PNG/);
    // A blank picture would be smaller.
    assert.ok(picture.length > 50_000, `${picture.length} bytes`);
    assert.deepEqual(stateOfPage().errors, []);
  });
}
