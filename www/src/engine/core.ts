import { initSync, squareName, squareNamed } from "#core";
import packed from "#wasm";

let loading: Promise<void> | undefined;

/** Starts the one wasm instance that everything shares. Nothing in `#core` works before this. */
export function loadCore(): Promise<void> {
  loading ??= (async () => {
    const deflated = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
    const stream = new Response(deflated).body?.pipeThrough(new DecompressionStream("deflate"));
    initSync({ module: await WebAssembly.compile(await new Response(stream).arrayBuffer()) });
  })();
  return loading;
}

/** A square as the core packs it: the rank in the high half, the file in the low, both from 0. */
export type Square = number;

export const squareAt = (file: number, rank: number): Square => (rank << 16) | file;
export const fileOf = (square: Square): number => square & 0xffff;
export const rankOf = (square: Square): number => square >> 16;

export const nameOf: (square: Square) => string = squareName;
export const squareOf: (name: string) => Square = squareNamed;
