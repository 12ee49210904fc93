// Gives the program its frames and its work, and only when it has use for them.
//
// There are no threads, since those need headers that a plain host does not send. Where the browser can suspend
// WebAssembly, long work pauses now and then, so that frames show its progress and it can be cancelled.
import {cover, uncover} from './cover.js';

const ADVICE = 'Reload the page, and it offers the unsaved work that it could keep.';

/** `keep` stores what is unsaved, and returns whether some of that is not safe yet. */
export function startLoop(program, canvas, {afterFrame, afterWork, keep}) {
  const canPause = Boolean(WebAssembly.promising);
  const workOnce = canPause ? WebAssembly.promising(program.wasmExports.pageWork) : program._pageWork;
  let state = 'starting';
  let contextChanges = 0;
  let frameAsked = false;
  let working = false;
  let timer;
  let afterFirstFrame;

  // A timer would be held up for a second in a tab that is out of sight.
  const nextTurn = () => new Promise((resolve) => {
    const {port1, port2} = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

  function end(message) {
    state = 'ended';
    cover(message);
    keep();
  }

  function fail(error) {
    console.error(error);
    end(`hexmap has stopped on a fault of its own. ${ADVICE}`);
  }

  async function work() {
    if (working) return;
    working = true;
    while (state === 'running' && await workOnce(canPause)) {
      afterWork();
      await nextTurn();
    }
    working = false;
  }

  function frame() {
    frameAsked = false;
    clearTimeout(timer);
    if (state !== 'running' || contextChanges % 2 !== 0) return;
    try {
      const wait = program._pageFrame();
      if (wait === -1) return end('hexmap has ended. Reload the page to start it again.');
      if (wait === -2) return end(`hexmap has run out of memory. ${ADVICE}`);
      if (wait === 0) wake();
      else if (wait < Infinity) timer = setTimeout(wake, wait * 1000);
      afterFrame();
      afterFirstFrame?.();
      afterFirstFrame = null;
      work().catch(fail);
    } catch (error) {
      fail(error);
    }
  }

  function wake() {
    if (frameAsked) return;
    frameAsked = true;
    requestAnimationFrame(frame);
  }

  const keepIfRunning = () => state === 'running' && keep();
  // A tab that is out of sight gets no frames, and may be ended without another word.
  document.addEventListener('visibilitychange', keepIfRunning);
  addEventListener('beforeunload', (event) => {
    if (keepIfRunning()) event.preventDefault();
  });

  canvas.addEventListener('webglcontextlost', (event) => {
    event.preventDefault();
    contextChanges += 1;
    keepIfRunning();
    cover('The browser has stopped WebGL. The map comes back with it, or when you reload the page.');
  });
  canvas.addEventListener('webglcontextrestored', () => {
    contextChanges += 1;
    if (state !== 'running') return;
    program._pageRedraw();
    afterFirstFrame = uncover;
    wake();
  });

  return {
    host: {wake, pause: nextTurn, contextChanges: () => contextChanges},
    run(then) {
      state = 'running';
      afterFirstFrame = then;
      wake();
    },
  };
}
