// The keyboard, the clipboard, the mouse and fingers. A text field that cannot be seen holds the focus, since only a
// field gets composed text, pastes, and the keyboard of a phone.

/** SDL's names, where they are not the browser's less a prefix. */
const POSITIONS = {
  Enter: 'Return', NumpadEnter: 'Keypad Enter', NumpadAdd: 'Keypad +', NumpadSubtract: 'Keypad -', Minus: '-', Equal: '=',
  BracketLeft: '[', BracketRight: ']', Backslash: '\\', Semicolon: ';', Quote: '\'', Backquote: '`', Comma: ',', Period: '.',
  Slash: '/', ShiftLeft: 'Left Shift', ShiftRight: 'Right Shift', ControlLeft: 'Left Ctrl', ControlRight: 'Right Ctrl',
  AltLeft: 'Left Alt', AltRight: 'Right Alt',
};
const LEFT_BUTTON = 1;
/** In points: a finger that has moved less may yet be the first of two. */
const WOBBLE = 10;

function listenToKeys(field, call) {
  const onKey = (event) => {
    if (event.isComposing || event.key === 'Dead') return;
    const down = event.type === 'keydown';
    const altGraph = event.getModifierState('AltGraph');
    const control = (event.ctrlKey || event.metaKey) && !altGraph;
    const typed = [...event.key].length === 1;
    const letter = event.key.toLowerCase();
    // SDL names a key by what it gives without Shift.
    const character = typed && (!event.shiftKey || /\p{L}/u.test(letter)) ? letter.codePointAt(0) : 0;
    const position = POSITIONS[event.code || event.key] ?? (event.code || event.key).replace(/^(Key|Digit|Arrow)/, '');
    const send = (isDown) =>
      call('pageKey', isDown, position, character, event.shiftKey, control, event.altKey && !altGraph, event.repeat);

    send(down);
    // macOS tells of no release while Command is down, and a phone's keyboard of none that it can name.
    if (down && typed && event.metaKey || down && !event.code) send(false);
    // Typing, pasting, reloading and zooming the page stay the browser's, and so do its last two function keys.
    const theBrowsers = typed ? !control || 'vr+-=0'.includes(letter) : /^F1[12]$/.test(event.key);
    if (!theBrowsers) event.preventDefault();
  };
  field.addEventListener('keydown', onKey);
  field.addEventListener('keyup', onKey);

  const onText = (event) => {
    if (event.isComposing) return;
    for (const character of field.value) call('pageText', character);
    field.value = '';
  };
  field.addEventListener('input', onText);
  field.addEventListener('compositionend', onText);
  field.addEventListener('paste', (event) => {
    event.preventDefault();
    call('pageClipboard', event.clipboardData.getData('text/plain'));
  });
}

function listenToMouse(canvas, call, wake) {
  // A second button comes as a move, so it is `buttons` that tells of presses. These are its bits, in SDL's order.
  const BITS = [1, 4, 2];
  let held = 0;
  const follow = (event) => {
    if (event.pointerType === 'touch') return;
    call('pageMove', event.offsetX, event.offsetY);
    BITS.forEach((bit, index) => {
      if ((held ^ event.buttons) & bit) call('pageButton', index + 1, (event.buttons & bit) !== 0);
    });
    held = event.buttons;
  };
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel']) canvas.addEventListener(type, follow);

  canvas.addEventListener('wheel', (event) => {
    event.preventDefault();
    const notch = [100, 3, 1][event.deltaMode];
    if (!event.ctrlKey) return call('pageWheel', event.deltaX / notch, -event.deltaY / notch);
    // This is how a pinch on a trackpad arrives.
    call('pageFingers', event.offsetX, event.offsetY, 0, 0, Math.exp(Math.max(-0.2, Math.min(0.2, -event.deltaY / notch))), 0);
    wake();
  }, {passive: false});
}

/** One finger is the left button. Two move the camera. */
function listenToFingers(canvas, call, wake) {
  const fingers = new Map();
  let role = 'undecided';
  const placeOf = (event) => ({x: event.offsetX, y: event.offsetY});
  const pair = () => {
    const [a, b] = fingers.values();
    return {x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, length: Math.hypot(b.x - a.x, b.y - a.y) || 1, angle: Math.atan2(b.y - a.y, b.x - a.x)};
  };
  const press = ({x, y}) => {
    role = 'button';
    call('pageMove', x, y);
    call('pageButton', LEFT_BUTTON, true);
  };

  canvas.addEventListener('pointerdown', (event) => {
    if (event.pointerType !== 'touch' || fingers.size === 2) return;
    fingers.set(event.pointerId, placeOf(event));
    if (fingers.size === 2 && role === 'button') {
      call('pageFingers', event.offsetX, event.offsetY, 0, 0, 1, 0);
      call('pageButton', LEFT_BUTTON, false);
    }
    role = fingers.size === 1 ? 'undecided' : 'camera';
  });
  canvas.addEventListener('pointermove', (event) => {
    const start = fingers.get(event.pointerId);
    if (!start) return;
    if (role === 'undecided' && Math.hypot(event.offsetX - start.x, event.offsetY - start.y) > WOBBLE) press(start);
    if (role === 'undecided') return;
    const before = fingers.size === 2 && pair();
    fingers.set(event.pointerId, placeOf(event));
    if (role === 'button') call('pageMove', event.offsetX, event.offsetY);
    if (!before) return;
    const now = pair();
    const turn = Math.asin(Math.sin(now.angle - before.angle)) * 180 / Math.PI;
    call('pageFingers', now.x, now.y, now.x - before.x, now.y - before.y, now.length / before.length, turn);
    wake();
  });
  const lift = (event) => {
    if (!fingers.delete(event.pointerId)) return;
    if (role === 'undecided' && event.type === 'pointerup') press(placeOf(event));
    if (role === 'button') call('pageButton', LEFT_BUTTON, false);
  };
  canvas.addEventListener('pointerup', lift);
  canvas.addEventListener('pointercancel', lift);
}

export function connectInput(canvas, field, call, wake) {
  return {
    listen() {
      listenToKeys(field, call);
      listenToMouse(canvas, call, wake);
      listenToFingers(canvas, call, wake);
      canvas.addEventListener('contextmenu', (event) => event.preventDefault());
      // It would take the focus from the field.
      canvas.addEventListener('mousedown', (event) => event.preventDefault());
      canvas.addEventListener('pointerdown', (event) => {
        canvas.setPointerCapture(event.pointerId);
        field.focus({preventScroll: true});
      });
      // A viewer in someone's page does not take their keyboard unasked.
      if (window === top) field.focus();
    },
    expectText(wanted) {
      field.inputMode = wanted ? 'text' : 'none';
    },
    copy(text) {
      // The newer way is not to be had on a site without HTTPS.
      field.value = text;
      field.select();
      document.execCommand('copy');
      field.value = '';
    },
  };
}
