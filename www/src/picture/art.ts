import type { Problem } from "../engine/step.js";

/** A drawing in a 100 × 100 box, as SVG path data. */
export interface Art {
  body: string;
  /** Lines drawn over the body, in the outline's colour. */
  details: string;
}

const BASE = "M25 81h54q5 0 5 5v6H20v-6q0-5 5-5z";

export const KNIGHT: Art = {
  body: `M30 78c0-12 10-16 16-24q3-4 2-9c-4 4-10 5-15 7-4 2-4 8-10 8-6 0-12-5-11-11 1-4 8-12 12-19q3-8 11-11l1-13q8 3 11 10l13-2 0 6 11 2-2 6 9 4-3 6 8 6-4 5 6 8-5 4 4 9-5 2v6z${BASE}`,
  details: "M32 33l3-2M19 50v.1M54 26c11 6 16 24 15 44",
};

const KING: Art = {
  body: `M30 78 16 46c-3-14 18-22 30-6V27h-9v-8h9V9h10v10h9v8h-9v13c12-16 33-8 30 6L73 78z${BASE}`,
  details: "M51 50v20",
};

/** A round walker, and the four ways that it steps. A chess piece would promise another move. */
const WAZIR: Art = {
  body: "M50 25a25 25 0 1 0 0 50 25 25 0 0 0 0-50zM50 4l12 15H38zM50 96l12-15H38zM4 50l15-12v24zM96 50 81 38v24z",
  details: "M41 42v7M59 42v7M42 60q8 6 16 0",
};

export const artOf = ({ isKing, isWazir }: Problem): Art =>
  isKing ? KING : isWazir ? WAZIR : KNIGHT;

export const FLAG: Art = {
  body: "M24 14q0-4 4-4t4 4c16-8 28 8 50 0L72 35l10 19c-22 8-34-8-50 0v32q0 4-4 4t-4-4z",
  details: "",
};
