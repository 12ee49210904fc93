// What Emscripten makes of libhexmap.
export interface Core {
  HEAPU8: Uint8Array;
  UTF8ToString(address: number): string;
  [name: `_${string}`]: (...values: number[]) => number;
}
export default function createCore(): Promise<Core>;
