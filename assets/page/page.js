/* global document, DOMPoint */
const map = document.getElementById('map');
const card = document.getElementById('card');
const view = map.viewBox.baseVal;
const whole = {x: 0, y: 0, width: view.width, height: view.height};
const pointers = new Map();
let travelled = 0;

const onMap = (x, y) => new DOMPoint(x, y).matrixTransform(map.getScreenCTM().inverse());
const within = (value, least, most) => Math.max(least, Math.min(most, value));

// Some of the map always stays in sight.
function moveTo(x, y) {
  view.x = within(x, -view.width / 2, whole.width - view.width / 2);
  view.y = within(y, -view.height / 2, whole.height - view.height / 2);
}

function zoom(factor, fixed = {x: view.x + view.width / 2, y: view.y + view.height / 2}) {
  const share = within(view.width / factor, Math.min(200, whole.width), 1.5 * whole.width) / view.width;
  view.width *= share;
  view.height *= share;
  moveTo(fixed.x + (view.x - fixed.x) * share, fixed.y + (view.y - fixed.y) * share);
}

function show(hex) {
  const isThere = (element) => element.dataset.hex === hex;
  card.replaceChildren(...[...document.querySelectorAll('details li')].filter(isThere).map((item) => item.cloneNode(true)));
  for (const place of map.querySelectorAll('.place')) place.classList.toggle('chosen', isThere(place));
}

map.addEventListener('wheel', (event) => {
  event.preventDefault();
  zoom(Math.exp(-event.deltaY * (event.deltaMode === 0 ? 0.002 : 0.06)), onMap(event.clientX, event.clientY));
}, {passive: false});

map.addEventListener('pointerdown', (event) => {
  if (pointers.size === 0) travelled = 0;
  pointers.set(event.pointerId, {x: event.clientX, y: event.clientY});
});

document.addEventListener('pointermove', (event) => {
  const last = pointers.get(event.pointerId);
  if (!last) return;
  const now = {x: event.clientX, y: event.clientY};
  const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
  const other = [...pointers.values()].find((pointer) => pointer !== last);
  if (other) {
    zoom(Math.max(1, apart(now, other)) / Math.max(1, apart(last, other)), onMap(other.x, other.y));
  } else {
    const [from, to] = [onMap(last.x, last.y), onMap(now.x, now.y)];
    moveTo(view.x + from.x - to.x, view.y + from.y - to.y);
  }
  travelled += apart(last, now);
  pointers.set(event.pointerId, now);
});

for (const type of ['pointerup', 'pointercancel']) document.addEventListener(type, (event) => pointers.delete(event.pointerId));

map.addEventListener('click', (event) => {
  if (travelled < 6) show(event.target.dataset.hex);
});

document.querySelector('details ul').addEventListener('click', (event) => {
  show(event.target.closest('li').dataset.hex);
  const place = map.querySelector('.chosen');
  moveTo(place.cx.baseVal.value - view.width / 2, place.cy.baseVal.value - view.height / 2);
});

document.getElementById('in').addEventListener('click', () => zoom(1.5));
document.getElementById('out').addEventListener('click', () => zoom(1 / 1.5));
document.getElementById('all').addEventListener('click', () => Object.assign(view, whole));
