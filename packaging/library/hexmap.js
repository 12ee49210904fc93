// libhexmap for browsers and Node.js. hexmap/hexmap.h has each function's contract in full.
import createCore from './core.js';

const core = await createCore();

/** @typedef {{col: number, row: number}} Cell */
/** @typedef {{col: number, row: number, width: number, height: number}} Rect */
/** @typedef {{x: number, y: number, z: number}} Point x is east, y up and z south. */
/** @typedef {{positions: Float32Array, colors: Uint8Array, indices: Uint32Array}} Mesh To be shaded flat. Its colours are sRGB, with the opacity. */
/** @typedef {{model: number, matrix: Float32Array, tint: number, cell: Cell}} Prop */
/** @typedef {{terrain: Mesh, skirt: Mesh, water: Mesh, roads: Mesh, works: Mesh, props: Prop[]}} Chunk */
/** @typedef {Cell & {name?: string, icon?: string, note?: string, secret?: boolean, properties?: Record<string, unknown>}} Marker */
/** @typedef {Record<string, string | number | boolean>} Options As on the command line: `{size: '80x60', wrap: true}`. */

export class HexmapError extends Error {
  /** @param {number} status */
  constructor(status, message = core.UTF8ToString(core._hexmap_error())) {
    super(message);
    this.name = 'HexmapError';
    this.code = /** @type {const} */ (['bad-argument', 'bad-file', 'refused', 'no-memory', 'fault'])[-status - 1];
  }
}

const BAD_ARGUMENT = -1;
const NO_MEMORY = -4;

// The memory moves when it grows, so no view of it is kept.
const words = () => new Int32Array(core.HEAPU8.buffer);
/** @param {number} address */
const wordAt = (address, index = 0) => words()[(address >>> 2) + index];
/** @param {number} address */
const doubleAt = (address, index = 0) => new Float64Array(core.HEAPU8.buffer)[(address >>> 3) + index];
/** @param {number} address @param {number} size */
const bytesAt = (address, size) => core.HEAPU8.slice(address >>> 0, (address >>> 0) + size);
/** @param {number} address */
const textAt = (address, index = 0) => core.UTF8ToString(wordAt(address, index) >>> 0);
/** @param {number} address @returns {Cell} */
const cellAt = (address) => ({col: wordAt(address), row: wordAt(address, 1)});
/** @param {number} address @returns {Point} */
const pointAt = (address) => ({x: doubleAt(address), y: doubleAt(address, 1), z: doubleAt(address, 2)});
/** @template T @param {number} pair Of an address and a count. @param {number} size @param {(address: number) => T} read */
const listAt = (pair, size, read) => Array.from({length: wordAt(pair, 1)}, (_, i) => read(wordAt(pair) + i * size));
/** @param {number} address @returns {Mesh} */
const meshAt = (address) => ({
  positions: new Float32Array(bytesAt(wordAt(address), 12 * wordAt(address, 3)).buffer),
  colors: bytesAt(wordAt(address, 1), 4 * wordAt(address, 3)),
  indices: new Uint32Array(bytesAt(wordAt(address, 2), 4 * wordAt(address, 4)).buffer),
});

/** WebAssembly would quietly turn anything into a whole number. @param {number} value */
function whole(value) {
  if (value !== (value | 0)) throw new HexmapError(BAD_ARGUMENT, `expected a whole number, not ${value}`);
  return value;
}

/** @param {Cell[]} cells */
const cellWords = (cells) => Int32Array.from(cells.flatMap(({col, row}) => [col, row]), whole);
/** @param {Rect} rect */
const rectWords = ({col, row, width, height}) => Int32Array.from([col, row, width, height], whole);
/** @param {Options} options */
const flagsOf = (options) => Object.entries(options).map(([name, value]) => `--${name}=${value}`).join(' ');

/** Where each call puts its results. */
const OUT = core._malloc(256);

/**
 * Lends the program a copy of each text and array for as long as `use` runs.
 * @template T @param {(number | string | ArrayBufferView)[]} values @param {(numbers: number[]) => T} use
 */
function lending(values, use) {
  /** @type {number[]} */
  const lent = [];
  try {
    return use(values.map((value) => {
      if (typeof value === 'number') return value;
      if (typeof value !== 'string' && !ArrayBuffer.isView(value)) throw new HexmapError(BAD_ARGUMENT, `an argument is ${value}`);
      const bytes = typeof value === 'string' ? new TextEncoder().encode(`${value}\0`) : new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
      const address = core._malloc(bytes.length + 1) >>> 0;
      if (address === 0) throw new HexmapError(NO_MEMORY, 'there is not enough memory');
      lent.push(address);
      core.HEAPU8.set(bytes, address);
      return address;
    }));
  } finally {
    lent.forEach((address) => core._free(address));
  }
}

/** Returns false if the answer is no. @param {string} name @param {(number | string | ArrayBufferView)[]} values */
function call(name, ...values) {
  const status = lending(values, (numbers) => core[`_hexmap_${name}`](...numbers));
  if (status < 0) throw new HexmapError(status);
  return status === 0;
}

const unreachable = new FinalizationRegistry((/** @type {number} */ handle) => core._hexmap_free(handle));

export const version = core.UTF8ToString(core._hexmap_version());

/** A map. Whatever fails throws a `HexmapError`, and changes nothing. */
export class HexMap {
  #handle = wordAt(OUT);

  /** @private */
  constructor() {
    unreachable.register(this, this.#handle, this);
  }

  /** @param {string} name @param {(number | string | ArrayBufferView)[]} values */
  static #made(name, ...values) {
    call(name, ...values, OUT);
    return new HexMap();
  }

  /** @param {string} name @param {(number | string | ArrayBufferView)[]} values */
  #call(name, ...values) {
    if (this.#handle === 0) throw new HexmapError(BAD_ARGUMENT, 'the map has been freed');
    return call(name, this.#handle, ...values);
  }

  /** A level map. @param {Options} options Those of `hexmap new`. */
  static create(options) { return HexMap.#made('create', flagsOf(options)); }
  /** @param {Options} options Those of `hexmap generate`. */
  static generate(options) { return HexMap.#made('generate', flagsOf(options)); }
  /** @param {Uint8Array | ArrayBuffer | string} file A .hexmap. */
  static load(file) {
    const bytes = typeof file === 'string' ? new TextEncoder().encode(file) : new Uint8Array(file);
    return HexMap.#made('load', bytes, bytes.length);
  }

  /** It is quick at any size: keep one to undo. */
  copy() { return HexMap.#made('copy', this.#handle); }
  /** A copy without all that the players may not know. */
  forPlayers() { return HexMap.#made('for_players', this.#handle); }
  /** The bytes of a .hexmap. */
  save() {
    this.#call('save', OUT, OUT + 4);
    return bytesAt(wordAt(OUT), wordAt(OUT, 1));
  }
  /** All of that file but its cells. @returns {Record<string, any>} */
  describe() {
    this.#call('describe', OUT);
    return JSON.parse(textAt(OUT));
  }
  /** Gives its memory back now, and not when it is collected. A script that goes through many maps should. */
  free() {
    unreachable.unregister(this);
    core._hexmap_free(this.#handle);
    this.#handle = 0;
  }

  get info() {
    this.#call('get_info', OUT);
    const [width, height, flat, even, wrap, terrains, markers, models] = words().subarray((OUT >>> 2) + 4);
    return {width, height, flat: flat === 1, even: even === 1, wrap: wrap === 1, radius: doubleAt(OUT), elevationStep: doubleAt(OUT, 1), terrains, markers, models};
  }

  /** @returns {Rect} */
  get bounds() {
    const {width, height} = this.info;
    return {col: 0, row: 0, width, height};
  }

  /** Row by row. @param {string} name Of a layer, such as 'elevation', or of a field. */
  read(name, rect = this.bounds) {
    const {width, height} = this.bounds;
    const size = 4 * Math.max(0, Math.min(rect.width * rect.height, width * height));
    return lending([new Uint8Array(size)], ([values]) => {
      this.#call('read', name, rectWords(rect), values);
      return new Int32Array(bytesAt(values, size).buffer);
    });
  }
  /** @param {string} name @param {ArrayLike<number>} values */
  write(name, values, rect = this.bounds) {
    if (values.length !== rect.width * rect.height) throw new HexmapError(BAD_ARGUMENT, `expected ${rect.width * rect.height} values, not ${values.length}`);
    this.#call('write', name, rectWords(rect), Int32Array.from(values, whole));
  }
  /** @param {string} name @param {Cell} cell */
  get(name, {col, row}) { return this.read(name, {col, row, width: 1, height: 1})[0]; }
  /** @param {string} name @param {Cell} cell @param {number} value */
  set(name, {col, row}, value) { this.write(name, [value], {col, row, width: 1, height: 1}); }

  /** @param {string} name @param {'number' | 'regions'} kind */
  addField(name, kind = 'number') { this.#call('add_field', name, Number(kind === 'regions')); }
  /** Returns what its cells hold. @param {string} field @param {string} name @param {number} color 0xrrggbb */
  addRegion(field, name, color) {
    this.#call('add_region', field, name, whole(color), OUT);
    return wordAt(OUT);
  }
  /** Returns what its cells hold. @param {string} name @param {number} color 0xrrggbb */
  addTerrain(name, color) {
    this.#call('add_terrain', name, whole(color), OUT);
    return wordAt(OUT);
  }

  /** @returns {Required<Marker>[]} Copies. */
  get markers() {
    return Array.from({length: this.info.markers}, (_, index) => {
      this.#call('get_marker', index, OUT);
      return {...cellAt(OUT), secret: wordAt(OUT, 2) === 1, name: textAt(OUT, 3), icon: textAt(OUT, 4), note: textAt(OUT, 5), properties: JSON.parse(textAt(OUT, 6))};
    });
  }
  /** @param {number} index @param {Marker} marker */
  setMarker(index, {col, row, secret = false, name = '', icon = '', note = '', properties = {}}) {
    lending([String(name), String(icon), String(note), JSON.stringify(properties)], (texts) =>
      this.#call('set_marker', whole(index), Int32Array.of(whole(col), whole(row), Number(secret), ...texts)));
  }
  /** The identity of a marker, which stays the same when it is changed or others are removed. @param {number} index */
  markerUid(index) {
    this.#call('get_marker_uid', whole(index), OUT);
    return textAt(OUT, 0);
  }
  /** The index that the marker with this uid has now, or null. @param {string} uid */
  findMarker(uid) { return this.#call('find_marker', String(uid), OUT) ? wordAt(OUT) : null; }
  /** @param {Marker} marker */
  addMarker(marker) { this.setMarker(this.info.markers, marker); }
  /** @param {number} index */
  removeMarker(index) { this.#call('remove_marker', whole(index)); }

  /** @param {Cell[] | null} cells Null for all. */
  raise(cells, levels = 1) { this.#call('raise', cells ? cellWords(cells) : 0, cells?.length ?? 0, whole(levels)); }
  /** @param {Cell[] | null} cells Null for all. */
  smooth(cells = null) { this.#call('smooth', cells ? cellWords(cells) : 0, cells?.length ?? 0); }
  /** @param {number} level */
  setSeaLevel(level) { this.#call('set_sea_level', whole(level)); }
  /** @param {Cell[]} cells Each beside the last. */
  addRoad(cells) { this.#call('add_road', cellWords(cells), cells.length); }
  /** @param {Rect} frame In its present cells. */
  resize(frame) { this.#call('resize', rectWords(frame)); }

  /** The chunks whose meshes may have changed since the last call; at first, all. @returns {Rect[]} */
  takeChanges(side = 16) {
    this.#call('take_changes', whole(side), OUT, OUT + 4);
    return listAt(OUT, 16, (address) => ({...cellAt(address), width: wordAt(address, 2), height: wordAt(address, 3)}));
  }
  /** @param {Rect} rect @returns {Chunk} */
  build(rect) {
    this.#call('build', rectWords(rect), OUT);
    const [terrain, skirt, water, roads, works] = [0, 1, 2, 3, 4].map((index) => meshAt(OUT + 20 * index));
    const props = listAt(OUT + 100, 80, (address) => ({
      matrix: new Float32Array(bytesAt(address, 64).buffer), cell: cellAt(address + 64), model: wordAt(address, 18), tint: wordAt(address, 19),
    }));
    return {terrain, skirt, water, roads, works, props};
  }
  /** @param {number} model A prop's. */
  model(model) {
    this.#call('get_model', whole(model), OUT, OUT + 20);
    return {name: textAt(OUT, 5), ...meshAt(OUT)};
  }

  /** Where a ray first meets the map. @param {Point} origin @param {Point} direction */
  pick(origin, direction) {
    const [from, way] = [origin, direction].map(({x, y, z}) => Float64Array.of(x, y, z));
    return this.#call('pick', from, way, OUT, OUT + 8) ? {cell: cellAt(OUT), point: pointAt(OUT + 8)} : null;
  }
  /** @param {number} x @param {number} z */
  cellAt(x, z) { return this.#call('cell_at', Number(x), Number(z), OUT) ? cellAt(OUT) : null; }
  /** Of the ground itself. @param {number} x @param {number} z */
  heightAt(x, z) { return this.#call('height_at', Number(x), Number(z), OUT) ? doubleAt(OUT) : null; }
  /** Where a unit stands. @param {Cell} cell */
  position({col, row}) {
    this.#call('position', whole(col), whole(row), OUT);
    return pointAt(OUT);
  }
  /** By direction, with null where there is none. @param {Cell} cell */
  neighbors({col, row}) {
    return [0, 1, 2, 3, 4, 5].map((direction) => (this.#call('neighbor', whole(col), whole(row), direction, OUT) ? cellAt(OUT) : null));
  }
  /** @param {Cell} from @param {Cell} to */
  distance(from, to) {
    this.#call('distance', cellWords([from]), cellWords([to]), OUT);
    return wordAt(OUT);
  }
  /** The cheapest way, with both ends. @param {Cell} from @param {Cell} to */
  route(from, to) {
    return this.#call('route', cellWords([from]), cellWords([to]), OUT, OUT + 4, OUT + 8) ? {cells: listAt(OUT, 8, cellAt), cost: doubleAt(OUT, 1)} : null;
  }
  /** @param {Cell} from @param {number} budget */
  range(from, budget) {
    this.#call('range', cellWords([from]), Number(budget), OUT, OUT + 4);
    return listAt(OUT, 8, cellAt);
  }
  /** @param {Cell} from @param {number} radius */
  sight(from, radius) {
    this.#call('sight', cellWords([from]), whole(radius), OUT, OUT + 4);
    return listAt(OUT, 8, cellAt);
  }
  /** @param {Cell} from @param {Cell} to */
  sees(from, to) { return this.#call('sees', cellWords([from]), cellWords([to])); }
}
