import { type Facts, squareLabel, squareName } from "#core";

/** A square as the core packs it: the rank in the high half, the file in the low, both from 0. */
export type Square = number;

export const squareAt = (file: number, rank: number): Square => (rank << 16) | file;
export const fileOf = (square: Square): number => square & 0xffff;
export const rankOf = (square: Square): number => square >> 16;

/** A square's chess name, which is what options and events hold. */
export const nameOf: (square: Square) => string = squareName;

/** In the core's order. */
export const SYSTEMS = ["chess", "xy0", "xy1", "rc0", "rc1", "centred"] as const;

type Frame = Pick<Facts, "coordinates" | "files" | "ranks">;

/** A square as the reader knows it, in the board's coordinates; or only its file or its rank. */
export const labelOf = (square: Square, board: Frame, axis?: "file" | "rank"): string =>
  squareLabel(
    square,
    axis ? (axis === "file" ? 1 : 2) : 0,
    board.coordinates,
    board.files,
    board.ranks,
  );
