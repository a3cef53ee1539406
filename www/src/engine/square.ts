import { type Coordinates, type Facts, type PackedSquare, squareLabel } from "#core";

export { nameOf } from "#core";

export type Square = PackedSquare;

export const squareAt = (file: number, rank: number): Square => (rank << 16) | file;
export const fileOf = (square: Square): number => square & 0xffff;
export const rankOf = (square: Square): number => square >> 16;

/** As menus list them. */
export const SYSTEMS = [
  "chess",
  "xy0",
  "xy1",
  "rc0",
  "rc1",
  "yx0",
  "yx1",
  "centred",
] as const satisfies Coordinates[];

/** A square as the reader knows it, in the board's coordinates; or only its file or its rank. */
export const labelOf = (
  square: Square,
  { coordinates, files, ranks }: Pick<Facts, "coordinates" | "files" | "ranks">,
  axis?: "file" | "rank",
): string => squareLabel(square, coordinates, files, ranks, axis);
